"""Every built-in game has the same parts, and its view and events have the types that it gives."""

import os
import subprocess
import sys
from pathlib import Path
from typing import Literal, TypedDict

import pytest

import hoitoi
from tests.games.view_types import faults

ROOT = Path(__file__).parents[2]
FOLDER = Path(hoitoi.__file__).parent / "games"
BUILT_IN = sorted(path.parent.name for path in FOLDER.glob("*/texts.json"))


def modules_in(folder):
    found = [*folder.glob("*.py"), *(path.parent for path in folder.glob("*/__init__.py"))]
    return {path.stem for path in found} - {"__init__"}


@pytest.mark.parametrize("id", BUILT_IN)
def test_a_game_has_the_same_parts_as_the_rest(id):
    rules = {"position", "moves", "turn", "notation", "refusals", "view", "events"}
    assert modules_in(FOLDER / id) - {"twins", "designs", "reference"} == {
        "rules",
        "bot",
        "encoding",
        "statistics",
    }
    assert modules_in(FOLDER / id / "rules") >= rules
    assert modules_in(FOLDER / id / "bot") >= {"heuristic", "guide", "reasons"}
    assert (ROOT / "tests/games" / id / "positions.py").exists()


@pytest.mark.parametrize("id", BUILT_IN)
def test_a_game_leaves_the_checking_of_a_move_to_the_core(id):
    state = hoitoi.new(id, seed=1)
    own = [kind for kind in type(state).__mro__ if kind.__module__.startswith("hoitoi.games")]
    names = {name for kind in own for name in vars(kind)}
    assert "perform" in names
    assert names.isdisjoint({"actors", "legal", "apply", "validate"})


@pytest.mark.parametrize("id", BUILT_IN)
def test_views_and_events_have_their_types(id):
    command = [sys.executable, "-m", "tests.games.view_types", id]
    pure = {**os.environ, "HOITOI_PURE": "1"}
    run = subprocess.run(command, cwd=ROOT, env=pure, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stderr


class Example(TypedDict):
    phase: Literal["play"]
    picks: list[int | None]


@pytest.mark.parametrize(
    ("value", "found"),
    [
        ({"phase": "play", "picks": [1, None]}, []),
        ({"phase": "play"}, ["view.picks is missing"]),
        ({"phase": "play", "picks": [], "hand": []}, ["view.hand is extra"]),
        ({"phase": "take", "picks": []}, ["view.phase is 'take', not typing.Literal['play']"]),
        ({"phase": "play", "picks": [True]}, ["view.picks[] is True, not <class 'int'>"]),
    ],
)
def test_a_value_that_departs_from_its_type_is_found(value, found):
    assert list(faults(value, Example, "view")) == found
