"""Each kingdom card, with the rulings on it and the mistakes that other programs have made."""

import pytest

from hoitoi.games.dominion.rules.card import ACTION, CARDS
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

COPPERS = "c " * 12


def trash(state):
    return state.view(None)["trash"]


@pytest.mark.parametrize(
    ("card", "drawn", "left"),
    [
        ("moat", 2, (0, 1, 0)),
        ("merchant", 1, (1, 1, 0)),
        ("village", 1, (2, 1, 0)),
        ("woodcutter", 0, (0, 2, 2)),
        ("poacher", 1, (1, 1, 1)),
        ("smithy", 3, (0, 1, 0)),
        ("council_room", 4, (0, 2, 0)),
        ("festival", 0, (2, 2, 2)),
        ("laboratory", 2, (1, 1, 0)),
        ("market", 1, (1, 2, 1)),
        ("witch", 2, (0, 1, 0)),
        ("harbinger", 1, (1, 1, 0)),
    ],
)
def test_plain_bonuses(card, drawn, left):
    state = play(position(f"{card} / {COPPERS}"), f"play {card}")
    assert (len(hand(state)), counters(state)) == (drawn, left)
    assert state.view(0)["question"] is None


def test_cellar_draws_back_its_own_discards():
    state = play(position("cellar e e g"), "play cellar, discard e, discard e")
    assert legal(state, 0) == ["discard gold", "done"]
    assert (hand(play(state, "done")), counters(state)) == (named("g e e"), (1, 1, 0))


def test_chapel_trashes_at_most_four():
    state = play(position("chapel c c c e e"), "play chapel, trash e, trash c, trash e, trash c")
    assert (hand(state), trash(state)) == (["copper"], named("c c e e"))
    assert public(state)["owned"] == {"copper": 1, "chapel": 1}
    assert "end" in legal(state, 0)


def test_chancellor_causes_no_shuffle_by_itself():
    state = position("village chancellor smithy / c c c c g")
    play(state, "play village, play chancellor, discard deck")
    assert (deck(state), public(state)["discard_top"], counters(state)[2]) == ([], "gold", 2)
    assert (len(hand(play(state, "play smithy"))), len(deck(state))) == (4, 1)


def test_harbinger():
    state = play(position("harbinger / c c / g e"), "play harbinger")
    assert legal(state, 0) == ["topdeck gold", "topdeck estate", "done"]
    assert (deck(play(state, "topdeck g")), discard(state)) == (named("g c"), ["estate"])
    state = play(position("harbinger / / c c c c c"), "play harbinger")
    assert (hand(state), state.view(0)["question"]) == (["copper"], None)


@pytest.mark.parametrize(
    ("held", "script", "coins"),
    [
        ("throne merchant merchant s s", "play throne, play merchant, play merchant", 7),
        ("merchant g", "play merchant", 3),
        ("merchant s", "play merchant", 3),
        ("village s", "play village", 2),
    ],
)
def test_merchant_adds_to_the_first_silver_only(held, script, coins):
    state = play(position(f"{held} / e e e e"), script)
    left = len(deck(state))
    assert (counters(play(state, "play treasures"))[2], len(deck(state))) == (coins, left)


def test_vassal():
    state = play(position(f"vassal / smithy {COPPERS}"), "play vassal")
    assert legal(state, 0) == ["play smithy", "done"]
    assert discard(play(state.clone(), "done")) == ["smithy"]
    play(state, "play smithy")
    assert (len(hand(state)), counters(state), discard(state)) == (3, (0, 1, 2), [])
    assert discard(play(position("vassal / g"), "play vassal")) == ["gold"]


def test_what_a_vassal_plays_works_fully():
    state = position("vassal / / vassal", kingdom="feast")
    assert counters(play(state, "play vassal, play vassal")) == (0, 1, 4)
    state = play(position("vassal / feast"), "play vassal, play feast, gain duchy")
    assert (trash(state), state.view(0)["in_play"]) == (["feast"], ["vassal"])


def test_workshop_must_gain_and_money_does_not_help():
    state = play(position("festival workshop", kingdom="smithy"), "play festival, play workshop")
    assert refusal(state, 0, "gain duchy") == "over_limit"
    assert refusal(state, 0, "done") == "compulsory"
    assert refusal(state, 0, "buy silver") == refusal(state, 0, "end") == "answer_first"
    assert (discard(play(state, "gain smithy")), counters(state)) == (["smithy"], (1, 2, 2))


@pytest.mark.parametrize("edition", ["first", "second"])
@pytest.mark.parametrize(
    ("card", "other"), [("moneylender", "c"), ("mine", "c"), ("throne", "smithy")]
)
def test_only_the_second_edition_may_decline(edition, card, other):
    state = play(position(f"{card} {other}", edition=edition), f"play {card}")
    assert ("done" in legal(state, 0)) == (edition == "second")
    assert legal(play(position(f"{card} e", edition=edition), f"play {card}"), 0) == ["done"]


def test_poacher_discards_for_each_empty_pile():
    state = play(position("poacher c e / g", supply={"curse": 0, "village": 0}), "play poacher")
    assert refusal(state, 0, "done") == "compulsory"
    assert hand(play(state, "discard e, discard c")) == ["gold"]
    state = position("poacher / g", supply={"curse": 0, "village": 0})
    assert hand(play(state, "play poacher, discard g")) == []


def test_remodel():
    start = play(position("remodel g province e", kingdom="smithy market"), "play remodel")
    for card in ("g", "province"):
        assert discard(play(start.clone(), f"trash {card}, gain province")) == ["province"]
    assert refusal(play(start, "trash e"), 0, "gain market") == "over_limit"
    assert discard(play(start, "gain smithy")) == ["smithy"]
    assert "end" in legal(play(position("remodel"), "play remodel"), 0)


def test_mine_gains_only_treasures_and_to_hand():
    state = play(position("mine s e"), "play mine")
    assert refusal(state, 0, "trash estate") == "does_not_fit"
    assert legal(play(state, "trash s"), 0) == ["gain copper", "gain silver", "gain gold"]
    assert hand(play(state, "gain g")) == named("g e")


def test_with_nothing_that_fits_nothing_is_gained():
    state = play(position("mine c", supply={"copper": 0, "silver": 0}), "play mine, trash c")
    assert (hand(state), legal(state, 0)[-1]) == ([], "end")


def test_library_keeps_what_is_aside_out_of_the_shuffle():
    state = play(position("library e e e e / village c / g g"), "play library")
    assert legal(state, 0) == ["keep", "aside"]
    assert legal(play(state, "aside"), 0) == ["keep"]
    play(state, "keep, keep, keep")
    assert (hand(state), discard(state)) == (named("c g g e e e e"), ["village"])


def test_library_stops_short_or_does_nothing():
    state = play(position("library c / village"), "play library, aside")
    assert (hand(state), discard(state), legal(state, 0)[-1]) == (["copper"], ["village"], "end")
    assert len(hand(play(position(f"library {'c ' * 7} / g"), "play library"))) == 7


def test_sentry():
    state = play(position("sentry / g curse / e"), "play sentry")
    assert (hand(state), state.view(0)["looking"]) == (["gold"], ["estate", "curse"])
    assert deck(play(state.clone(), "topdeck curse, topdeck e")) == ["estate", "curse"]
    assert discard(play(state.clone(), "discard curse, discard e")) == ["estate", "curse"]
    play(state, "discard e, trash curse")
    assert (discard(state), trash(state), deck(state)) == (["estate"], ["curse"], [])


def test_adventurer():
    state = play(position("adventurer / e s / duchy"), "play adventurer")
    assert (hand(state), discard(state)) == (["silver"], ["estate", "duchy"])
    state = play(position("adventurer / c e g s"), "play adventurer")
    assert (hand(state), deck(state)) == (named("c g"), ["silver"])


def test_artisan_may_topdeck_its_gain_and_that_is_then_the_whole_deck():
    state = play(position("artisan c / / e e"), "play artisan, gain duchy, topdeck duchy")
    assert (hand(state), deck(state), discard(state)) == (["copper"], ["duchy"], named("e e"))


# Throne Room


@pytest.mark.parametrize(
    ("card", "drawn", "left"), [("village", 2, (4, 1, 0)), ("market", 2, (2, 3, 2))]
)
def test_throne_room_doubles(card, drawn, left):
    state = play(position(f"throne {card} / {COPPERS}"), f"play throne, play {card}")
    assert (len(hand(state)), counters(state)) == (drawn, left)
    assert state.view(0)["in_play"] == ["throne_room", card]


def test_throne_room_on_throne_room_plays_two_actions_twice_each():
    state = position(f"throne throne smithy / woodcutter {COPPERS}")
    play(state, "play throne, play throne, play smithy, play woodcutter")
    assert (len(deck(state)), counters(state)) == (7, (0, 3, 4))


def test_throne_room_on_feast_trashes_once_and_gains_twice():
    state = play(position("throne feast"), "play throne, play feast, gain duchy, gain duchy")
    assert (trash(state), discard(state)) == (["feast"], ["duchy", "duchy"])


def test_each_run_needs_its_own_trashed_card():
    state = play(position("throne moneylender c e"), "play throne, play moneylender, trash c, done")
    assert counters(state)[2] == 3
    state = position("throne mine c")
    assert hand(play(state, "play throne, play mine, trash c, gain s, trash s, gain g")) == ["gold"]


def test_throne_room_with_nothing_to_play_uses_the_action():
    assert counters(play(position("throne c"), "play throne, done")) == (0, 1, 0)


@pytest.mark.parametrize("card", [card.name for card in CARDS if card.types & ACTION])
def test_throne_room_on_any_card_loses_no_card(card):
    state = position(f"throne {card} c s e / village c g e / c e", "c c e e s / g s c e")
    before = sorted(state.pieces())
    play(state, f"play throne, play {card}")
    while state.view(None)["question"]:
        seat = state.actors()[0]
        state.apply(seat, state.legal(seat)[0])
    assert sorted(play(state, "end").pieces()) == before


# Attacks


def test_militia():
    state = play(position("throne militia", "c c s e e"), "play throne, play militia")
    assert (state.actors(), legal(state, 0)) == ([1], [])
    play(state, "discard e, discard e")
    assert (hand(state, 1), state.actors(), counters(state)[2]) == (named("c c s"), [0], 4)


def test_council_room_is_no_attack():
    state = position(f"village council_room militia / {COPPERS}", "c c c c c / e", "moat / e")
    play(state, "play village, play council_room")
    assert (len(hand(state, 1)), len(hand(state, 2))) == (6, 2)
    assert len(hand(play(state, "play militia, discard e, discard c, discard c"), 1)) == 3
    assert state.actors() == [0]


@pytest.mark.parametrize(("last", "cursed"), [("c", [1, 0, 0, 1]), ("moat", [1, 1, 0, 0])])
def test_short_curses_go_clockwise_from_the_witch(last, cursed):
    state = position("c", "c", "witch", last, supply={"curse": 2})
    play(state, "end, end, play witch")
    assert [public(state, seat)["owned"].get("curse", 0) for seat in range(4)] == cursed


def test_an_empty_pile_does_not_stop_the_rest_of_a_card():
    state = position(f"throne witch / {COPPERS}", supply={"curse": 0})
    assert len(hand(play(state, "play throne, play witch"))) == 4
    state = play(position("bandit", "/ g c", supply={"gold": 0}), "play bandit")
    assert (discard(state), trash(state)) == ([], ["gold"])


@pytest.mark.parametrize("attack", ["militia", "witch", "bureaucrat", "bandit", "thief", "spy"])
def test_moat_spares_its_holder(attack):
    state = play(position(attack, "moat c c c e / g s"), f"play {attack}")
    assert (state.actors(), deck(state, 1), discard(state, 1)) == ([0], named("g s"), [])
    assert public(state, 1)["seen_hand"] == ["moat"]


def test_bureaucrat_asks_every_victim():
    state = play(position("bureaucrat / c", "curse c c c c", "gardens e c"), "play bureaucrat")
    assert (deck(state), state.actors(), legal(state, 1)) == (named("s c"), [1], ["show hand"])
    assert legal(play(state, "show hand"), 2) == ["topdeck estate", "topdeck gardens"]
    assert (deck(play(state, "topdeck gardens"), 2), hand(state, 2)) == (["gardens"], named("c e"))


@pytest.mark.parametrize(("top", "lost"), [("c e", ""), ("g c", "g"), ("s s", "s")])
def test_bandit_leaves_copper(top, lost):
    state = play(position("bandit", f"/ {top} duchy"), "play bandit")
    assert (trash(state), discard(state), deck(state, 1)) == (named(lost), ["gold"], ["duchy"])
    assert len(discard(state, 1)) == 2 - len(named(lost))


def test_bandits_victim_chooses():
    state = play(position("bandit", "/ s / g"), "play bandit")
    assert legal(state, 1) == ["trash silver", "trash gold"]
    assert discard(play(state, "trash g"), 1) == ["silver"]


def test_thief_chooses_and_then_takes_only_what_it_has_just_trashed():
    state = position("throne thief", "/ c e g s", "/ s g e e")
    play(state, "play throne, play thief")
    assert legal(state, 0) == ["trash silver", "trash gold"]
    assert legal(play(state, "trash g"), 0) == ["gain copper", "gain gold", "done"]
    play(state, "gain g, done, trash s")
    assert legal(state, 0) == ["gain silver", "done"]
    assert (discard(play(state, "gain s")), trash(state)) == (named("s g"), ["copper"])


def test_spy_draws_first_and_starts_with_the_attacker():
    state = play(position("spy / g e", "/ / s", "moat / g"), "play spy")
    assert (hand(state), legal(state, 0)) == (["gold"], ["discard estate", "keep"])
    assert legal(play(state, "discard e"), 0) == ["discard silver", "keep"]
    assert (deck(play(state, "keep"), 1), legal(state, 0)[-1]) == (["silver"], "end")
