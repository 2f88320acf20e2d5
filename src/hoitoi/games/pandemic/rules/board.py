"""The map. A city is its row in board.csv, and a set of cities is a bit for each."""

from typing import Final, Literal

from hoitoi.core.bits import set_of
from hoitoi.core.data import read_csv

Colour = Literal["blue", "yellow", "black", "red"]

CITIES: Final = 48
COLOURS: Final = 4
PER_COLOUR: Final = 12  # the rows go colour by colour
EVERY_CITY: Final = (1 << CITIES) - 1

_ROWS: Final = read_csv("hoitoi.games.pandemic", "board.csv")
CITY_NAMES: Final = [row["id"] for row in _ROWS]
COLOUR_NAMES: Final[list[Colour]] = ["blue", "yellow", "black", "red"]
COLOURS_NAMED: Final[dict[str, int]] = {name: colour for colour, name in enumerate(COLOUR_NAMES)}
COLOUR_OF: Final = [COLOURS_NAMED[row["colour"]] for row in _ROWS]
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
