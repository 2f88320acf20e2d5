"""Follows the manual's recipe for a new special set, on a copy of the package."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hoitoi
from tests.test_manual import ROOT, blocks

PAGE = "docs/games/birdsong.md"
TRIAL = """
import hoitoi
from hoitoi import conformance
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record
from hoitoi._catalog import find_game
from tests.games.birdsong.positions import GAME, play, position, seen
from tests.games.every_game import refusal
from tests.games.playthrough import HERE

state = position("bird*2 moon")
assert GAME.english(state.meaning(0, state.parse(0, "play bird moon 2"))) == "Night Song"
assert seen(play(state, "night_song at 2"), "hand_sizes", "limit") == ([1, 5, 7, 5], 9)
assert refusal(position("bird moon", banned=["night_song"]), 0, "night_song") == "banned"
assert GAME.reference["sets"][-1]["cards"] == ["bird", "moon"]
conformance.check(GAME, 3, positions=1)

old, _ = read_record((HERE / "birdsong/record.json").read_text("utf-8"), find_game)
*_, last = replay(old)
assert last.state.is_over and "night_song" not in seen(last.state, "sets")
"""

# The class as the manual of 0.1.0 gave it
RELEASED = """
class NightSong(SpecialSet):
    def __init__(self) -> None:
        super().__init__("night_song", A_BIRD + A_MOON, limit=1, names=A_SEAT, since=2)

    def take_effect(self, table: Position, seat: i64, named: i64) -> None:
        table.draw([named], 2)
"""


@pytest.mark.many_games  # it always runs uncompiled, so once is enough
@pytest.mark.parametrize("code", [*blocks(PAGE, "python"), RELEASED], ids=["manual", "0.1.0"])
def test_a_set_added_as_the_manual_says_plays_and_old_records_still_open(tmp_path, code):
    built = shutil.ignore_patterns("*.so", "*.pyd", "pages")
    package = shutil.copytree(Path(hoitoi.__file__).parent, tmp_path / "hoitoi", ignore=built)
    sets, texts = [package / "games/birdsong" / name for name in ("rules/sets.py", "texts.json")]
    (words,) = blocks(PAGE, "json")
    source = sets.read_text("utf-8").replace("def _numbered(", f"{code}\ndef _numbered(")
    sets.write_text(source.replace("MyriadColours(),", "MyriadColours(), NightSong(),"), "utf-8")
    texts.write_text(json.dumps(json.loads(texts.read_bytes()) | json.loads(words)), "utf-8")

    path = os.pathsep.join([str(tmp_path), str(ROOT)])
    environment = os.environ | {"PYTHONPATH": path, "HOITOI_PURE": "1"}
    subprocess.run([sys.executable, "-c", TRIAL], cwd=tmp_path, env=environment, check=True)
