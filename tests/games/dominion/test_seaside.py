"""Seaside. A numbered test is that worked example of the expansions' specification."""

import pytest

from tests.games.dominion.positions import (
    counters,
    deck,
    discard,
    hand,
    named,
    play,
    position,
    public,
    shown,
    supply,
)
from tests.games.every_game import legal

MANY = "c " * 20


def test_8_throne_room_on_treasure_map():
    state = position("throne treasure_map treasure_map treasure_map")
    play(state, "play throne, play treasure_map")
    assert (shown(state, "trash"), deck(state)) == (["treasure_map"] * 3, ["gold"] * 4)


def test_treasure_maps_gains_are_separate():
    state = position("treasure_map treasure_map watchtower", supply={"gold": 3})
    play(state, "play treasure_map, trash g, done, done")
    assert (deck(state), shown(state, "question")) == (named("g g"), None)


def test_9_throne_room_on_island():
    state = position("throne island province e")
    play(state, "play throne, play island, aside province, aside e")
    assert public(state)["island_mat"] == named("island province e")
    assert (shown(state, "in_play"), public(state)["points"]) == (["throne_room"], 9)


def test_15_kings_court_on_merchant_ship():
    state = position("kings_court merchant_ship / e")
    assert counters(play(state, "play kings_court, play merchant_ship")) == (0, 1, 6)
    play(state, "end, end")
    assert (counters(state), hand(state)) == ((1, 1, 6), ["estate"])
    assert hand(play(state, "end")) == named("e merchant_ship kings_court")


def test_16_only_the_throne_room_that_repeated_a_duration_stays():
    state = position(f"throne throne wharf caravan / {MANY} {MANY}")
    play(state, "play throne, play throne, play wharf, play caravan, end")
    assert public(state)["in_play"] == named("throne wharf caravan")
    assert (len(hand(play(state, "end"))), counters(state)) == (11, (1, 3, 0))


def test_17_throne_room_on_tactician():
    state = play(position(f"throne tactician e / {MANY}"), "play throne, play tactician, end, end")
    assert (len(hand(state)), counters(state)) == (10, (2, 2, 0))
    assert shown(state, "in_play") == named("throne tactician")
    state = play(position(f"throne tactician / {MANY}"), "play throne, play tactician, end")
    assert public(state)["in_play"] == []


def test_18_the_mover_orders_its_next_turn_effects():
    def due():
        state = position(f"tide_pools wharf / {'c ' * 10} s clerk {MANY}", "")
        return play(state, "play tide_pools, play wharf, end, end")

    assert legal(due(), 0) == ["resolve tide_pools", "resolve wharf"]
    state = play(due(), "resolve tide_pools, discard c")
    assert len(hand(state)) == 5
    assert len(hand(play(state, "discard c"))) == 5
    state = play(due(), "resolve wharf")
    assert len(hand(state)) == 7
    play(state, "discard c, discard c, play clerk")
    assert (counters(state), shown(state, "question")) == ((1, 2, 2), None)


def test_the_order_is_not_asked_where_it_cannot_matter():
    state = play(position(f"caravan wharf / {MANY}"), "play caravan, play wharf, end, end")
    assert (shown(state, "question"), len(hand(state))) == (None, 8)


def test_19_outpost():
    def posted(**more):
        cards = f"village lighthouse merchant_ship outpost / e outpost {MANY}"
        state = position(cards, "witch", **more)
        return play(state, "play village, play lighthouse, play merchant_ship, play outpost, end")

    state = posted()
    assert (state.actors(), len(hand(state)), counters(state)[2]) == ([0], 3, 3)
    assert shown(state, "is_extra_turn")
    play(state, "play outpost, end")
    assert (state.actors(), len(hand(state)), public(state)["in_play"]) == ([1], 3, ["outpost"])
    assert "curse" in discard(play(state, "play witch"))
    assert public(play(state, "end"))["in_play"] == []
    assert posted(supply={"province": 0}).is_over


def test_20_an_extra_turn_is_not_counted_for_the_tie_break():
    state = position("outpost / c c c", "g g g / / ", supply={"province": 1})
    state.seats[0].tokens = 6
    play(state, "play outpost, end, end, play treasures, buy province, end")
    assert (state.result().winners, public(state)["turns"]) == ([0, 1], 1)
    assert shown(state, "history") == [6, 6]


def test_21_a_seat_that_was_spared_stays_spared():
    state = position("lighthouse / s c c c c", "corsair")
    play(state, "play lighthouse, end, play corsair, end, play silver")
    assert shown(state, "trash") == []


def test_22_corsairs_trash_one_card_a_turn():
    state = position("throne corsair", "tiara g s bank")
    play(state, "play throne, play corsair, end, play tiara, play g, play s, play bank")
    assert (counters(state)[2], shown(state, "trash")) == (11, ["gold"])


def test_corsair_takes_the_cheaper_of_treasures_played_together():
    state = play(position("corsair", "c s s g"), "play corsair, end, play treasures")
    assert (counters(state)[2], shown(state, "trash")) == (8, ["silver"])


def test_23_blockade_curses_a_victim_in_its_own_turn():
    state = position("village blockade swindler / e", "market g g / s e")
    play(state, "play village, play blockade, gain s, play swindler, gain s")
    assert discard(state, 1) == ["silver"]
    play(state, "end, play market, play treasures, buy s, buy s")
    assert discard(state, 1) == named("s s s curse curse")
    assert "silver" in hand(play(state, "end"))
    state = play(position("blockade"), "play blockade, gain curse, end, buy curse")
    assert (discard(state, 1), supply(state)["curse"]) == (["curse"] * 9, 0)


def test_24_sailor_plays_what_blockade_gained():
    state = position(f"sailor blockade / {MANY}", kingdom="caravan")
    play(state, "play sailor, play blockade, gain caravan, play caravan, end")
    assert (public(state)["in_play"], public(state)["face_up"]) == (named("sailor caravan"), [])


def test_sailor_plays_one_duration_and_declining_does_not_use_it_up():
    state = position("sailor market market market g g g g", kingdom="haven astrolabe")
    play(state, "play sailor, play market, play market, play market, play treasures")
    play(state, "buy haven, done, buy astrolabe, play astrolabe, buy astrolabe")
    assert (shown(state, "question"), discard(state)) == (None, named("haven astrolabe"))


@pytest.mark.parametrize("order", ["resolve monkey, gain g", "resolve pirate, gain g"])
def test_25_monkey_draws_a_pirate_in_time(order):
    state = position("monkey / c c c c c pirate e e", "g")
    play(state, "play monkey, end, play g, buy s, play pirate")
    assert (state.actors(), public(state)["in_play"]) == ([1], named("monkey pirate"))
    assert hand(play(state, f"end, {order}")) == named("c c c c c g e")


def test_a_pirate_played_as_a_turn_starts_waits_for_the_next():
    state = position(f"pirate / pirate {MANY}")
    play(state, "play pirate, end, end, gain g, play pirate, end")
    assert (public(state)["in_play"], public(state)["owned"]["gold"]) == (["pirate"], 1)
    assert legal(play(state, "end"), 0)[0] == "gain copper"


@pytest.mark.parametrize("bridges", [0, 2])
def test_26_smugglers(bridges):
    state = position(
        "market g g g g g", "village village village witch bridge bridge smugglers / e e e e e"
    )
    play(state, "play market, play treasures, buy g, buy province, end")
    play(
        state, "play village, " * 3 + "play witch, " + "play bridge, " * bridges + "play smugglers"
    )
    if bridges:
        assert legal(state, 1) == ["gain gold", "gain province"]
    else:
        assert discard(state, 1) == ["gold"]


def test_smugglers_may_pick_an_empty_pile():
    state = position("market g g g", "smugglers", supply={"gold": 1})
    play(state, "play market, play treasures, buy g, buy s, end, play smugglers, gain g")
    assert discard(state, 1) == []


def test_27_treasury():
    state = position(f"treasury ironworks / {MANY}")
    play(state, "play treasury, play ironworks, gain e, end, topdeck treasury")
    assert "treasury" in hand(state)
    state = position(f"treasury anvil / {MANY}")
    assert play(state, "play treasury, play anvil, discard c, gain e, end").actors() == [1]


def test_each_treasury_is_a_choice():
    state = position(f"treasury treasury / {MANY}")
    play(state, "play treasury, play treasury, end, topdeck treasury, done")
    assert hand(state).count("treasury") == discard(state).count("treasury") == 1


def test_haven_stays_only_with_a_card():
    state = play(position(f"haven g / {MANY}"), "play haven, aside g, end")
    assert (public(state)["face_down"], public(state)["in_play"]) == (1, ["haven"])
    assert hand(play(state, "end")) == named("c c c c c g")
    assert public(play(position("haven"), "play haven, end"))["in_play"] == []


def test_lighthouse_spares_without_showing_a_moat():
    state = play(position("lighthouse / moat", "witch"), "play lighthouse, end, play witch")
    assert (discard(state), public(state)["seen_hand"]) == ([], [])


def test_native_village():
    state = position("native_village native_village native_village / g s")
    play(state, "play native_village, choose aside, play native_village, choose aside")
    assert (state.view(0)["village_mat"], public(state)["village_mat"]) == (named("s g"), 2)
    assert hand(play(state, "play native_village, choose take")) == named("s g")


def test_lookout_does_all_three_in_order():
    state = play(position("lookout / e c g s"), "play lookout, trash e, discard c")
    assert (deck(state), discard(state)) == (named("g s"), ["copper"])
    state = play(position("lookout / g"), "play lookout")
    assert legal(state, 0) == ["trash gold"]


@pytest.mark.parametrize(("top", "held"), [("sea_chart", "c sea_chart"), ("g", "c")])
def test_sea_chart(top, held):
    assert hand(play(position(f"sea_chart / c {top}"), "play sea_chart")) == named(held)


def test_cutpurse():
    state = play(position("cutpurse", "c c", "g"), "play cutpurse")
    assert (hand(state, 1), public(state, 2)["seen_hand"]) == (["copper"], ["gold"])


def test_salvager_and_warehouse():
    assert counters(play(position("salvager g"), "play salvager, trash g")) == (0, 2, 6)
    state = play(position("warehouse c / e"), "play warehouse, discard c, discard e")
    assert (hand(state), shown(state, "question")) == ([], None)


def test_sea_witch_curses_now_and_sifts_next_turn():
    state = play(position(f"sea_witch / {MANY}"), "play sea_witch, end, end")
    assert len(hand(state)) == 7
    assert len(hand(play(state, "discard c, discard c"))) == 5
    assert public(state, 1)["owned"]["curse"] == 1
