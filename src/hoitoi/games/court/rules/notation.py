"""Moves as words: "keep 2 2 5", "maid 3 to 5", "buy hunter"."""

from typing import Final

from hoitoi.games.court.rules.actions import (
    BUY,
    END,
    MOST_NEW,
    PASS,
    buying,
    kind_of,
    named,
    naming,
    new_faces,
    subject_of,
    turning,
)
from hoitoi.games.court.rules.characters import ALCHEMIST, CAST, NAMES, NUMBERS, PHILOSOPHER, QUEEN
from hoitoi.games.court.rules.dice import MOST_DICE, Dice, faces_of, holds, pack

VERBS: Final[list[str]] = [*NAMES, "roll", "keep", "buy", "pass"]


def spell(action: int) -> str:
    if action >= END or kind_of(action) > PASS:
        return ""
    if kind_of(action) == BUY:
        return f"buy {NAMES[subject_of(action)]}" if subject_of(action) < CAST else ""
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
