"""An action is a verb, a detail and some cards, packed into one int.

The detail is a phrase's worth, the seat that a wind or moon is aimed at, or what a set names.
"""

from typing import Final, Literal, TypeAlias

from mypy_extensions import i64

from hoitoi.games.birdsong.rules.cards import Cards

PERCH: Final = 0
SING: Final = 1
CHANT: Final = 2
DANCE: Final = 3
DISCARD: Final = 4
OPEN: Final = 5  # the bird that starts the count, which the table plays by itself
FIRST_SET: Final = 6  # each special set is a verb of its own
NO_VERB: Final = -1

# A duty is the verbs that it allows.
EITHER: Final = SING | CHANT
Duty: TypeAlias = Literal["sing", "chant", "open"]
DUTIES: Final[dict[int, Duty]] = {SING: "sing", CHANT: "chant", EITHER: "open"}
DUTY_NAMED: Final = {name: duty for duty, name in DUTIES.items()}

NO_DETAIL: Final = 255
ACTIONS: Final = 1 << 62


def action_of(verb: i64, cards: Cards, detail: i64 = NO_DETAIL) -> i64:
    return cards << 13 | detail << 5 | verb


def verb_of(action: i64) -> i64:
    return action & 31


def detail_of(action: i64) -> i64:
    return (action >> 5) & 255


def cards_of(action: i64) -> Cards:
    return action >> 13
