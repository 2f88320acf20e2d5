"""`hoitoi round-robin`, and its ratings."""

import random
from itertools import combinations

import pytest

from hoitoi.lab.round_robin import Results, ratings
from tests.cli.command import answer, complaint, hoitoi

TRUE = [0, 150, -100, 400]


def results(games, won):
    found = Results()
    for one, other in combinations(range(len(TRUE)), 2):
        found.note((one, other), games, won(1 / (1 + 10 ** ((TRUE[other] - TRUE[one]) / 400))))
    return found


def test_the_ratings_are_those_that_the_results_came_from():
    found = ratings(results(10**6, lambda chance: 10**6 * chance), len(TRUE))
    assert [each.value for each in found] == pytest.approx(TRUE, abs=0.1)


def test_the_intervals_hold_the_truth_about_as_often_as_they_say():
    draw, held = random.Random(1), []
    for _ in range(60):
        found = ratings(results(100, lambda p: sum(draw.random() < p for _ in range(100))), 4)
        held += [each.low <= true <= each.high for each, true in zip(found, TRUE, strict=True)][1:]
    assert 0.88 <= sum(held) / len(held) < 1


def test_a_bot_that_never_loses_has_a_rating():
    found = Results()
    found.note((0, 1), 50, 0)
    assert 400 < ratings(found, 2)[1].low < ratings(found, 2)[1].value < 1000


@pytest.mark.parametrize(
    "table", [["nimmt", "--players", 3, "--set", "rounds=1"], ["tichu", "--set", "target=100"]]
)
def test_equal_bots_share_the_wins_and_a_better_one_is_rated_higher(table):
    asked = ["round-robin", *table, "--bots", "heuristic,random,heuristic", "--seed", 1]
    found = answer(*asked, "--games", 40, "--jobs", 2)
    first, careless, twin = found["bots"]
    assert (found["games"], first["rating"], first["against"][2]) == (120, 0, 0.5)
    assert careless["interval"][1] < 0 < twin["interval"][1]
    assert found["bots"] == answer(*asked, "--games", 40, "--jobs", 1)["bots"]
    assert hoitoi(*asked, "--games", 40).stdout.splitlines()[3].split()[:2] == ["3", "random"]


def test_it_needs_rivals():
    assert "2 to 24" in complaint("round-robin", "nimmt", "--bots", "random")
    assert "win together" in complaint("round-robin", "pandemic", "--bots", "random,heuristic")
    assert "nobody" in complaint("round-robin", "nimmt", "--bots", "random,nobody")
