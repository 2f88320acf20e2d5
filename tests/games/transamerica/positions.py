"""Positions laid out by hand."""

from itertools import pairwise

from hoitoi.core.chance import seeded
from hoitoi.games.transamerica import GAME
from hoitoi.games.transamerica.rules.board import line_between, point_named
from hoitoi.games.transamerica.rules.railway import empty_railway

# It joins Los Angeles, San Diego, El Paso, Oklahoma City, St. Louis and Chicago.
TRUNK = "j5-k6-k7-l8-l9-l10-k10-j10-i10-i11-i12-i13-h13-g13-f13-e13-d13"


def pairs(routes):
    """The routes "a-b-c d-e" are the lines a-b, b-c and d-e."""
    return [pair for route in routes.split() for pair in pairwise(route.split("-"))]


def cities(names):
    return names.split(", ")


def position_with(markers, laid="", hands=(), preset="house", totals=None, **options):
    """Seat 0 is to build. Each track is laid by a seat that reaches it; others' hands are dealt."""
    markers = markers.split()
    state = GAME.set_up(len(markers), preset, options).start(seeded(0))
    state.railway = railway = empty_railway(len(markers))
    for seat, marker in enumerate(markers):
        railway.put_marker(seat, point_named(marker))
    lines = [line_between(point_named(one), point_named(other)) for one, other in pairs(laid)]
    while lines:
        seats = range(len(markers))
        seat, line = next(
            (s, line) for line in lines for s in seats if line in railway.frontier_of(s)
        )
        railway.lay(seat, line)
        lines.remove(line)
    for seat, hand in enumerate(hands):
        state.hands[seat] = [point_named(city) for city in cities(hand)]
    state.totals = totals or state.totals
    state.placing = False
    state.events = []
    return state


def told(state):
    return [event.id for event in state.events]
