"""The twenty characters. Each is a number, and a set of them has one bit each."""

from typing import Final, Literal, TypeAlias

from mypy_extensions import i64

from hoitoi.core.bits import members, set_of
from hoitoi.games.court.rules.costs import Alike, Cost, Groups, Only, Run, Sum, TripleAndPair
from hoitoi.games.court.rules.dice import Dice, hash_key, size

Characters = i64
Name: TypeAlias = Literal[
    "fool", "charlatan", "farmer", "maid", "philosopher", "laborer", "guard", "astronomer",
    "merchant", "hunter", "pawnbroker", "noblewoman", "knight", "magician", "alchemist", "bishop",
    "nobleman", "general", "queen", "king",
]  # fmt: skip

FOOL: Final = 0
CHARLATAN: Final = 1
FARMER: Final = 2
MAID: Final = 3
PHILOSOPHER: Final = 4
LABORER: Final = 5
GUARD: Final = 6
ASTRONOMER: Final = 7
MERCHANT: Final = 8
HUNTER: Final = 9
PAWNBROKER: Final = 10
NOBLEWOMAN: Final = 11
KNIGHT: Final = 12
MAGICIAN: Final = 13
ALCHEMIST: Final = 14
BISHOP: Final = 15
NOBLEMAN: Final = 16
GENERAL: Final = 17
QUEEN: Final = 18
KING: Final = 19
CAST: Final = 20

CARDS: Final[list[tuple[Name, int, Cost]]] = [  # name, row, cost
    ("fool", 0, Cost()),
    ("charlatan", 0, Cost()),
    ("farmer", 1, Alike(2)),
    ("maid", 1, Only([1, 3, 5])),
    ("philosopher", 1, Only([2, 4, 6])),
    ("laborer", 1, Sum(15)),
    ("guard", 1, Alike(3)),
    ("astronomer", 2, Groups(2, 2)),
    ("merchant", 2, Sum(20)),
    ("hunter", 2, Alike(4)),
    ("pawnbroker", 3, Sum(30)),
    ("noblewoman", 3, TripleAndPair()),
    ("knight", 3, Alike(5)),
    ("magician", 3, Run(5)),
    ("alchemist", 4, Run(6)),
    ("bishop", 4, Groups(3, 2)),
    ("nobleman", 4, Groups(2, 3)),
    ("general", 4, Alike(6)),
    ("queen", 5, Alike(7)),  # she comes with the King
    ("king", 5, Alike(7)),
]
NAMES: Final[list[Name]] = [name for name, _, _ in CARDS]
ROWS: Final = [row for _, row, _ in CARDS]
COSTS: Final = [cost for _, _, cost in CARDS]
NUMBERS: Final[dict[str, int]] = {name: number for number, name in enumerate(NAMES)}

UNLIMITED: Final = -1
# By row, for two to five players.
COPIES: Final = [[UNLIMITED] * 4, [2, 2, 3, 4], [1, 2, 3, 3], [1, 2, 2, 3], [1, 2, 2, 3], [1] * 4]
# The ways to choose among n dice grow as n**6, so a table cannot list the moves of any number.
MOST_CHARLATANS: Final = 18


def names_of(characters: Characters) -> list[Name]:
    return [NAMES[character] for character in members(characters)]


def copies_for(players: int) -> list[int]:
    return [COPIES[row][players - 2] for row in ROWS]


LARGEST_REMEMBERED: Final = 12  # dice; there are 18,564 results of up to that many
_MET: Final[dict[int, int]] = {}


def costs_met(result: Dice) -> Characters:
    key = hash_key(result)
    known = _MET.get(key)
    if known is not None:
        return known
    met = set_of([each for each in range(CAST) if not COSTS[each].missing(result)])
    if size(result) <= LARGEST_REMEMBERED:
        _MET[key] = met
    return met
