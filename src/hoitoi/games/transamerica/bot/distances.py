"""Distances on the empty board. Here a city is known by its place in `CITIES`."""

from typing import Final

from hoitoi.games.transamerica.rules.board import ALL_DECKS, POINTS, prices_with
from hoitoi.games.transamerica.rules.steiner import ShortestPaths

CITIES: Final = [point for deck in ALL_DECKS for point in deck]
CITY_COUNT: Final = 35
NO_CITY: Final = -1
CITY_AT: Final = [CITIES.index(point) if point in CITIES else NO_CITY for point in range(POINTS)]


def _distances_from(point: int) -> bytes:
    paths = ShortestPaths()
    paths.start_at(point, 0)
    paths.spread(prices_with([]), [])
    return bytes(paths.costs)


TO_POINTS: Final = [_distances_from(point) for point in range(POINTS)]
TO_CITIES: Final = [bytes([row[city] for city in CITIES]) for row in TO_POINTS]
# The mean distance to a city, in quarters: the remoter a point, the fewer pass by it.
REMOTENESS: Final = bytes([4 * sum(row) // CITY_COUNT for row in TO_CITIES])
