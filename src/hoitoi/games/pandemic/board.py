"""The map. A city is its row in board.csv, and a set of cities is a bit for each."""

import csv
from importlib import resources
from typing import Final


def _read_rows() -> list[dict[str, str]]:
    text = (resources.files("hoitoi.games.pandemic") / "board.csv").read_text("utf-8")
    return list(csv.DictReader([line for line in text.splitlines() if not line.startswith("#")]))


def set_of(members: list[int]) -> int:
    bits = 0
    for member in members:
        bits |= 1 << member
    return bits


def members_of(bits: int) -> list[int]:
    members: list[int] = []
    while bits:
        rest = bits & (bits - 1)
        members.append((bits ^ rest).bit_length() - 1)
        bits = rest
    return members


COUNTS: Final = [bits.bit_count() for bits in range(1 << 12)]


def size_of(bits: int) -> int:
    size = 0
    while bits:
        size += COUNTS[bits & 0xFFF]
        bits >>= 12
    return size


CITIES: Final = 48
COLOURS: Final = 4
PER_COLOUR: Final = 12  # the rows go colour by colour

_ROWS: Final = _read_rows()
CITY_NAMES: Final = [row["id"] for row in _ROWS]
COLOUR_NAMES: Final = [row["colour"] for row in _ROWS[::PER_COLOUR]]
COLOUR_OF: Final = [COLOUR_NAMES.index(row["colour"]) for row in _ROWS]
LINKS: Final = [[CITY_NAMES.index(name) for name in row["neighbours"].split()] for row in _ROWS]
LINKED: Final = [set_of(cities) for cities in LINKS]
ATLANTA: Final = CITY_NAMES.index("atlanta")


def _walks_from(start: int) -> list[int]:
    steps = [-1] * CITIES
    steps[start] = 0
    reached = [start]
    for city in reached:
        for other in LINKS[city]:
            if steps[other] < 0:
                steps[other] = steps[city] + 1
                reached.append(other)
    return steps


STEPS: Final = [_walks_from(city) for city in range(CITIES)]
