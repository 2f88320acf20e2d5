"""Loads the trained network. `tools/train/dominion.py` writes `weights.csv`."""

from functools import cache

from hoitoi.core.data import read_text
from hoitoi.games.dominion.bot.network import Network


@cache
def trained_network() -> Network:
    return Network(read_text("hoitoi.games.dominion.bot", "weights.csv"))
