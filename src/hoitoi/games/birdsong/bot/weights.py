"""Loads the networks. tools/train/birdsong.py fits their weights."""

from functools import cache
from importlib import resources

from hoitoi.games.birdsong.bot.network import Network
from hoitoi.games.birdsong.designs.reading import resolved
from hoitoi.games.birdsong.rules.position import Position


def learnt_preset(position: Position) -> str | None:
    """The networks know four seats under each preset, however its design is written or named."""
    options, design = position.setup.options, position.variant.design
    for preset, usual in position.setup.game.presets.items():
        changed = {name for name in options if options[name] != usual[name]}
        is_usual = position.players == 4 and changed <= {"recite", "deals", "design"}
        if is_usual and {**design, "name": ""} == resolved(usual["design"]):
            return preset
    return None


def file_of(name: str, preset: str) -> str:
    return f"{name}_weights.csv" if preset == "house" else f"{preset}_{name}_weights.csv"


@cache
def load(name: str, preset: str) -> Network:
    folder = resources.files("hoitoi.games.birdsong.bot")
    lines = folder.joinpath(file_of(name, preset)).read_text("utf-8").split()
    return Network([[int(weight) for weight in line.split(",")] for line in lines])
