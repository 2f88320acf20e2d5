"""Intrigue. A numbered test is that worked example of the expansions' specification."""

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
from tests.games.every_game import legal, refusal


@pytest.mark.parametrize(
    ("card", "kingdom", "picks"),
    [("clerk", "", 3), ("nobles", "", 2), ("curse", "", 1), ("curse", "charlatan", 2)],
)
def test_1_courtier_takes_a_pick_for_each_type(card, kingdom, picks):
    state = position(f"courtier {card}", kingdom=kingdom)
    play(state, f"play courtier, show {card}")
    assert shown(state, "question")["limit"] == picks


def test_courtier_takes_different_picks_and_only_once_all_are_made():
    state = play(position("courtier mill"), "play courtier, show mill, choose gain")
    assert (legal(state, 0), discard(state)) == (
        ["choose actions", "choose buys", "choose coins"],
        [],
    )
    assert (counters(play(state, "choose coins")), discard(state)) == ((0, 1, 3), ["gold"])


def test_2_kings_court_on_bridge():
    state = position("village kings_court bridge mine c / e")
    play(state, "play village, play kings_court, play bridge")
    assert (counters(state)[1:], shown(state, "costs")["province"]) == ((4, 3), 5)
    assert hand(play(state, "play mine, trash c, gain g")) == named("g e")
    assert shown(play(state, "end"), "costs") == {}


def test_3_upgrade_gains_at_exactly_one_more():
    state = play(position("upgrade c / e"), "play upgrade, trash c")
    assert (shown(state, "question"), discard(state)) == (None, [])
    state = position("village bridge upgrade c / e e", kingdom="cellar")
    play(state, "play village, play bridge, play upgrade, trash c")
    assert {"gain estate", "gain cellar"} <= set(legal(state, 0))
    assert refusal(state, 0, "gain copper") == refusal(state, 0, "gain silver") == "not_exact"
    assert refusal(state, 0, "done") == "compulsory"


def test_5_swindler_gives_a_card_of_the_same_cost_while_there_is_one():
    seats = ["swindler", "/ province", "/ province"]
    state = play(position(*seats, supply={"province": 1}), "play swindler")
    assert (discard(state, 1), discard(state, 2), state.is_over) == (["province"], [], False)
    state = position(*seats, supply={"province": 1}, kingdom="peddler")
    play(state, "play swindler, gain province")
    assert (discard(state, 1), discard(state, 2)) == (["province"], ["peddler"])


def test_6_kings_court_on_conspirator():
    state = play(position("kings_court conspirator / e e e"), "play kings_court, play conspirator")
    assert (counters(state), hand(state)) == ((2, 1, 6), named("e e"))


def test_7_mining_village_pays_once():
    state = position("mining_village throne mining_village / e e e e")
    play(state, "play mining_village, done, play throne, play mining_village")
    play(state, "trash mining_village")
    assert (counters(state), hand(state)) == ((5, 1, 2), named("e e e"))
    assert shown(state, "trash") == ["mining_village"]
    assert shown(state, "in_play") == named("mining_village throne")


def test_10_a_second_minion_leaves_a_hand_of_four_alone():
    state = play(position("minion / minion e e e c c c c"), "play minion, choose redraw")
    assert hand(state, 1) == named("c c e e")
    play(state, "play minion, choose redraw")
    assert (hand(state), hand(state, 1)) == (named("c c c c"), named("c c e e"))


def test_minion_for_coins_attacks_nobody():
    state = play(position("minion"), "play minion, choose coins")
    assert (counters(state), hand(state, 1)) == ((1, 1, 2), named("c c c c c"))


def test_11_masquerade_passes_over_an_empty_hand():
    state = position("masquerade / e e", "s watchtower", "", "g", kingdom="monkey")
    play(state, "play masquerade")
    assert state.actors() == [0, 1, 3]
    moment = state.moment()
    play(state, "pass e, pass s")
    assert (state.actors(), state.moment(), hand(state, 1)[0]) == ([3], moment, "silver")
    play(state, "pass g")
    assert [hand(state, seat) for seat in range(4)] == [
        named(each) for each in ("g e", "e watchtower", "", "s")
    ]
    assert (public(state, 1)["points"], shown(play(state, "trash g"), "trash")) == (1, ["gold"])


def test_one_seat_alone_passes_nothing():
    assert legal(play(position("masquerade e", ""), "play masquerade"), 0) == [
        "trash estate",
        "done",
    ]


def test_12_diplomat_can_find_a_moat():
    state = play(position("militia", "diplomat c c c c / moat e"), "play militia, show diplomat")
    play(state, "discard c, discard c, discard c")
    assert (state.actors(), hand(state, 1)) == ([0], named("c e moat diplomat"))


def test_diplomat_is_used_over_and_over_before_the_attacker_chooses():
    state = play(position("minion", "diplomat c c c c c / e e e e"), "play minion")
    for _ in range(2):
        play(state, "show diplomat, discard c, discard c, discard e")
    assert (state.actors(), legal(state, 0)) == ([0], ["choose coins", "choose redraw"])


@pytest.mark.parametrize(("others", "actions"), [("c c c", 2), ("c c c c", 0)])
def test_diplomat_gives_actions_to_a_small_hand(others, actions):
    assert counters(play(position(f"diplomat {others} / e e"), "play diplomat"))[0] == actions


def test_14_replace():
    script = "play replace, trash e, gain mill"
    state = play(position("replace e / / g", kingdom="mill"), script)
    assert (deck(state), discard(state, 1)) == (["mill"], ["curse"])
    assert public(state)["discard_top"] == "gold"
    state = play(position("replace e watchtower", kingdom="mill"), f"{script}, trash mill")
    assert (deck(state), shown(state, "trash")) == ([], named("e mill"))
    assert discard(state, 1) == ["curse"]
    state = play(position("replace"), "play replace")
    assert (shown(state, "question"), discard(state, 1)) == (None, [])


def test_courtyard_topdecks_any_card():
    assert deck(play(position("courtyard g / c c c"), "play courtyard, topdeck g")) == ["gold"]


def test_lurker_empties_a_pile_and_gains_from_the_trash():
    state = position("lurker lurker", supply={"kings_court": 1})
    play(state, "play lurker, choose trash, trash kings_court, play lurker, choose gain")
    assert (supply(state)["kings_court"], discard(state)) == (0, ["kings_court"])
    assert shown(state, "trash") == []


def test_pawn_picks_both_before_drawing():
    state = play(position("pawn / g"), "play pawn, choose cards")
    assert (hand(state), refusal(state, 0, "choose cards")) == ([], "answer_first")
    assert (counters(play(state, "choose buys")), hand(state)) == ((0, 2, 0), ["gold"])


@pytest.mark.parametrize(("held", "drawn"), [("c", 2), ("mill", 0)])
def test_shanty_town_shows_the_hand_either_way(held, drawn):
    state = play(position(f"shanty_town {held} / e e"), "play shanty_town")
    assert (len(hand(state)), public(state)["seen_hand"]) == (1 + drawn, named(held))


def test_steward_trashes_exactly_two():
    state = play(position("steward c e g"), "play steward, choose trash, trash c")
    assert refusal(state, 0, "done") == "compulsory"
    assert hand(play(state, "trash e")) == ["gold"]


@pytest.mark.parametrize(("guess", "held"), [("name g", "c g"), ("name s", "c"), ("done", "c")])
def test_wishing_well(guess, held):
    state = play(position("wishing_well / c g", supply={"gold": 0}), f"play wishing_well, {guess}")
    assert hand(state) == named(held)
    assert public(state)["seen_deck"] == ([] if "g" in held else ["gold"])


def test_baron():
    assert counters(play(position("baron e"), "play baron, discard e")) == (0, 2, 4)
    assert discard(play(position("baron e"), "play baron, done")) == ["estate"]
    assert discard(play(position("baron"), "play baron")) == ["estate"]
    assert legal(play(position("baron c"), "play baron"), 0) == ["done"]


def test_ironworks_gives_for_every_type_and_draws_after_the_gain():
    state = play(position("ironworks", kingdom="mill"), "play ironworks, gain mill")
    assert (counters(state), hand(state)) == ((1, 1, 0), ["mill"])


def test_mill_needs_the_whole_payment():
    assert counters(play(position("mill e / c"), "play mill, discard e, discard c")) == (1, 1, 2)
    assert counters(play(position("mill / e"), "play mill, discard e")) == (1, 1, 0)
    assert refusal(play(position("mill e / c"), "play mill, discard e"), 0, "done") == "compulsory"


@pytest.mark.parametrize(("depth", "cards"), [(0, "g e s"), (1, "e g s"), (2, "e s g")])
def test_secret_passage(depth, cards):
    state = play(position("secret_passage g / c c e s / duchy"), "play secret_passage, aside g")
    assert legal(state, 0) == ["depth 0", "depth 1", "depth 2"]
    assert deck(play(state, f"depth {depth}")) == named(cards)


def test_patrol():
    state = position("patrol / c c c curse g farm s")
    play(state, "play patrol, topdeck s, topdeck g")
    assert (hand(state), deck(state)) == (named("c c c curse farm"), named("g s"))


def test_torturers_victim_may_pick_what_costs_nothing():
    state = position("torturer", "c", "c c c", supply={"curse": 1})
    play(state, "play torturer, choose gain, choose gain")
    assert (hand(state, 1), hand(state, 2)) == (named("c curse"), named("c c c"))
    state = play(position("torturer", "c"), "play torturer, choose discard, discard c")
    assert (state.actors(), hand(state, 1)) == ([0], [])


def test_trading_post():
    assert hand(play(position("trading_post c e"), "play trading_post, trash c, trash e")) == [
        "silver"
    ]
    assert hand(play(position("trading_post c"), "play trading_post, trash c")) == []


def test_nobles_choose_afresh_in_each_run():
    state = position("throne nobles / c c c")
    play(state, "play throne, play nobles, choose cards, choose actions")
    assert (counters(state), len(hand(state))) == ((2, 1, 0), 3)


def test_farm_is_a_treasure_and_answers_to_its_old_name():
    state = play(position("farm farm"), "play harem, play treasures")
    assert (counters(state)[2], public(state)["points"]) == (4, 4)
