"""Set-up, a turn, and the end."""

import pytest

import hoitoi
from hoitoi.games.dominion.rules.supply import RECOMMENDED
from tests.games.dominion.positions import (
    counters,
    deck,
    discard,
    hand,
    named,
    play,
    position,
    public,
)
from tests.games.every_game import legal, refusal

BASIC = ["copper", "silver", "gold", "estate", "duchy", "province", "curse"]


def kingdom_of(seed=0, **options):
    return list(hoitoi.new("dominion", 2, seed, **options).view(None)["supply"])[7:]


@pytest.mark.parametrize(
    ("players", "sizes"),
    [
        (2, [46, 40, 30, 8, 8, 8, 10]),
        (3, [39, 40, 30, 12, 12, 12, 20]),
        (4, [32, 40, 30, 12, 12, 12, 30]),
        (5, [85, 80, 60, 12, 12, 15, 40]),
        (6, [78, 80, 60, 12, 12, 18, 50]),
    ],
)
def test_the_piles(players, sizes):
    state = hoitoi.new("dominion", players, 1, kingdom=["gardens"])
    supply = state.view(None)["supply"]
    assert [supply.pop(name) for name in BASIC] == sizes
    assert supply.pop("gardens") == sizes[4]
    assert list(supply.values()) == [10] * 9
    assert public(state, players - 1)["owned"] == {"copper": 7, "estate": 3}
    assert len(hand(state, players - 1)) == 5


@pytest.mark.parametrize(("edition", "cards"), [("second", 26), ("first", 25), ("both", 32)])
def test_a_random_kingdom_is_drawn_from_the_edition(edition, cards):
    drawn = {card for seed in range(40) for card in kingdom_of(seed, edition=edition)}
    assert len(drawn) == cards
    assert ("thief" in drawn, "bandit" in drawn) == (edition != "second", edition != "first")


@pytest.mark.parametrize("name", RECOMMENDED)
def test_a_recommended_kingdom(name):
    edition = "first" if name.endswith("_1e") else "second"
    assert sorted(kingdom_of(kingdom=name, edition=edition)[:10]) == sorted(RECOMMENDED[name])
    assert len(set(RECOMMENDED[name])) == 10


def test_a_short_list_is_filled_up_at_random():
    kingdoms = {tuple(kingdom_of(seed, kingdom="smithy, Witch")) for seed in range(5)}
    assert len(kingdoms) == 5
    assert all(len(each) == 10 and {"smithy", "witch"} < set(each) for each in kingdoms)


@pytest.mark.parametrize("kingdom", [["thief"], "interaction_1e"])
def test_a_card_outside_the_edition_is_refused(kingdom):
    with pytest.raises(hoitoi.BadOptions, match="only in the first edition"):
        kingdom_of(kingdom=kingdom)


def test_three_coppers_buy_one_card_of_cost_three():
    state = position("c c c e e / c c c c e", kingdom="village smithy")
    assert [each for each in legal(state, 0) if "buy" in each] == ["buy copper", "buy curse"]
    play(state, "play treasures")
    assert refusal(state, 0, "buy smithy") == "too_dear"
    play(state, "buy silver")
    assert discard(state) == ["silver"]
    assert refusal(state, 0, "buy copper") == "no_buys"
    assert legal(state, 0) == ["end"]


@pytest.mark.parametrize("bought", ["province c", "duchy s"])
def test_festival_and_two_golds(bought):
    state = play(position("festival g g"), "play festival, play treasures")
    assert counters(state) == (2, 2, 8)
    play(state, ", ".join(f"buy {card}" for card in named(bought)))
    assert sorted(discard(state)) == sorted(named(bought))


def test_actions_then_treasures_then_buying():
    state = play(position("festival smithy g g e"), "play festival, play gold")
    assert refusal(state, 0, "play smithy") == "action_too_late"
    play(state, "buy duchy")
    assert refusal(state, 0, "play gold") == "treasure_after_buy"
    assert refusal(state, 0, "play treasures") == "treasure_after_buy"


def test_other_refusals():
    state = position("smithy smithy e / e e e", supply={"curse": 0}, edition="second")
    assert refusal(state, 1, "end") == "not_your_turn"
    assert refusal(state, 0, "play estate") == "unplayable"
    assert refusal(state, 0, "play gold") == "not_in_hand"
    assert refusal(state, 0, "play treasures") == "no_treasures"
    assert refusal(state, 0, "buy curse") == "pile_empty"
    assert refusal(state, 0, "buy thief") == "not_in_kingdom"
    assert refusal(state, 0, "trash estate") == "nothing_asked"
    assert refusal(state, 0, "buy potion") == "unreadable"
    assert refusal(play(state, "play smithy"), 0, "play smithy") == "no_actions"


@pytest.mark.parametrize("text", ["Play Throne Room", "play throne-room", "ｐｌａｙ throne_room"])
def test_a_name_of_two_words(text):
    state = position("throne")
    assert state.notation(0, state.parse(0, text)) == "play throne_room"


def test_a_shuffle_comes_only_when_a_card_is_needed():
    state = play(position("smithy / g s / c c c c c c"), "play smithy")
    assert (hand(state), deck(state), discard(state)) == (named("c s g"), ["copper"] * 5, [])
    state = play(position("smithy / g s s / c c c"), "play smithy")
    assert (deck(state), discard(state)) == ([], ["copper"] * 3)


def test_clean_up_shuffles_in_what_was_played_and_bought():
    state = play(position("g e / c"), "play gold, buy silver, end")
    assert hand(state) == named("c s g e")
    assert (state.actors(), counters(state)) == ([1], (1, 1, 0))


def test_the_top_of_a_discard_pile_is_the_last_card_played_or_else_the_first_in_order():
    seat = "e g s c / c c c c c"
    assert public(play(position(seat), "play gold, play silver, end"))["discard_top"] == "silver"
    assert public(play(position(seat), "end"))["discard_top"] == "copper"


def test_gardens_counts_every_card():
    state = position(f"/ {'gardens e ' * 3} curse curse {'s ' * 31}")
    assert public(state)["points"] == 10
    assert public(play(state, "buy copper"))["points"] == 13


def test_the_last_province_ends_the_game_after_that_turn():
    state = position("festival g g", supply={"province": 1})
    play(state, "play festival, play treasures, buy province, buy copper")
    assert not state.is_over
    assert play(state, "end").result() == ([6, 3], [0])
    assert state.view(None)["hands"][1] == ["copper"] * 5


@pytest.mark.parametrize(
    ("players", "ender", "winners"), [(2, 0, [1]), (2, 1, [0, 1]), (3, 1, [2]), (3, 0, [1, 2])]
)
def test_a_tie_goes_to_whoever_had_fewer_turns(players, ender, winners):
    seats = ["g g g" if seat == ender else "province" for seat in range(players)]
    state = position(*seats, supply={"province": 1})
    play(state, "end, " * ender + "play treasures, buy province, end")
    assert state.result() == ([6] * players, winners)
    ending = {"why": "provinces", "leaders": list(range(players)), "winners": winners}
    assert state.view(None)["ending"] == ending


@pytest.mark.parametrize(
    ("players", "preset", "over"),
    [(2, "house", True), (4, "published", True), (5, "house", True), (5, "published", False)],
)
def test_three_empty_piles(players, preset, over):
    supply = {"curse": 1, "estate": 0, "village": 0}
    state = position("c", players=players, preset=preset, supply=supply)
    assert play(state, "buy curse, end").is_over == over


def test_a_game_in_which_nobody_can_afford_anything_ends():
    state = play(position("e", "c", supply={"copper": 0, "curse": 0}), ", ".join(["end"] * 100))
    assert not state.is_over
    assert state.view(None)["ending"] is None
    assert play(state, "end").result().winners == [0]
    assert state.view(None)["ending"] == {"why": "stalemate", "leaders": [0], "winners": [0]}


def test_nothing_ends_a_game_while_a_card_is_free():
    assert not play(position("e", "c", supply={"copper": 0}), ", ".join(["end"] * 300)).is_over


@pytest.mark.parametrize(
    ("before", "text", "free"),
    [
        ("", "play treasures", True),
        ("play gold", "buy silver", True),
        ("", "play workshop", True),
        ("play workshop", "gain silver", True),
        ("play throne", "play workshop", True),
        ("", "end", False),
        ("", "play smithy", False),
        ("", "play militia", False),
        ("play throne", "play smithy", False),
        ("play cellar", "discard gold", True),
        ("play cellar, discard gold", "done", False),
        ("play cellar", "done", True),
        ("play sentry", "trash copper", True),
        ("play sentry, trash copper", "trash copper", True),
        ("play throne, play sentry, trash copper", "trash copper", False),
        ("play militia", "discard copper", True),
    ],
)
def test_only_a_move_that_shows_nothing_can_be_taken_back(before, text, free):
    state = position("g workshop smithy militia throne cellar sentry / c c c c c c")
    if before:
        play(state, before)
    (seat,) = state.actors()
    assert state.can_take_back(seat, state.parse(seat, text)) == free
