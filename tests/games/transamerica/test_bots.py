import pytest

import hoitoi
from tests.games.every_game import tally
from tests.games.transamerica.positions import TRUNK, position_with

many_games = pytest.mark.many_games


def choice(bot, state):
    return state.notation(0, hoitoi.bot(bot, seed=1).choose(state, 0))


@pytest.mark.slow
@many_games
def test_the_heuristic_beats_three_random_players():
    total = tally("transamerica", ["heuristic", "random", "random", "random"], 60)
    assert total.bots[0].wins / total.games >= 0.95


@pytest.mark.slow
@many_games
def test_the_heuristic_loses_fewer_points_a_round_than_the_nearest_city():
    total = tally("transamerica", ["heuristic", "nearest", "nearest", "nearest"], 400, points=1)
    assert total.bots[0].score > max(other.score for other in total.bots[1:])


@pytest.mark.parametrize("bot", ["heuristic", "nearest", "search:300"])
def test_a_bot_lays_the_track_that_completes_it(bot):
    hand = "Los Angeles, Chicago, Oklahoma City, El Paso, New York"
    assert (
        choice(bot, position_with("i11 a1", f"{TRUNK} e13-e14-e15-e16", [hand])) == "build e16-e17"
    )


@pytest.mark.parametrize("bot", ["heuristic", "nearest"])
def test_a_bot_starts_elsewhere_when_all_its_cities_are_taken(bot):
    state = hoitoi.new("transamerica", players=6, seed=1)
    for seat, city in enumerate(state.view(5)["hand"]):
        state.apply(seat, state.parse(seat, f"start {city}"))
    assert hoitoi.bot(bot, seed=1).choose(state, 5) in state.legal(5)


def test_the_heuristic_leaves_the_track_that_others_are_likely_to_lay():
    """It lacks a line at each end of the trunk, and builds away from whichever the rivals need."""
    hand = "Los Angeles, Chicago, Oklahoma City, El Paso, Washington"
    laid = TRUNK.removeprefix("j5-").removesuffix("-d13") + " e13-e14-e15-f16-f17"
    assert choice("heuristic", position_with("i11 i4 h3 g2", laid, [hand])) == "build d13-e13"
    assert choice("heuristic", position_with("i11 c12 b11 d13", laid, [hand])) == "build j5-k6"
