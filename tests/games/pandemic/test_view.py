"""What a seat knows, and that samples keep it; and that a move which is not listed has a reason."""

from collections import Counter
from itertools import islice

import pytest

import hoitoi
from hoitoi import conformance
from hoitoi.core.chance import seeded
from hoitoi.games.pandemic.bot.beliefs import infection_chances
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITY_NAMES
from hoitoi.games.pandemic.rules.cards import CARD_NAMES, EPIDEMIC, FORECAST
from hoitoi.games.pandemic.rules.notation import is_well_formed
from tests.games.every_game import legal
from tests.games.pandemic.positions import play, seen, staged


def positions(seed, players=3, preset="published", **options):
    """A random game with interrupts. It is kept alive, and forecasts keep coming back."""
    state, chance = hoitoi.new("pandemic", players, seed, preset, **options), seeded(seed)
    while not state.is_over:
        yield state
        state.outbreaks = 0
        if FORECAST in state.discards and not chance.pick(6) and state.phase == state.window:
            state.discards.remove(FORECAST)
            state.hands[chance.pick(players)] |= 1 << FORECAST
            state.settle()
        seat = chance.pick(players)
        seat = seat if state.legal(seat) else state.mover
        kinds = {action & act.KIND: [] for action in state.legal(seat)}
        for action in state.legal(seat):
            kinds[action & act.KIND].append(action)
        moves = list(kinds.values())[chance.pick(len(kinds))]
        state.apply(seat, moves[chance.pick(len(moves))])


def top_down(state):
    return [CARD_NAMES[card] for card in reversed(state.infection_deck)]


@pytest.mark.parametrize(
    "options", [{}, {"epidemics": 6}, {"epidemics": 5, "epidemic_card": "top"}]
)
def test_every_viewers_layers_are_true_of_the_deck_and_of_their_samples(options):
    for seed in range(2):
        for number, state in enumerate(positions(seed, **options)):
            viewer = [0, 1, 2, None][number % 4]
            known = seen(state, "layers", viewer)
            for deck in (top_down(state), top_down(state.sample(viewer, number))):
                assert sorted(deck) == sorted(city for layer in known for city in layer["cards"])
                for layer in known:
                    assert set(layer["cards"]) <= set(deck[layer["first"] - 1 : layer["last"]])


RESHUFFLED = {"lima", "paris", "cairo", "osaka"}


def after_an_epidemic():
    cards = {"draws": "epidemic milan", "bottom": "lima", "turned": "paris cairo osaka"}
    state = staged(hands=["", "forecast"], closed=True, **cards)
    play(state, "continue", "continue")
    return state


def test_a_sample_keeps_the_reshuffled_cards_on_top_in_any_order():
    orders = [top_down(after_an_epidemic().sample(0, seed))[:4] for seed in range(30)]
    assert all(set(order) == RESHUFFLED for order in orders)
    assert {order[0] for order in orders} == RESHUFFLED


def test_a_forecast_is_kept_by_its_player_and_only_stirs_the_layers_for_others():
    state = after_an_epidemic()
    play(state, (1, "forecast"))
    assert seen(state, "forecast", 0) is None
    play(state, legal(state, 1)[-1])

    assert {tuple(top_down(state.sample(1, seed))[:6]) for seed in range(9)} == {
        tuple(top_down(state)[:6])
    }
    guesses = [top_down(state.sample(0, seed)) for seed in range(400)]
    assert all(set(guess[:6]) > RESHUFFLED for guess in guesses)
    drawn = Counter(city for guess in guesses for city in guess[:2])
    chances = infection_chances(state, 0, 2)
    assert sum(chances) == pytest.approx(2)
    for city in RESHUFFLED:
        assert chances[CARD_NAMES.index(city)] == pytest.approx(1 / 3)
        assert drawn[city] / 400 == pytest.approx(1 / 3, abs=0.08)


def test_a_sample_keeps_one_epidemic_in_each_pile_that_still_has_it():
    state = hoitoi.new("pandemic", 2, 5)
    while not seen(state, "epidemics"):
        play(state, legal(state, state.mover)[0])
    left = len(state.deck) - 36  # of the first pile, whose epidemic is out
    places = set()
    for seed in range(80):
        deck = state.sample(None, seed).deck[::-1]
        found = [place - left for place, card in enumerate(deck) if card == EPIDEMIC]
        assert [place // 12 for place in found] == [0, 1, 2]
        places.add(found[0])
    assert places == set(range(12))


def test_the_pause_for_events_follows_from_public_facts():
    def pause(hand, closed):
        state = staged(hands=["lima", hand], closed=closed, turned="osaka")
        assert state.grace() == 0
        play(state, *["pass"] * 4)
        return state.grace()

    assert pause("paris", closed=False) == 0
    assert pause("immunity", closed=False) == pause("paris", closed=True) > 0


def near_misses(state, chance):
    """Moves that are legal for some seat, each also with one field changed."""
    known = [action for seat in range(state.players) for action in state.legal(seat)]
    fields = [(1, 25), (act.TARGET, 54), (act.PAWN, 4), (act.EXTRA, 50), (act.PROPOSE, 2)]
    for _ in range(6):
        action = known[chance.pick(len(known))]
        yield action
        yield action ^ act.CHOICE << chance.pick(13)
        yield chance.pick(25) + chance.pick(state.players) * act.PAWN + state.pawns[0] * act.TARGET
        for unit, count in fields:
            old = action // unit % (1 << (count - 1).bit_length())
            yield action + (chance.pick(count) - old) * unit


@pytest.mark.many_games
@pytest.mark.parametrize(
    ("preset", "roles", "hands"),
    [
        ("house", "dispatcher,researcher,engineer", "open"),
        ("house", "dispatcher,researcher,planner", "closed"),
        ("published", "engineer,dispatcher,planner", "open"),
        ("published", "engineer,researcher,scientist", "closed"),
    ],
)
def test_a_move_is_accepted_exactly_if_it_is_listed_and_else_explained(preset, roles, hands):
    chance = seeded(0)
    for state in positions(1, preset=preset, roles=roles, hands=hands):
        tried = set(near_misses(state, chance))
        for seat in range(state.players):
            listed = set(state.legal(seat))
            for action in tried & listed:
                state.validate(seat, action)
            for action in tried - listed:
                with pytest.raises(hoitoi.IllegalMove) as refusal:
                    state.validate(seat, action)
                typed = is_well_formed(action, state.players) and not action & act.PROPOSE
                assert not typed or refusal.value.reason.key != "refuse.not_legal"
            assert all(is_well_formed(action, state.players) for action in listed)


@pytest.mark.parametrize("roles", ["dispatcher,medic,engineer", "engineer,planner,specialist"])
def test_the_routes_in_a_view_are_the_journeys_that_are_listed(roles):
    compared = 0
    for state in islice(positions(2, roles=roles), 120):
        seat, view = state.mover, state.view(state.mover)
        if view["phase"] != "actions" or not view["actions_left"]:
            continue
        here = view["pawns"][seat]
        routed = {
            (route["way"], city)
            for route in view["routes"]
            if here in (route["starts"] or CITY_NAMES)
            for city in route["ends"] or CITY_NAMES
            if city != here
        }
        own = [move.split() for move in legal(state, seat) if move.split()[-1] not in view["roles"]]
        ways = ("fly", "charter", "shuttle", "send", "jet")
        assert routed == {(words[0], words[1]) for words in own if words[0] in ways}
        compared += bool(routed)
    assert compared > 10


def test_a_sample_agrees_after_a_forecast_that_brings_a_hand_down_to_the_limit():
    hand = "forecast chicago essen london lima cairo delhi"
    state = staged(hands=[hand, "airlift"], draws="seoul moscow")
    play(state, "continue", (1, "wait"), "continue", "forecast")
    sample = state.sample(0, 1)
    for each in (state, sample):
        play(each, " ".join(["arrange", *seen(each, "forecast")]))
    assert sample.view(0) == state.view(0)
    assert seen(state, "waited") == []


def test_the_laws_hold_when_the_first_draw_passes_the_hand_limit():
    options = {"hand_limit": 5, "hands": "closed"}
    conformance.check(hoitoi.catalog()["pandemic"], 2, "house", options, positions=2)
