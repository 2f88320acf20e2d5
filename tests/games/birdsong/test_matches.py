"""Several deals, with running scores."""

import pytest

import hoitoi
from hoitoi import conformance
from tests.games.birdsong.positions import GAME


def played(players, seed, **options):
    state, bot = hoitoi.new("birdsong", players, seed, **options), hoitoi.bot("heuristic")
    opener, state.events = state.view(None)["opener"], []
    while not state.is_over:
        (seat,) = state.actors()
        state.apply(seat, bot.choose(state, seat))
    return state, opener


def told(state, id):
    return [event.args for event in state.events if event.id == id]


@pytest.mark.parametrize("players", [2, 3, 6])
def test_each_opens_equally_often_and_the_scores_add_up(players):
    state, first = played(players, 5, deals=2 * players)
    openers = [first, *[deal["opener"] for deal in told(state, "new_deal")]]
    assert openers == [(first + step) % players for step in range(2 * players)]
    results = [deal["scores"] for deal in told(state, "scored")]
    totals = [sum(scores) for scores in zip(*results, strict=True)]
    assert (state.view(None)["results"], state.result().scores) == (results, totals)
    assert state.result().winners == told(state, "scored")[-1]["leaders"]
    assert all(totals[seat] == max(totals) for seat in state.result().winners)


def test_a_match_begins_with_the_deal_that_its_seed_gives_alone():
    single, match = played(4, 8)[0], played(4, 8, deals=3)[0]
    assert match.view(None)["results"][0] == single.result().scores
    assert not told(single, "scored")


def test_each_deal_starts_afresh_and_tells_a_hand_to_its_holder_alone():
    state, _ = played(4, 3, deals=4)
    for deal in told(state, "new_deal"):
        assert (deal["hand_sizes"], deal["deck_size"], deal["limit"]) == ([8] * 4, 76, 8)
    hands = [event for event in state.events if event.id == "dealt"]
    assert [list(event.audience) for event in hands] == [[0], [1], [2], [3]] * 3


def test_the_five_laws_hold_in_a_match():
    conformance.check(GAME, 3, options={"deals": 3}, positions=2)
