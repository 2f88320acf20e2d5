import pytest

import hoitoi
from tests.games.birdsong.positions import FILLER, play, position
from tests.games.every_game import tally

AGAINST_RANDOM = ["heuristic", "random", "random", "random"]


def choice(state):
    (seat,) = state.actors()
    return state.notation(seat, hoitoi.bot("heuristic", seed=0).choose(state, seat))


def test_it_goes_out_when_it_can():
    assert choice(position("ten myriad flower")) == "chant 6 ten myriad flower"


def test_it_keeps_a_bird_to_carry_each_number_card():
    assert choice(position("bird*2 ten myriad")) == "chant 2 bird ten"


def test_it_aims_a_moon_at_the_leader_and_a_wind_at_the_last():
    others = [FILLER, "bird", "bird*7"]
    assert choice(position("moon bird", *others, count=9)) == "dance moon at 2"
    assert choice(position("wind bird", *others, count=9)) == "dance wind at 3"


def test_it_perches_rather_than_blow_away_a_rival_s_last_card():
    assert choice(position("wind bird", "bird", count=9, players=2, perch="any_time")) == "perch"


def test_it_uses_its_free_discard_on_a_number_card():
    state = play(position("wind bird", "bird*2 ten moon", season="winter"), "dance wind at 1")
    assert choice(state) == "discard bird ten"


@pytest.mark.slow
@pytest.mark.many_games
def test_it_wins_at_least_42_in_100_against_three_random_players():
    total = tally("birdsong", AGAINST_RANDOM, 4000)
    assert total.bots[0].wins / total.games >= 0.42


@pytest.mark.slow
@pytest.mark.many_games
@pytest.mark.parametrize("mode", ["simple", "basic", "regular"])
def test_it_wins_well_over_its_share_in_the_other_modes(mode):
    total = tally("birdsong", AGAINST_RANDOM, 1000, mode=mode)
    assert total.bots[0].wins / total.games >= 0.35
