"""Loads the two networks. tools/train/birdsong.py fits their weights."""

from functools import cache
from importlib import resources

from hoitoi.games.birdsong.bot.network import Network
from hoitoi.games.birdsong.rules.position import Position


def is_learnt(position: Position) -> bool:
    """The networks know one table: four seats, and the owner's design with the usual options."""
    options, usual = position.setup.options, position.setup.game.presets["house"]
    changed = {name for name in options if options[name] != usual[name]}
    plays_alike = changed <= {"recite", "deals", "design"} and position.variant.is_owners
    return position.players == 4 and plays_alike


@cache
def load(name: str) -> Network:
    text = (resources.files("hoitoi.games.birdsong.bot") / f"{name}_weights.csv").read_text("utf-8")
    return Network([[int(weight) for weight in line.split(",")] for line in text.split()])
