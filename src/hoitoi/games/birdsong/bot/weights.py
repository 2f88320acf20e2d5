"""Loads the two networks. tools/train/birdsong.py fits their weights."""

from functools import cache
from importlib import resources

from hoitoi.games.birdsong.bot.features import SETS_LEARNT
from hoitoi.games.birdsong.bot.network import Network
from hoitoi.games.birdsong.rules.position import Position


def is_learnt(position: Position) -> bool:
    """The networks know one table: four seats, with every option that changes play left alone."""
    options, usual = position.setup.options, position.setup.game.presets["house"]
    changed = [name for name in options if options[name] != usual[name] and name != "recite"]
    return position.players == 4 and not changed and not position.sets_in_play >> SETS_LEARNT


@cache
def load(name: str) -> Network:
    text = (resources.files("hoitoi.games.birdsong.bot") / f"{name}_weights.csv").read_text("utf-8")
    return Network([[int(weight) for weight in line.split(",")] for line in text.split()])
