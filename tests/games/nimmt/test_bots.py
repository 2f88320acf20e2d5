import pytest

import hoitoi
from hoitoi.bots import coach
from hoitoi.core.record import replay
from tests.games.every_game import tally
from tests.staged import costly_take

pytestmark = pytest.mark.many_games


def test_the_heuristic_beats_three_random_players():
    total = tally("nimmt", ["heuristic", "random", "random", "random"], 4000)
    assert total.bots[0].wins / total.games >= 0.85


def test_search_beats_three_random_players():
    total = tally("nimmt", ["search:20", "random", "random", "random"], 20)
    assert total.bots[0].wins / total.games >= 0.6


def test_random_play_takes_as_many_heads_as_in_an_independent_engine():
    """py6Nimmt 0.1.2 gives 13.34 a seat over one round; four standard errors here are 0.09."""
    rounds, heads = 8000, 0
    for seed in range(rounds):
        state = hoitoi.new("nimmt", players=4, seed=seed, rounds=1)
        state.playout(seed + rounds)
        heads -= sum(state.result().scores)
    assert heads / rounds / 4 == pytest.approx(13.34, abs=0.09)


def staged(rows, hand):
    state = hoitoi.new("nimmt", players=4, seed=0)
    view = {**state.view(0), "rows": rows, "hand": hand, "hand_sizes": [len(hand)] * 4}
    return hoitoi.catalog()["nimmt"].from_view({**view, "turn": 11 - len(hand)}, seed=0)


def test_the_coach_names_a_needless_sixth_card_and_says_why():
    state = staged([[10, 11, 22, 33, 55], [70], [80], [90]], [56, 71, 81])
    mistake = coach.judge(state, 0, state.parse(0, "play 56"), seed=1, playouts=60)
    assert mistake.better.reason.key == "why.safe"
    assert mistake.cost > 0.03
    assert coach.judge(state, 0, mistake.better.move, seed=1, playouts=60) is None


def test_the_coach_says_what_taking_a_row_gains():
    state = list(replay(costly_take()))[2].state
    guide = hoitoi.catalog()["nimmt"].guide(state, 0, 10, True)
    reasons = [guide.reason(state.parse(0, f"take {row}")) for row in (1, 2)]
    assert [state.setup.game.english(each) for each in reasons] == [
        "Clears away a row that could cost you more later, for 7 heads now.",
        "No row costs less: 1 head.",
    ]
