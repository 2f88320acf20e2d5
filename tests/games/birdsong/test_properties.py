"""Random games under random options."""

from collections import Counter
from itertools import product

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import hoitoi
from hoitoi import conformance
from hoitoi.core.chance import seeded
from hoitoi.core.texts import PLACEHOLDER
from tests.games.birdsong.positions import GAME, cards
from tests.games.every_game import legal, refusal
from tests.games.test_laws import values_of

ADDS = {"ten": 1, "hundred": 2, "thousand": 3, "myriad": 4}
FUNCTIONS = ["flower", "wind", "moon"]
FIRST_FOUR = {"heaven_and_earth", "four_beauties", "sparrows", "cool_breeze"}


@st.composite
def games(draw):
    """Any set-up that is allowed."""
    options = {name: draw(values_of(option.describe())) for name, option in GAME.options.items()}
    for name, option in GAME.options.items():
        if any(options[other] not in allowed for other, allowed in option.needs.items()):
            del options[name]
    return hoitoi.new("birdsong", draw(st.integers(2, 6)), draw(st.integers(0, 9999)), **options)


def positions(state):
    choices = seeded(0)
    while not state.is_over:
        (seat,) = state.actors()
        yield seat
        state.apply(seat, state.random_move(seat, choices))


@pytest.mark.many_games
@pytest.mark.parametrize("mode", ["simple", "basic", "regular", "complete"])
def test_the_five_laws_hold_in_every_mode(mode):
    conformance.check(GAME, 4, options={"mode": mode}, positions=3)


@pytest.mark.many_games
@settings(max_examples=20)
@given(games())
def test_the_five_laws_hold_with_every_option_drawn_at_random(state):
    conformance.check(GAME, state.players, options=state.setup.options, positions=1)


def phrase_worth(held, options, seasons):
    birds, flowers = held["bird"], held["flower"]
    numbers = sum(held[name] for name in ADDS)
    if held["wind"] or held["moon"] or not birds + flowers:
        return None
    flower_carries = 3 if "spring" in seasons else 2
    shared = options["phrase"] != "per_unit" and (flower_carries if flowers else 1)
    carried = options["medley"] or numbers <= (shared or birds + flowers * flower_carries)
    flock = options["phrase"] == "flock" and birds == held.total() <= 5
    if flock or (carried and (birds + flowers == 1 or options["phrase"].startswith("per_"))):
        each = 2 if "summer" in seasons else 1
        return birds * each + flowers + sum(held[name] * ADDS[name] for name in ADDS)
    return None


def verbs_by_the_book(held, view):
    """What some cards can be, judged from the cards rather than built up as the engine does."""
    options, seat = view["options"], view["seat"]
    seasons = [*view["own_seasons"][seat], [view["season"]]][0]
    functions = [name for name in held.elements() if name in FUNCTIONS]
    numbers = [name for name in held.elements() if name in ADDS]
    size, price = held.total(), 2 * options["two_swallows"]
    single = len(functions) == 1 and held["bird"] == price == size - 1

    worths = [1] if single and held["flower"] else []
    if held != Counter(["flower"]):
        worths.append(phrase_worth(held, options, seasons) or 0)
    is_so = {
        "sing": view["count"] in worths and view["duty"] != "chant",
        "chant": max(worths, default=0) > view["count"] and view["duty"] != "sing",
        "dance": single,
        "heaven_and_earth": held == Counter(list(ADDS)),
        "four_beauties": size == len(set(functions)) == 2,
        "sparrows": held["bird"] + held["flower"] == size >= 6,
        "cool_breeze": size == 4
        and functions == ["wind", "moon"]
        and numbers[1:] == numbers[:1] != [],
        "wind_flower_snow_moon": size == len(functions) == 4 and seasons != [None],
        "myriad_colours": held == Counter(thousand=2, myriad=2) and seasons != [None],
    }
    verbs = {verb for verb, so in is_so.items() if so} - set(options["banned"])
    if "heaven_and_earth" in view["bound"][seat]:
        verbs = set() if functions else verbs - FIRST_FOUR
    return set() if "cool_breeze" in view["bound"][seat] and len(numbers) < size else verbs


def selections(hand):
    held = Counter(hand)
    for counts in product(*[range(count + 1) for count in held.values()]):
        yield +Counter(dict(zip(held, counts, strict=True)))


@pytest.mark.many_games
@settings(max_examples=50)
@given(games())
def test_every_choice_of_cards_is_listed_or_refused_as_the_rules_say(state):
    for seat in positions(state):
        view = state.view(seat)
        if view["phase"] == "discard" or len(view["hand"]) > 12:
            continue
        listed = {}
        for move in legal(state, seat):
            verb, *words = move.split()
            played = [word for word in cards(" ".join(words)) if word in view["gone"]]
            listed.setdefault(" ".join(played), set()).add(verb)
        perch = listed.pop("", None)
        assert bool(perch) == (not listed or view["options"]["perch"] == "any_time")
        for number, held in enumerate(selections(view["hand"])):
            text = " ".join(held.elements())
            assert listed.get(text, set()) == verbs_by_the_book(held, view), text
            if text not in listed and number % 7 == 1:
                why = refusal(state, seat, f"play {text}")
                assert not why.startswith(("is_", "name", "not_legal")), text


@settings(max_examples=40)
@given(games())
def test_every_game_ends_with_hands_in_bounds_and_only_true_knowledge(state):
    state.events = []
    for moves, seat in enumerate(positions(state)):
        assert moves < 2 * 108 + 2  # a move spends a card or draws one, bar the last two perches
        view = state.view(seat)
        taker = state.view((seat - 1) % state.players)["hand"]
        assert Counter(view["known"]) <= Counter(taker)
        assert view["hand_sizes"][seat] == len(view["hand"]) > 0
        if view["limit"] and view["phase"] == "play":
            others = [size for other, size in enumerate(view["hand_sizes"]) if other != seat]
            assert max(others) <= view["limit"]
    sizes = state.view(None)["hand_sizes"]
    assert state.events[-1].id == ("finale" if min(sizes) else "out")
    for event in state.events:
        named = {
            found[1] for found in PLACEHOLDER.finditer(GAME.texts()[f"event.{event.id}"]["en"])
        }
        assert named <= set(event.args)
        assert (event.audience is None) == (event.id in GAME.beats)


@pytest.mark.many_games
@settings(max_examples=25)
@given(games())
def test_a_forced_move_would_be_forced_in_any_hand_that_could_make_it(state):
    """So the others learn nothing from a board that makes it promptly."""
    forced = [
        (seat, move, state.sample(None, seed))
        for seed, seat in enumerate(positions(state))
        if (move := state.view(seat)["forced"])
    ]
    assume(forced)
    for seat, move, other in forced:
        if move in legal(other, seat):
            assert other.view(seat)["forced"] == move


@pytest.mark.many_games
@settings(max_examples=25)
@given(games())
def test_a_move_that_can_be_taken_back_shows_its_mover_nothing(state):
    """It looks the same, and so does the wait after it, whatever the others hold."""
    choices = seeded(1)
    for seed, seat in enumerate(positions(state)):
        action = state.random_move(seat, choices)
        real, other = state.clone(), state.sample(seat, seed)
        assert real.can_take_back(seat, action) == other.can_take_back(seat, action)
        if real.can_take_back(seat, action):
            real.apply(seat, action)
            other.apply(seat, action)
            assert real.view(seat) == other.view(seat)
            for asked in real.actors():
                assert bool(real.view(asked)["forced"]) == bool(other.view(asked)["forced"])
