"""What a turn can go for: a character, or as many dice as it can get of one face."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, set_of
from hoitoi.games.court.rules.actions import ROLL, kind_of
from hoitoi.games.court.rules.characters import (
    ALCHEMIST,
    ASTRONOMER,
    BISHOP,
    CAST,
    LABORER,
    MAGICIAN,
    MAID,
    MERCHANT,
    NOBLEMAN,
    NOBLEWOMAN,
    PAWNBROKER,
    PHILOSOPHER,
)
from hoitoi.games.court.rules.dice import MOST_DICE, Dice, die, overlap, rank, showing
from hoitoi.games.court.rules.powers import ROLLERS

LIKE_DICE: Final = CAST  # plus the face
SUMS: Final = set_of([LABORER, MERCHANT, PAWNBROKER])
PARITIES: Final = set_of([MAID, PHILOSOPHER])
RUNS: Final = set_of([MAGICIAN, ALCHEMIST])
GROUPS: Final = set_of([ASTRONOMER, NOBLEWOMAN, BISHOP, NOBLEMAN])
SHAPES: Final = SUMS | PARITIES | RUNS | GROUPS  # the other characters want like dice, or nothing

AIM_AT: Final = 50  # a choice is a move, and above it the aim that holds until the next roll

ODD: Final = 0o01_00_01_00_01  # one die of each; a face has two octal digits
LOW_RUN: Final = 0o01_01_01_01_01
LONG_RUN: Final = 0o01_01_01_01_01_01


def with_aim(move: i64, aim: i64) -> int:
    return move | aim << AIM_AT


def move_of(choice: i64) -> int:
    return choice & ((1 << AIM_AT) - 1)


def aim_of(choice: i64) -> i64:
    """0 for none."""
    return choice >> AIM_AT


def is_roll(move: i64) -> bool:
    return kind_of(move) == ROLL or has(ROLLERS, kind_of(move))


def is_endless(aim: i64) -> bool:
    """Whether it wants every die, and not just some."""
    return aim > LIKE_DICE or has(PARITIES, aim)


def least_sum(aim: i64) -> i64:
    return 15 if aim == LABORER else 20 if aim == MERCHANT else 30


def wanted(aim: i64, kept: Dice, others: Dice) -> Dice:
    """What to add to the kept dice, making the most of the others. Not for a sum."""
    if aim > LIKE_DICE:
        return MOST_DICE * die(aim - LIKE_DICE)
    if has(PARITIES, aim):
        odd: Dice = MOST_DICE * ODD
        return odd if aim == MAID else odd << 6
    goal = _run(aim, kept + others) if has(RUNS, aim) else _groups(aim, kept, others)
    return goal - overlap(goal, kept)


def _run(aim: i64, dice: Dice) -> Dice:
    if aim == ALCHEMIST:
        return LONG_RUN
    return LOW_RUN if showing(dice, 1) and not showing(dice, 6) else LOW_RUN << 6


def _groups(aim: i64, kept: Dice, others: Dice) -> Dice:
    goal = _group(3 if aim in (NOBLEWOMAN, NOBLEMAN) else 2, 0, kept, others)
    goal += _group(3 if aim == NOBLEMAN else 2, goal, kept, others)
    return goal + _group(2, goal, kept, others) if aim == BISHOP else goal


def _group(each: i64, taken: Dice, kept: Dice, others: Dice) -> Dice:
    """The most complete group among the dice not yet taken; of two, that with more kept."""
    best: i64 = 6
    most: i64 = -1
    for face in range(i64(1), i64(7)):
        sure = max(0, showing(kept, face) - showing(taken, face))
        found = max(0, showing(kept + others, face) - showing(taken, face))
        fit = 4 * min(found, each) + min(sure, each)
        if fit >= most:
            best, most = face, fit
    return each * die(best)


def likeliest_face(dice: Dice) -> i64:
    return LIKE_DICE + rank(dice)[1]
