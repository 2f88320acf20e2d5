"""The set-up, infections, outbreaks, epidemics and the three ways to lose."""

from collections import Counter

import pytest

import hoitoi
from hoitoi.games.pandemic.rules.board import COLOUR_OF, LINKS, STEPS
from hoitoi.games.pandemic.rules.cards import EPIDEMIC
from tests.games.every_game import legal, refusal
from tests.games.pandemic.positions import broke_out, cubes_of, play, seen, staged

DRAW = TURN_A_CARD = SHUFFLE = "continue"
both_presets = pytest.mark.parametrize("preset", ["house", "published"])


def test_the_board():
    assert Counter(COLOUR_OF) == {0: 12, 1: 12, 2: 12, 3: 12}
    assert sorted(COLOUR_OF) == COLOUR_OF
    assert Counter(map(len, LINKS)) == {1: 1, 2: 4, 3: 12, 4: 16, 5: 13, 6: 2}
    assert all(city in LINKS[other] for city, others in enumerate(LINKS) for other in others)
    assert {steps for row in STEPS for steps in row} == set(range(10))


@pytest.mark.parametrize(
    ("players", "piles", "turns"),
    [
        *((players, [13, 12, 12, 12], (25, 25)) for players in (2, 4)),
        *((players, [10, 10, 10, 10, 10], (25, 26)) for players in (2, 4)),
        *((players, [9, 9, 9, 8, 8, 8], (26, 26)) for players in (2, 4)),
        (3, [12, 12, 12, 12], (24, 25)),
        (3, [10, 10, 10, 10, 9], (25, 25)),
        (3, [9, 9, 8, 8, 8, 8], (25, 26)),
    ],
)
def test_the_set_up_and_the_most_turns(players, piles, turns):
    for preset, most in zip(["house", "published"], turns, strict=True):
        state = hoitoi.new("pandemic", players, 3, preset, epidemics=len(piles))
        view, deck = state.view(None), state.deck[::-1]
        assert sorted(sum(n.values()) for n in view["cubes"].values()) == [
            1,
            1,
            1,
            2,
            2,
            2,
            3,
            3,
            3,
        ]
        assert set(view["cubes"]) == set(view["infection_discards"])
        assert (view["infection_deck"], view["turns_left"]) == (39, most)
        assert view["hand_sizes"] == [6 - players] * players
        assert [pile["cards"] for pile in view["piles"]] == piles
        for number, size in enumerate(piles):
            assert deck[sum(piles[:number]) :][:size].count(EPIDEMIC) == 1
        while not state.is_over:  # with a board that is wiped, only the deck can end it
            state.cubes, state.supply = [0] * 48, [24] * 4
            state.apply(state.mover, state.legal(state.mover)[0])
        assert (seen(state, "ending"), seen(state, "turn")) == ("cards", most)


def test_doing_nothing_loses():
    for seed in range(10):
        state = hoitoi.new("pandemic", 4, seed)
        while not state.is_over:
            state.apply(state.mover, state.legal(state.mover)[0])
        assert state.result() == ([0] * 4, [])
        assert seen(state, "turn") <= 25


def test_an_outbreak_reaches_every_neighbour_in_its_own_colour():
    state = staged(cubes={"hong_kong": 3}, turns="hong_kong")
    assert broke_out(play(state, DRAW, TURN_A_CARD)) == ["hong_kong"]
    neighbours = ["bangkok", "ho_chi_minh_city", "kolkata", "manila", "shanghai", "taipei"]
    assert cubes_of(state, "red") == {"hong_kong": 3, **dict.fromkeys(neighbours, 1)}


def test_the_limit_of_three_is_for_each_colour():
    state = staged(cubes={"hong_kong black": 3}, turns="hong_kong")
    play(state, DRAW, TURN_A_CARD)
    assert seen(state, "cubes") == {"hong_kong": {"black": 3, "red": 1}}


def test_a_chain_of_outbreaks():
    state = staged(cubes={"algiers": 3, "cairo": 3, "istanbul": 2}, turns="algiers")
    assert broke_out(play(state, DRAW, TURN_A_CARD)) == ["algiers", "cairo", "istanbul"]
    ones = ["madrid", "paris", "khartoum", "riyadh", "milan", "moscow", "st_petersburg"]
    full = dict.fromkeys(["algiers", "cairo", "istanbul"], 3)
    assert cubes_of(state, "black") == {**full, "baghdad": 2, **dict.fromkeys(ones, 1)}

    state = staged(cubes={"algiers": 3, "cairo": 3, "istanbul": 1}, turns="algiers")
    assert len(broke_out(play(state, DRAW, TURN_A_CARD))) == 2
    assert (seen(state, "supply")["black"], cubes_of(state, "black")["istanbul"]) == (24 - 7 - 7, 3)


FULL_TRIANGLE = {"beijing": 3, "seoul": 3, "shanghai": 3}


def test_a_city_breaks_out_once_for_a_card():
    state = staged(cubes=FULL_TRIANGLE, turns="beijing")
    play(state, DRAW, TURN_A_CARD)
    assert seen(state, "outbreaks") == 3
    assert cubes_of(state, "red") == {**FULL_TRIANGLE, "tokyo": 2, "hong_kong": 1, "taipei": 1}


def test_and_again_for_the_next_card():
    state = staged(
        cubes={"kinshasa": 3, "johannesburg": 3, "lagos": 1}, turns="kinshasa johannesburg"
    )
    assert len(broke_out(play(state, DRAW, TURN_A_CARD))) == 2
    assert [cubes_of(state, "yellow")[city] for city in ("lagos", "khartoum")] == [2, 2]
    assert broke_out(play(state, TURN_A_CARD)) == ["johannesburg", "kinshasa", "khartoum", "lagos"]
    assert [cubes_of(state, "yellow")[city] for city in ("cairo", "sao_paulo")] == [1, 1]


def test_the_eighth_outbreak_ends_the_game_in_mid_chain():
    state = staged(cubes=FULL_TRIANGLE, turns="beijing")
    state.outbreaks = 6
    events = play(state, DRAW, TURN_A_CARD)
    assert broke_out(events) == ["beijing", "seoul"]
    assert events[-1][:2] == ("lost", {"why": "outbreaks", "turns_left": state.turns_left()})
    assert seen(state, "infection_discards") == ["beijing"]
    assert cubes_of(state, "red") == FULL_TRIANGLE


@pytest.mark.parametrize(
    ("before", "after", "outbreaks"),
    [
        ({"cubes": {"lima": 2}}, {"lima": 3, "bogota": 1, "mexico_city": 1, "santiago": 1}, 1),
        ({}, {"lima": 3}, 0),
        ({"cured": "yellow"}, {}, 0),
    ],
)
def test_the_third_epidemic(before, after, outbreaks):
    state = staged(draws="epidemic paris", bottom="lima", turned="milan essen london", **before)
    state.epidemics = 2
    play(state, DRAW)
    assert (cubes_of(state, "yellow"), seen(state, "outbreaks")) == (after, outbreaks)
    assert (seen(state, "phase"), seen(state, "infection_discards")[-1]) == ("epidemic", "lima")
    assert [event.id for event in play(state, SHUFFLE)] == ["reshuffle"]
    play(state, *[TURN_A_CARD] * 3)
    assert seen(state, "current") == 1
    assert set(seen(state, "infection_discards")) < {"lima", "milan", "essen", "london"}


def test_the_other_readings_of_the_house_rules():
    state = staged(draws="epidemic paris", turns="lima", epidemic_card="top", rate="flat")
    state.epidemics = 3
    play(state, DRAW)
    assert (seen(state, "cubes"), seen(state, "rate")) == ({"lima": {"yellow": 3}}, 2)


def double_epidemic(hand):
    state = staged(hands=["", hand], draws="epidemic epidemic", bottom="lima osaka")
    play(state, DRAW, SHUFFLE)
    assert seen(state, "phase") == "between"
    play(state, "continue")
    assert seen(state, "cubes") == {"lima": {"yellow": 3}, "osaka": {"red": 3}}
    return state


def test_two_epidemics_drawn_together():
    assert broke_out(play(double_epidemic(""), SHUFFLE, TURN_A_CARD)) == ["osaka"]
    state = double_epidemic("immunity")
    assert broke_out(play(state, (1, "immunity osaka"), SHUFFLE, TURN_A_CARD)) == ["lima"]
    assert cubes_of(state, "red") == {"osaka": 3}
    state = double_epidemic("silent_night")
    assert refusal(state, 1, "silent_night") == "during_epidemic"
    assert broke_out(play(state, SHUFFLE, (1, "silent_night"), "continue")) == []
    assert seen(state, "current") == 1


def test_immunity_drawn_with_an_epidemic_can_be_played_in_it_but_not_just_after():
    state = staged(draws="immunity epidemic", bottom="lima")
    play(state, DRAW)
    assert legal(state, 0) == ["continue", "immunity lima"]
    play(state, SHUFFLE)
    assert legal(state, 0) == ["continue"]


def test_the_last_cube():
    blue = ["chicago", "essen", "london", "madrid", "milan", "toronto", "new_york"]
    cubes = {**dict.fromkeys(blue, 3), "paris": 2}
    house, published = (
        staged(preset=preset, cubes=cubes, turns="paris washington")
        for preset in ("house", "published")
    )
    for state in (house, published):
        play(state, DRAW, TURN_A_CARD)
        assert seen(state, "supply")["blue"] == 0
    assert (seen(house, "ending"), seen(published, "ending")) == ("cubes", None)
    play(published, TURN_A_CARD)
    assert seen(published, "ending") == "cubes"


def test_the_last_two_cards():
    house, published = staged(), staged(preset="published")
    for state in (house, published):
        state.deck = state.deck[-2:]
        play(state, DRAW)
    assert (seen(house, "ending"), seen(house, "turns_left")) == ("cards", 0)
    play(published, TURN_A_CARD, TURN_A_CARD, *["pass"] * 4)
    assert (published.actors(), published.is_over) == ([1], False)
    play(published, DRAW)
    assert seen(published, "ending") == "cards"


def test_the_specialist_protects_the_cities_around():
    state = staged("specialist medic", pawns="essen lima", cubes={"algiers": 3}, turns="algiers")
    play(state, DRAW, TURN_A_CARD)
    assert cubes_of(state, "black") == {"algiers": 3, "madrid": 1, "istanbul": 1, "cairo": 1}


def test_a_protected_city_that_is_full_passes_nothing_on():
    state = staged("specialist medic", pawns="essen lima", cubes={"paris": 3}, turns="paris")
    play(state, DRAW, TURN_A_CARD)
    assert (seen(state, "cubes"), seen(state, "outbreaks")) == ({"paris": {"blue": 3}}, 0)


@both_presets
def test_a_cured_colour_spreads_but_not_to_the_medic(preset):
    state = staged(
        "medic scientist",
        preset,
        pawns="bogota atlanta",
        cubes={"lima": 3},
        cured="yellow",
        turns="lima bogota",
    )
    play(state, DRAW, TURN_A_CARD, TURN_A_CARD)
    assert cubes_of(state, "yellow") == {"lima": 3, "mexico_city": 1, "santiago": 1}
