"""Positions of To Court the King, and the parts of its board."""

import json
import re
import sys

import hoitoi
from tests.browser.scripted import Script
from tests.running_server import Server, eventually

# Each is a roll, whoever must bring in a die, and the character that they buy.
TO_SIX_DICE = ["112 farmer", "1246 fool", "1246 charlatan", "22222 guard"]


# The server as it is, but it rolls what `load` says.
WITH_LOADED_DICE = """
import json, pathlib
from unittest import mock
from hoitoi.cli import main
from hoitoi.core.chance import ScriptedChance
def loaded():
    return ScriptedChance(json.loads(pathlib.Path("loaded.json").read_text()))
with mock.patch("hoitoi.tables.log.play.SystemChance", loaded):
    main()
"""


def loaded_server(folder, pace="0"):
    return Server(folder, "--pace", pace, command=(sys.executable, "-c", WITH_LOADED_DICE))


def load(server, faces):
    (server.output.parent / "loaded.json").write_text(json.dumps([list(map(int, faces))]), "utf-8")


def after_buying(*purchases, players=2):
    """Each seat buys its own list, and then passes, until seat 0 is to roll."""
    script = Script(hoitoi.catalog()["court"].set_up(players))
    left = [list(each) for each in [*purchases, *[[]] * players][:players]]
    while (view := script.state.view(None))["mover"] or any(left):
        mover, dice = view["mover"], view["first_roll"][view["mover"]]
        faces, *bring, name = (
            left[mover].pop(0).split() if left[mover] else [("125346" * 3)[:dice], ""]
        )
        script.play(", ".join([f"roll: {faces}", *bring, "keep all"]))
        if script.state.view(None)["phase"] == "buy":
            script.play(f"buy {name}" if name else "pass")
    return script


def die(face):
    return f".court-place.face-{face}"


def kept(face):
    return f'.court-kept [aria-label$="{face}"]'


def card(name):
    return f'.court-card[data-anchor="{name}"]'


def servant(name):
    return f'.court-servant[data-anchor="own-{name}"]'


def expect_dice(visitor, faces):
    """The active ones, on the board."""

    def shown():
        places = visitor.page.locator(".court-place")
        classes = places.evaluate_all("all => all.map(each => each.className).join()")
        return "".join(sorted(re.findall(r"face-(\d)", classes)))

    eventually(lambda: shown() == faces)
