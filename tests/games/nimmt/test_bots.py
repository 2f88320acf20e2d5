import pytest

import hoitoi
from tests.games.every_game import tally

pytestmark = pytest.mark.many_games


def test_the_heuristic_beats_three_random_players():
    total = tally("nimmt", ["heuristic", "random", "random", "random"], 4000)
    assert total.bots[0].wins / total.games >= 0.85


def test_search_beats_three_random_players():
    total = tally("nimmt", ["search:100", "random", "random", "random"], 40)
    assert total.bots[0].wins / total.games >= 0.6


def test_random_play_takes_as_many_heads_as_in_an_independent_engine():
    """py6Nimmt 0.1.2 gives 13.34 a seat over one round; four standard errors here are 0.09."""
    rounds, heads = 8000, 0
    for seed in range(rounds):
        state = hoitoi.new("nimmt", players=4, seed=seed, rounds=1)
        state.playout(seed + rounds)
        heads -= sum(state.result().scores)
    assert heads / rounds / 4 == pytest.approx(13.34, abs=0.09)
