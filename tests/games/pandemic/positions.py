"""Lays out a position by hand. Names in a string are apart by spaces."""

import hoitoi
from hoitoi.core.bits import members, set_of
from hoitoi.games.pandemic.rules.board import COLOUR_NAMES, COLOUR_OF
from hoitoi.games.pandemic.rules.cards import CARDS, CITY_CARDS, EPIDEMIC
from tests.games.every_game import move


def cards(names):
    return [CARDS[name] for name in names.split()]


def staged(
    roles="scientist planner",
    preset="house",
    *,
    hands=(),
    pawns="",
    cubes=None,
    labs="atlanta",
    cured="",
    draws="",
    discards="",
    turns="",
    bottom="",
    turned="",
    closed=False,
    **options,
):
    """Seat 0 is to act. `cubes` is {"lima": 2, "cairo yellow": 1}, by default of the city's colour.

    `draws` and `turns` top the two decks, `bottom` ends the infection deck from below, and
    `discards` and `turned` are the two discard piles.
    """
    options["hands"] = "closed" if closed else "open"
    state = hoitoi.new("pandemic", len(roles.split()), 1, preset, roles=roles.split(), **options)
    state.hands = [set_of(cards(hand)) for hand in [*hands, "", "", "", ""][: state.players]]
    state.pawns = cards(pawns) or state.pawns
    state.labs = set_of(cards(labs))
    state.cured = set_of([COLOUR_NAMES.index(colour) for colour in cured.split()])
    state.cubes, state.supply = [0] * 48, [24] * 4
    for place, count in (cubes or {}).items():
        name, _, colour = place.partition(" ")
        colour = COLOUR_NAMES.index(colour) if colour else COLOUR_OF[CARDS[name]]
        state.cubes[CARDS[name]] += count << 2 * colour
        state.supply[colour] -= count

    state.discards, top = cards(discards), cards(draws)
    rest = members(state.every_card & ~set_of(state.discards + top) & ~sum(state.hands))
    state.deck = [EPIDEMIC] * (4 - top.count(EPIDEMIC)) + rest[::-1] + top[::-1]
    state.infection_discards, top, below = cards(turned), cards(turns), cards(bottom)
    rest = members(CITY_CARDS & ~set_of(state.infection_discards + top + below))
    state.infection_deck = below + rest + top[::-1]
    state.share_layers([(len(state.infection_deck), 0, set_of(state.infection_deck))])
    return state


def play(state, *moves):
    """Each by the awaited seat, or a (seat, move). Returns the events."""
    events = state.events = []
    for each in moves:
        seat, text = (state.actors()[0], each) if isinstance(each, str) else each
        move(state, seat, text)
    state.events = None
    return events


def seen(state, key, seat=None):
    return state.view(seat)[key]


def cubes_of(state, colour):
    return {city: n[colour] for city, n in seen(state, "cubes").items() if colour in n}


def broke_out(events):
    return [event.args["city"] for event in events if event.id == "outbreak"]
