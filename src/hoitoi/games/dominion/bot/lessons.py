"""The set-ups that the network is trained on. One that is listed more often is played more."""

from typing import Any, Final

from hoitoi.games.dominion.rules.cards import DRAWN

EVERY_SET: Final = list(DRAWN)
MIXES: Final[list[dict[str, Any]]] = [
    *[{}] * 7,
    {"edition": "both"},
    *[{"sets": EVERY_SET}] * 5,
    *[{"sets": [name]} for name in EVERY_SET[1:]],
]
SEATS: Final[list[int]] = [*[2] * 20, 3, 3, 3, 4, 4, 4, 5, 6]

LESSONS: Final[list[dict[str, Any]]] = [
    {"players": players, **mix} for players in SEATS for mix in MIXES
]
