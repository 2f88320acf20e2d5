"""Moves as action ints and as notation.

From its lowest bit, an action holds its kind (a character, whose power it uses, or one of the four
below), a subject (the character to buy, or up to three new faces), and the active dice it names.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.court.rules.characters import ALCHEMIST, CAST, NAMES, NUMBERS, PHILOSOPHER, QUEEN
from hoitoi.games.court.rules.dice import MOST_DICE, Dice, die, faces_of, holds, lowest, pack

ROLL: Final = 20
KEEP: Final = 21
BUY: Final = 22
PASS: Final = 23
VERBS: Final = [*NAMES, "roll", "keep", "buy", "pass"]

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


def spell(action: int) -> str | None:
    if action >= END or kind_of(action) > PASS:
        return None
    if kind_of(action) == BUY:
        return f"buy {NAMES[subject_of(action)]}" if subject_of(action) < CAST else None
    old = [str(face) for face in faces_of(named(action))]
    new = [str(face) for face in faces_of(new_faces(action))]
    return " ".join([VERBS[kind_of(action)], *old, *(["to"] if old and new else []), *new])


def read(words: list[str], active: Dice) -> int | None:
    """Also takes dice in any order, run together or joined by dashes or commas, and "all"."""
    if words[0] not in VERBS:
        return None
    kind, rest = VERBS.index(words[0]), "".join(words[1:])
    if kind == BUY:
        return buying(NUMBERS[rest]) if rest in NUMBERS else None
    if rest == "all":
        return naming(kind, active)
    first, to, second = rest.partition("to")
    old, new = _faces(first), _faces(second)
    if old is None or new is None or (to and not new):
        return None
    if kind == QUEEN and not to:
        old, new = [], old
    if kind in (PHILOSOPHER, ALCHEMIST) and holds(active, pack(old)):
        # A die that is given the face it has was not changed: one move has one action.
        for face in old.copy():
            if face in new:
                old.remove(face)
                new.remove(face)
    return turning(kind, pack(old), pack(new)) if len(new) <= MOST_NEW else None


def _faces(text: str) -> list[int] | None:
    digits = text.replace("-", "").replace(",", "")
    if len(digits) > MOST_DICE or digits.strip("123456"):
        return None
    return [int(digit) for digit in digits]
