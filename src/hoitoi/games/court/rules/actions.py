"""Moves as action ints.

From its lowest bit, an action holds its kind (a character, whose power it uses, or one of the four
below), a subject (the character to buy, or up to three new faces), and the active dice it names.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.court.rules.dice import Dice, die, lowest

ROLL: Final = 20
KEEP: Final = 21
BUY: Final = 22
PASS: Final = 23

SUBJECT_AT: Final = 5
DICE_AT: Final = 14
END: Final = 1 << 50
MOST_NEW: Final = 3


def naming(kind: i64, dice: Dice) -> i64:
    return kind | dice << DICE_AT


def buying(character: i64) -> i64:
    return BUY | character << SUBJECT_AT


def turning(character: i64, old: Dice, new: Dice) -> i64:
    digits: i64 = 0
    while new:
        digits = digits * 8 + lowest(new)
        new -= die(lowest(new))
    return naming(character, old) | digits << SUBJECT_AT


def kind_of(action: i64) -> i64:
    return action & 31


def subject_of(action: i64) -> i64:
    return (action >> SUBJECT_AT) & 511


def named(action: i64) -> Dice:
    return action >> DICE_AT


def new_faces(action: i64) -> Dice:
    digits = subject_of(action)
    new: Dice = 0
    while digits:
        if digits & 7:
            new += die(digits & 7)
        digits >>= 3
    return new
