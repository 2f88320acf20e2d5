"""Loads the trained network. `tools/train/dominion.py` writes `weights.csv`."""

from functools import cache

from hoitoi.games.dominion.bot.network import Network
from hoitoi.games.dominion.rules.cards import read_data


@cache
def trained_network() -> Network:
    return Network(read_data("bot/weights.csv"))
