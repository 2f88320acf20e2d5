"""The map. Points and lines are numbered from 0; a city's card is the number of its point."""

import re
import unicodedata
from typing import Final

from hoitoi.core.data import read_csv

_POINT_ROWS: Final = read_csv("hoitoi.games.transamerica", "points.csv")
# Single lines come first. The legal moves are in this order, so seeded games depend on it.
_LINE_ROWS: Final = sorted(
    read_csv("hoitoi.games.transamerica", "lines.csv"), key=lambda row: row["cost"]
)

POINTS: Final = 188
LINES: Final = 509
FIRST_DOUBLE: Final = 400
NOWHERE: Final = -1

POINT_IDS: Final = [row["id"] for row in _POINT_ROWS]
POINT_NUMBERS: Final = {id: point for point, id in enumerate(POINT_IDS)}
LINE_IDS: Final = [f"{row['a']}-{row['b']}" for row in _LINE_ROWS]
LINE_NUMBERS: Final = {id: line for line, id in enumerate(LINE_IDS)}
ENDS: Final = [(POINT_NUMBERS[row["a"]], POINT_NUMBERS[row["b"]]) for row in _LINE_ROWS]
COSTS: Final = [int(row["cost"]) for row in _LINE_ROWS]
_PRICES: Final = bytes(COSTS)


def _exits() -> list[list[tuple[int, int]]]:
    exits: list[list[tuple[int, int]]] = [[] for _ in range(POINTS)]
    for line, (one, other) in enumerate(ENDS):
        exits[one].append((line, other))
        exits[other].append((line, one))
    return exits


# Each point's lines in rising order, with the points that they lead to.
EXITS: Final = _exits()
# The points alone, as bytes, which compiled code reads several times faster than lists.
NEIGHBOURS: Final = [bytes([end for _, end in exits]) for exits in EXITS]


def _decks(players: int) -> list[list[int]]:
    return [
        [
            point
            for point, row in enumerate(_POINT_ROWS)
            if row["region"] == region and int(row["least_players"]) <= players
        ]
        for region in ("green", "blue", "yellow", "red", "orange")
    ]


ALL_DECKS: Final = _decks(4)
SMALL_TABLE_DECKS: Final = _decks(3)
IS_CITY: Final = [row["city"] != "" for row in _POINT_ROWS]


def _plain(name: str) -> str:
    return re.sub(r"[\s._]", "", unicodedata.normalize("NFKC", name).lower())


_BY_NAME: Final = {
    _plain(name): point
    for point, row in enumerate(_POINT_ROWS)
    for name in (row["id"], row["city"])
    if name
}


def point_named(name: str) -> int:
    """By id or English city name, in any letter case and spacing; else `NOWHERE`."""
    return _BY_NAME.get(_plain(name), NOWHERE)


def line_between(one: int, other: int) -> int:
    """`NOWHERE` unless the points are neighbours."""
    for line, end in EXITS[one]:
        if end == other:
            return line
    return NOWHERE


def nearest_city(point: int) -> int:
    """The city the fewest lines away, by which people are told where something is."""
    around = [point]
    for each in around:
        if IS_CITY[each]:
            break
        around.extend([end for _, end in EXITS[each] if end not in around])
    return each


def point_ids(points: list[int]) -> list[str]:
    return [POINT_IDS[point] for point in points]


def line_ids(lines: list[int]) -> list[str]:
    return [LINE_IDS[line] for line in lines]


def prices_with(laid: list[int]) -> bytearray:
    """What each line costs while the `laid` ones are free."""
    prices = bytearray(_PRICES)
    for line in laid:
        prices[line] = 0
    return prices


def cost_of(lines: list[int]) -> int:
    return sum([COSTS[line] for line in lines])
