"""The preset `proposed` does what the rules page says of it."""

import json

import pytest

from hoitoi.games.birdsong import GAME
from hoitoi.games.birdsong.designs.reading import packaged
from tools.birdsong_proposal import FIGURES_FILE, all_figures


@pytest.mark.many_games
def test_it_is_lively_and_fair_on_fresh_seeds():
    found = all_figures(packaged("proposed"), 4000, seed=123_000_000)
    assert found["choices"] >= 6
    assert found["perching"] <= 0.25
    assert found["turns"] <= 45
    assert found["places"] <= 0.05
    assert found["two_places"] <= 0.1
    assert found["attacked"] == 0
    assert found["rarest_set"] >= 0.1
    shown = json.loads(FIGURES_FILE.read_text("utf-8"))["proposed"]
    assert found == pytest.approx(shown, rel=0.03, abs=0.035)


def test_house_is_still_the_default():
    assert GAME.set_up().options["design"] == ""
