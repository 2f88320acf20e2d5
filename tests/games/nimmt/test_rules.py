"""The specification's worked examples, by number, and its rulings."""

from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hoitoi
from hoitoi.games.nimmt.rules.cards import HEADS, heads
from tests.games.every_game import legal, move, refusal
from tests.games.nimmt.positions import after_a_round, rows, taken, turn_on

T = "1 5 7 52 / 96 / 57 58 59 / 33 40"


def test_1_heads():
    cards = {1: 1, 5: 2, 10: 3, 11: 5, 55: 7, 50: 3, 100: 3, 51: 1, 104: 1, 95: 2, 99: 5}
    assert {card: HEADS[card] for card in cards} == cards
    assert Counter(HEADS[1:]) == {7: 1, 5: 8, 3: 10, 2: 9, 1: 76}


def test_2_each_card_goes_to_the_nearest_row_below_it():
    state = turn_on(T, [53, 51, 100])
    assert rows(state) == "1 5 7 52 53 / 96 100 / 57 58 59 / 33 40 51"
    assert taken(state) == [0, 0, 0]


def test_3_the_sixth_card_takes_the_row():
    state = turn_on(T, [53, 51, 100, 56])
    assert rows(state) == "56 / 96 100 / 57 58 59 / 33 40 51"
    assert state.view(None)["piles"][3] == [1, 5, 7, 52, 53]
    assert taken(state) == [0, 0, 0, 6]


@pytest.mark.parametrize(("row", "cost"), [(1, 5), (2, 1), (3, 3), (4, 8)])
def test_4_a_card_below_every_row_picks_any(row, cost):
    state = turn_on(T, [11])
    assert (state.actors(), legal(state, 0)) == ([0], ["take 1", "take 2", "take 3", "take 4"])
    move(state, 0, f"take {row}")
    assert taken(state)[0] == cost
    assert state.view(None)["rows"][row - 1] == [11]


def test_5_later_cards_meet_the_rows_as_the_pick_left_them():
    state = turn_on(T, [11, 100])
    assert state.view(None)["picks"] == [11, 100]
    move(state, 0, "take 2")
    assert rows(state) == "1 5 7 52 / 11 / 57 58 59 100 / 33 40"


def test_6_the_rulebooks_turn():
    assert rows(turn_on("12 / 37 / 43 / 58", [14, 15, 44, 61])) == "12 14 15 / 37 / 43 44 / 58 61"


def test_7_there_is_no_escape_to_a_farther_row():
    assert taken(turn_on("30 41 / 2 13 24 36 42 / 70 / 90", [45]))[0] == 5


@pytest.mark.parametrize(("row", "costs"), [(1, [1, 5]), (3, [3, 0])])
def test_8_a_pick_can_cost_another_seat(row, costs):
    state = turn_on("61 / 31 32 34 36 38 / 70 / 90", [29, 62])
    move(state, 0, f"take {row}")
    assert taken(state) == costs


def test_9_one_row_is_taken_twice_in_a_turn():
    state = turn_on("1 2 3 4 6 / 70 / 80 / 90", [7, 8, 9, 12, 13, 14])
    assert taken(state) == [5, 0, 0, 0, 0, 5]
    assert state.view(None)["piles"][5] == [7, 8, 9, 12, 13]


def test_10_a_dear_row():
    assert taken(turn_on("10 11 22 33 55 / 70 / 80 / 90", [56]))[0] == 25


def test_11_one_commitment_blocks_nobody_and_reveals_nothing():
    state = hoitoi.new("nimmt", players=5, seed=1)
    waiting = [0, 1, 2, 3, 4]
    for seat in (3, 0, 4, 1):
        state.apply(seat, state.legal(seat)[0])
        waiting.remove(seat)
        assert state.actors() == waiting
        assert state.view(2)["picks"] == [None] * 5
    state.apply(2, state.legal(2)[0])
    assert len(state.view(None)["history"]) == 1


def test_12_the_limit_ends_the_game_and_the_fewest_heads_win():
    assert after_a_round([66, 20, 65]).result() == ([-66, -20, -65], [1])
    assert after_a_round([65, 20, 65]).view(None)["round"] == 2
    assert after_a_round([70, 68]).result().winners == [1]
    assert not after_a_round([66, 20], limit=67).is_over


def test_13_equal_totals_share_first_place():
    assert after_a_round([70, 31, 31, 31]).result().winners == [1, 2, 3]


def test_14_the_round_is_played_out_past_the_limit():
    state = hoitoi.new("nimmt", players=2, seed=3)
    state.totals, state.turn = [60, 0], 2
    state.rows = [[1, 2, 3, 4, 11], [70], [80], [90]]
    state.hands = [list(range(12, 21)), list(range(91, 100))]
    move(state, 0, "play 12")
    move(state, 1, "play 91")
    assert (taken(state), state.is_over) == ([9, 0], False)
    state.playout(1)
    assert (state.view(None)["round"], len(state.view(None)["history"])) == (1, 9)


@pytest.mark.parametrize(
    ("players", "highest", "total"), [(2, 24, 38), (4, 44, 72), (10, 104, 171)]
)
def test_15_the_tactics_deck_is_all_in_play(players, highest, total):
    state = hoitoi.new("nimmt", players=players, seed=1, deck="tactics")
    hands = [card for seat in range(players) for card in state.view(seat)["hand"]]
    cards = hands + [row[0] for row in state.view(None)["rows"]]
    assert (sorted(cards), heads(cards)) == (list(range(1, highest + 1)), total)


@pytest.mark.parametrize(
    ("card", "after"),
    [
        (5, "5 20 25 / 40 44 / 60 / 90"),
        (37, "20 25 / 37 40 44 / 60 / 90"),
        (30, "20 25 30 / 40 44 / 60 / 90"),
        (42, "20 25 42 / 40 44 / 60 / 90"),
    ],
)
def test_16_both_ends_take_the_nearest(card, after):
    assert rows(turn_on("20 25 / 40 44 / 60 / 90", [card], both_ends=True)) == after


@pytest.mark.parametrize(
    ("row", "after"), [(2, "20 25 / 40 44 52 / 60 / 90"), (3, "20 25 / 40 44 / 52 60 / 90")]
)
def test_16_the_owner_chooses_between_equally_near_ends(row, after):
    state = turn_on("20 25 / 40 44 / 60 / 90", [52], both_ends=True)
    assert legal(state, 0) == ["place 2", "place 3"]
    assert refusal(state, 0, "place 1") == "not_nearest"
    assert refusal(state, 0, "take 2") == "must_place"
    move(state, 0, f"place {row}")
    assert rows(state) == after


def test_17_a_sixth_card_at_the_left_end_takes_the_row():
    state = turn_on("40 41 42 43 46 / 70 / 80 / 90", [17], both_ends=True)
    assert (rows(state), taken(state)[0]) == ("17 / 70 / 80 / 90", 7)


def test_18_a_card_inside_every_row_picks_one():
    state = turn_on("10 62 / 20 70 / 30 80 / 58 90", [59], both_ends=True)
    assert legal(state, 0) == ["take 1", "take 2", "take 3", "take 4"]


@settings(max_examples=25)
@given(seed=st.integers(0, 10**6), players=st.integers(2, 10), both_ends=st.booleans())
def test_19_rows_rise_and_heads_add_up(seed, players, both_ends):
    state = hoitoi.new("nimmt", players=players, seed=seed, both_ends=both_ends, rounds=1)
    bot = hoitoi.bot("random", seed)
    while not state.is_over:
        seat = state.actors()[-1]
        state.apply(seat, bot.choose(state, seat))
        assert all(row == sorted(row) and 1 <= len(row) <= 5 for row in state.view(None)["rows"])
        assert heads(state.pieces()) == 171


def test_a_fixed_number_of_rounds_ignores_the_limit():
    state = hoitoi.new("nimmt", players=4, seed=1, rounds=3, limit=1)
    state.playout(1)
    assert len(state.view(None)["sheet"]) == 3
    assert after_a_round([0, 0], rounds=1).is_over


def test_a_draft_goes_round_without_snaking_and_its_first_pick_moves_on():
    state = hoitoi.new("nimmt", players=3, seed=1, deck="tactics", draft=True, rounds=2)
    order = []
    while state.view(None)["phase"] == "draft":
        (seat,) = state.actors()
        order.append(seat)
        state.apply(seat, state.legal(seat)[-1])
    assert order == [0, 1, 2] * 10
    assert rows(state) == "1 / 2 / 3 / 4"
    assert state.view(None)["open_hands"][0] == list(range(7, 35, 3))
    while state.view(None)["round"] == 1:
        state.apply(state.actors()[0], state.legal(state.actors()[0])[0])
    assert (state.actors(), len(state.legal(1))) == ([1], 34)


def test_a_draft_needs_the_tactics_deck():
    with pytest.raises(hoitoi.BadOptions, match="draft=true needs deck=tactics"):
        hoitoi.new("nimmt", players=4, draft=True)


def test_refusals_say_why():
    state = hoitoi.new("nimmt", players=2, seed=1)
    mine, theirs = state.view(0)["hand"], state.view(1)["hand"]
    assert refusal(state, 0, f"play {theirs[0]}") == "not_in_hand"
    assert refusal(state, 0, "take 1") == "must_play"
    assert refusal(state, 0, "play 105") == refusal(state, 0, "take 5") == "unreadable"
    move(state, 0, f"play {mine[0]}")
    assert refusal(state, 0, f"play {mine[1]}") == "committed"
    picking = turn_on(T, [11])
    assert refusal(picking, 1, "take 1") == "not_your_turn"
    assert refusal(picking, 0, "play 11") == "must_take"


def test_with_tactics_and_two_players_a_sample_knows_the_other_hand():
    state = hoitoi.new("nimmt", players=2, seed=5, deck="tactics")
    assert state.sample(0, 1).view(1) == state.view(1)


def test_samples_vary_the_other_hands_and_a_face_down_card():
    state = hoitoi.new("nimmt", players=3, seed=5)
    state.apply(1, state.legal(1)[0])
    assert len({state.sample(0, seed).view(1)["picks"][1] for seed in range(30)}) > 15
