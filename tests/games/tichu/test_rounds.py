"""The deal, the exchange, calls and scores."""

import pytest

import hoitoi
from tests.games.every_game import legal, move, refusal
from tests.games.tichu.positions import Table, dealt, exchanged


def test_eight_cards_come_first_and_six_when_all_have_answered():
    state = hoitoi.new("tichu", seed=1)
    first = state.view(2)["hand"]
    for seat, answer in [(3, "grand no"), (1, "grand yes"), (0, "tichu")]:
        move(state, seat, answer)
        assert state.view(None)["hand_sizes"] == [8] * 4
    assert state.actors() == [2]
    assert state.view(None)["calls"] == ["tichu", "grand", None, None]
    assert refusal(state, 3, "grand yes") == "answered"
    assert refusal(state, 1, "tichu") == "called"
    assert legal(state, 3) == ["tichu"]
    move(state, 2, "grand no")
    assert set(first) < set(state.view(2)["hand"])
    assert state.view(None)["hand_sizes"] == [14] * 4
    assert refusal(state, 2, "grand yes") == "grand_is_over"


def test_the_twelve_cards_arrive_together_and_the_mah_jong_leads():
    state = dealt()
    gifts = [state.view(seat)["hand"][:3] for seat in range(4)]
    assert len(state.legal(0)) == 14 * 13 * 12 + 1
    for seat in (2, 0, 3):
        move(state, seat, "give " + " ".join(gifts[seat]))
    assert state.view(0)["received"] is None
    assert state.view(None)["hand_sizes"] == [11, 14, 11, 11]
    assert refusal(state, 0, "give " + " ".join(state.view(0)["hand"][:3])) == "given"
    move(state, 1, "give " + " ".join(gifts[1]))
    view = state.view(0)
    assert view["given"] == gifts[0]
    assert view["received"] == [gifts[1][2], gifts[2][1], gifts[3][0]]
    assert set(view["received"]) < set(view["hand"])
    assert "mahjong" in state.view(view["mover"])["hand"]


def test_a_gift_is_three_different_cards_of_ones_own():
    state = dealt()
    one, two, *_ = state.view(0)["hand"]
    theirs = state.view(1)["hand"][0]
    assert refusal(state, 0, f"give {one} {two}") == "must_give"
    assert refusal(state, 0, f"give {one} {two} {two}") == "card_twice"
    assert refusal(state, 0, f"give {one} {two} {theirs}") == "not_in_hand"
    assert refusal(state, 0, f"give {one} {two} 1x") == "unreadable"


def test_there_is_no_bomb_in_the_exchange():
    states = (dealt(seed) for seed in range(200))
    state = next(state for state in states if state.view(0)["bombs"])
    assert refusal(state, 0, "play " + " ".join(state.view(0)["bombs"][0]["cards"])) == "must_give"


def test_tichu_is_open_until_ones_own_first_card():
    state = exchanged()
    (leader,) = state.actors()
    move(state, leader, "play mahjong")
    assert refusal(state, leader, "tichu") == "call_is_late"
    following, waiting = (leader + 1) % 4, (leader + 2) % 4
    move(state, following, "pass")
    move(state, following, "tichu")
    assert state.actors() == [waiting]


def test_a_sample_keeps_what_the_seat_has_seen():
    state = exchanged(3)
    view = state.view(1)
    for seed in range(10):
        sample = state.sample(1, seed)
        for step, card in enumerate(view["given"], 1):
            assert card in sample.view((1 + step) % 4)["hand"]
        assert "mahjong" in sample.view(view["opener"])["hand"]
        for seat in range(4):
            assert set(sample.view(seat)["received"]) < set(sample.view(seat)["hand"])
    assert state.sample(1, 1).view(0)["hand"] != state.sample(1, 2).view(0)["hand"]


def last_round(table):
    return table.view["sheet"][-1]


PILES = ["10 10", "k k 10", "10", "dr"]


def test_the_last_hand_goes_to_the_other_team_and_its_pile_to_the_first_out():
    assert last_round(Table("2", "3", "4", "k 5", piles=PILES).play("2", "3", "4")) == [70, 30]
    table = Table("2 7", "3", "8", "k 5", piles=PILES).play("2", "3", "pass", "pass", "7", "8")
    assert last_round(table) == [45, 55]
    assert [len(hand) for hand in table.view["left"]] == [0, 0, 0, 2]


def test_a_team_can_score_less_than_nothing():
    piles = ["", "5 5 5 5 10 10 10 10 k k k k dr"]
    assert last_round(Table("2", "3", "4", "ph", piles=piles).play("2", "3", "4")) == [-25, 125]


@pytest.mark.parametrize(("taker", "scores"), [(1, [0, 25]), (3, [25, 0])])
def test_a_dragon_that_ends_the_round_cannot_be_bombed_and_is_still_given(taker, scores):
    table = Table("2", "3", "dr", "9 9 9 9").play("2", "3").all_pass().play("collect", "dr")
    assert table.choices(3) == set()
    assert table.refusal("9 9 9 9", seat=3) == "round_is_over"
    assert table.state.grace() == 0
    assert last_round(table.play(f"collect {taker}")) == scores


@pytest.mark.parametrize(
    ("calls", "scores"),
    [
        ({}, [200, 0]),
        ({"seat3": 100}, [200, -100]),
        ({"seat3": 100, "seat0": 200}, [400, -100]),
        ({"seat2": 100}, [100, 0]),
        ({"seat0": 200, "seat2": 100}, [300, 0]),
        ({"seat0": 200, "seat2": 200}, [200, 0]),
    ],
)
@pytest.mark.parametrize("last_card", ["4", "dr"])
def test_a_double_win_counts_no_cards_and_each_call_is_settled_alone(calls, scores, last_card):
    table = Table("2", "k 5", last_card, "k 5", piles=["", "10"]).calls(**calls)
    assert last_round(table.play("2", "pass", last_card)) == scores


def test_a_seat_is_out_even_if_its_last_card_is_bombed():
    table = Table("k", "9 9 9 9 2", "3", "4 4").calls(seat0=100).play("k", "9 9 9 9")
    table.all_pass().play("collect", "2", "3")
    assert last_round(table) == [100, 10]


def test_the_dog_can_end_a_round():
    table = Table("4 k dog", "2 3", "5", "2 3").play("4", "pass", "5", "pass", "k").all_pass()
    assert last_round(table.play("collect", "dog")) == [200, 0]


def ending_on(totals, preset):
    """The round gives 100 to team A."""
    piles = ["5 5 5 5 10 10 10 10 k k k k"]
    before = (totals[0] - 100, totals[1])
    return Table("2", "3", "4", "6", piles=piles, totals=before, preset=preset).play("2", "3", "4")


@pytest.mark.parametrize(
    ("totals", "preset", "winners"),
    [
        ((1010, 1040), "published", [1, 3]),
        ((1000, 995), "published", [0, 2]),
        ((1000, 1000), "house", [0, 1, 2, 3]),
        ((1000, 1000), "published", None),
        ((950, 950), "published", None),
        ((995, 0), "house", None),
    ],
)
def test_the_game_ends_after_the_round_that_reaches_the_target(totals, preset, winners):
    state = ending_on(totals, preset).state
    if winners:
        assert state.result() == ([*totals, *totals], winners)
    else:
        assert state.view(None)["phase"] == "grand"


def test_random_play_never_calls_and_every_round_adds_up():
    state = hoitoi.new("tichu", seed=5)
    state.playout(6)
    view = state.view(None)
    assert view["bonuses"] == [[0] * 4] * len(view["sheet"])
    assert all(sum(pair) == 100 or sorted(pair) == [0, 200] for pair in view["sheet"])
