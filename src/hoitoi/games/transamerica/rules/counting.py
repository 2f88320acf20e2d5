"""The count at a round's end, for any position that a person describes."""

from collections.abc import Iterable
from typing import Final

from hoitoi.core.errors import quote
from hoitoi.games.transamerica.rules.board import (
    NOWHERE,
    POINT_IDS,
    cost_of,
    line_between,
    point_named,
    prices_with,
)
from hoitoi.games.transamerica.rules.steiner import cheapest_tree

MOST_POINTS: Final = 12  # each one more triples the work


def missing_cost(points: Iterable[str], laid: Iterable[Iterable[str]] = ()) -> int:
    """The least cost of empty lines that would join `points`, all `laid` track being free.

    A point is an id or an English city name. A track is a pair of neighbouring points, or "e8-e9"
    as in a view. Anything else, or more than 12 different points, is a `ValueError`.

    >>> missing_cost(["Omaha", "e7"], laid=[("Omaha", "e8")])
    1
    """
    if isinstance(points, str) or isinstance(laid, str):
        raise ValueError("Give the points and the laid track as lists, not as one string.")
    names: Iterable[object] = points  # compiled code would refuse a wrong type without saying why
    terminals = sorted({_point(name) for name in names})
    if len(terminals) > MOST_POINTS:
        raise ValueError(f"At most {MOST_POINTS} points can be joined, not {len(terminals)}.")
    return cost_of(cheapest_tree(terminals, prices_with([_line(track) for track in laid])))


def _point(name: object) -> int:
    point = point_named(name) if isinstance(name, str) else NOWHERE
    if point == NOWHERE:
        raise ValueError(f'"{quote(name)}" is neither the id of a point, such as e9, nor a city.')
    return point


def _line(track: object) -> int:
    names = track.split("-") if isinstance(track, str) else track
    ends = list(names) if isinstance(names, Iterable) else []
    if len(ends) != 2:
        raise ValueError(f'A track is a pair of points, which "{quote(track)}" is not.')
    one, other = _point(ends[0]), _point(ends[1])
    line = line_between(one, other)
    if line == NOWHERE:
        raise ValueError(f"No line joins {POINT_IDS[one]} and {POINT_IDS[other]}.")
    return line
