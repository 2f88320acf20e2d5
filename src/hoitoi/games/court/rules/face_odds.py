"""The chance of gathering like dice by going for one face alone, and the move that does it.

It is the exact chance of a simpler way to play, and so a lower bound of the true one. That way
only tells hits from misses, which keeps it cheap with any number of dice and powers. It has no use
for the Philosopher or the Alchemist, and raises dice with one character a roll.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, members, size_of
from hoitoi.games.court.rules.actions import KEEP, ROLL, naming, turning
from hoitoi.games.court.rules.characters import (
    ASTRONOMER,
    FOOL,
    MAGICIAN,
    MAID,
    MERCHANT,
    NOBLEMAN,
    NOBLEWOMAN,
    QUEEN,
    Characters,
)
from hoitoi.games.court.rules.dice import MOST_DICE, Dice, die, faces_of, showing, size, up_to
from hoitoi.games.court.rules.powers import BRINGER_OF, BRINGERS, step_of

# What is left of a player's powers, as a sum of these. The first three come up to three times.
Tools = i64
SURE: Final = 1  # brings a hit
WILD: Final = 4  # turns a miss into a hit
RAISE: Final = 16  # turns the misses of one face into hits
NUDGE: Final = 64  # the Maid, once for each face that she can raise to a hit
AGAIN: Final = 256  # the Fool
ALL_AGAIN: Final = 512  # the Merchant
SPARE: Final = 1024  # brings a miss, to roll or to keep in place of another

# Besides a tool, the next step can be one of these.
ROLL_ON: Final = 0
KEEP_MISS: Final = -1


def _count(tools: Tools, tool: Tools) -> i64:
    return tools // tool & 3


def _tools(face: i64, ready: Characters, can_copy: bool) -> Tools:
    sure = ready & (bit(QUEEN) | bit(BRINGER_OF[face]))
    tools = SURE * size_of(sure) + SPARE * size_of(ready & BRINGERS & ~sure)
    tools += WILD * size_of(ready & (bit(MAGICIAN) | (bit(ASTRONOMER) if can_copy else 0)))
    tools += RAISE if has(ready, NOBLEWOMAN) and face > 1 else 0
    tools += RAISE if has(ready, NOBLEMAN) and face > 2 else 0
    tools += NUDGE * min(face - 1, 3) if has(ready, MAID) else 0
    return tools + (AGAIN if has(ready, FOOL) else 0) + (ALL_AGAIN if has(ready, MERCHANT) else 0)


def _binomial(sides: int, good: int) -> list[list[float]]:
    """[n][k]: the chance that k of n dice show one of `good` sides."""
    rows, hit = [[1.0]], good / sides
    for _ in range(MOST_DICE):
        pairs = zip([*rows[-1], 0.0], [0.0, *rows[-1]], strict=True)
        rows.append([same * (1 - hit) + fewer * hit for same, fewer in pairs])
    return rows


HITS: Final = _binomial(6, 1)
NEAR_MISSES: Final = [_binomial(5, faces) for faces in range(4)]

MOST_REMEMBERED: Final = 400_000
_CHANCES: Final[dict[int, float]] = {}


def _chance(need: i64, misses: i64, tools: Tools, may_roll: bool) -> float:
    """With all hits kept, `need` more wanted, and `misses` active."""
    if need <= _count(tools, SURE) + min(_count(tools, WILD), misses + tools // SPARE):
        return 1.0
    if need > _count(tools, SURE) + misses + tools // SPARE:
        return 0.0
    key: int = ((tools * 64 + need) * 64 + misses) * 2 + (1 if may_roll else 0)
    known = _CHANCES.get(key)
    if known is not None:
        return known
    if len(_CHANCES) > MOST_REMEMBERED:
        _CHANCES.clear()
    best = _CHANCES[key] = _best_step(need, misses, tools, may_roll)[0]
    return best


def _best_step(need: i64, misses: i64, tools: Tools, may_roll: bool) -> tuple[float, int]:
    steps: list[tuple[float, int]] = []
    if _count(tools, SURE):
        steps.append((_chance(need - 1, misses, tools - SURE, True), SURE))
    if tools >= SPARE:
        steps.append((_chance(need, misses + 1, tools - SPARE, may_roll), SPARE))
    if misses:
        if _count(tools, WILD):
            steps.append((_chance(need - 1, misses - 1, tools - WILD, True), WILD))
        if may_roll:
            steps.append((_rolling(need, misses, 0, tools, False), ROLL_ON))
        if tools & ALL_AGAIN:
            steps.append((_rolling(need, misses, 0, tools - ALL_AGAIN, may_roll), ALL_AGAIN))
        if tools & AGAIN:
            steps.append((_rolling(need, 1, misses - 1, tools - AGAIN, may_roll), AGAIN))
        steps.append((_chance(need, misses - 1, tools, True), KEEP_MISS))
    best = (-1.0, KEEP_MISS)
    for step in steps:
        if step[0] > best[0]:
            best = step
    return best


def _rolling(need: i64, dice: i64, others: i64, tools: Tools, may_roll: bool) -> float:
    """Rolling `dice`, while `others` stay misses."""
    total, chances = 0.0, HITS[dice]
    for hits in range(dice + 1):
        rest = dice - hits
        total += chances[hits] * _raising(need - hits, rest, others, tools, may_roll or hits > 0)
    return min(total, 1.0)


def _raising(need: i64, fresh: i64, others: i64, tools: Tools, may_roll: bool) -> float:
    """With the chance that some of the `fresh` misses can be raised to hits."""
    misses = fresh + others
    plain = _chance(need, misses, tools, may_roll)
    if plain == 1 or not fresh:
        return plain
    gain = 0.0
    if _count(tools, RAISE):
        chances = NEAR_MISSES[1][fresh]
        for near in range(1, fresh + 1):
            raised = _chance(need - near, misses - near, tools - RAISE, True)
            gain += chances[near] * max(raised - plain, 0.0)
    elif faces := _count(tools, NUDGE):
        nudged = _chance(need - 1, misses - 1, tools - NUDGE * faces, True)
        gain = (1 - NEAR_MISSES[faces][fresh][0]) * max(nudged - plain, 0.0)
    return plain + gain


class FaceOdds:
    """One face, from a position in which all active dice have been rolled."""

    def __init__(
        self, face: i64, kept: Dice, active: Dice, ready: Characters, may_roll: bool
    ) -> None:
        self.face = face
        self.active = active
        self.ready = ready
        self.hits = showing(active, face)
        self.have = showing(kept, face) + self.hits
        self.misses = size(active) - self.hits
        self.may_roll = may_roll or self.hits > 0
        self.tools = _tools(face, ready, self.have > 0)

    def chance(self, count: i64) -> float:
        """Of ending with `count` dice of the face."""
        return self._best_raise(count)[0]

    def move(self, count: i64) -> int:
        """Once no hit is active, nor `count` yet reached."""
        face = self.face
        if use := self._best_raise(count)[1]:
            return use
        step = _best_step(count - self.have, self.misses, self.tools, self.may_roll)[1]
        miss = die(faces_of(self.active)[-1])  # no character can raise the highest to a lower hit
        if step == SURE:
            plain = BRINGER_OF[face]
            return plain if has(self.ready, plain) else turning(QUEEN, 0, die(face))
        if step == SPARE:
            return members(self.ready & BRINGERS & ~bit(QUEEN) & ~bit(BRINGER_OF[face]))[-1]
        if step == WILD:
            copies = has(self.ready, ASTRONOMER) and self.have > 0
            return turning(ASTRONOMER if copies else MAGICIAN, miss, die(face))
        if step == ALL_AGAIN:
            return naming(MERCHANT, self.active)
        return ROLL if step == ROLL_ON else naming(FOOL if step == AGAIN else KEEP, miss)

    def _best_raise(self, count: i64) -> tuple[float, int]:
        """The chance, and the raise of dice now showing that gives it, if one does."""
        face, need = self.face, count - self.have
        best = (_chance(need, self.misses, self.tools, self.may_roll), 0)
        if best[0] == 1 or not self.tools & 3 * (RAISE + NUDGE):
            return best
        for raiser in (NOBLEWOMAN, NOBLEMAN, MAID):
            if has(self.ready, raiser) and (old := self._raisable(raiser)):
                after = self.active + size(old) * die(face) - old
                ready = self.ready - bit(raiser)
                kept = (self.have - self.hits) * die(face)
                chance = FaceOdds(face, kept, after, ready, True).chance(count)
                if chance > best[0]:
                    best = (chance, turning(raiser, old, die(face) if raiser == MAID else 0))
        return best

    def _raisable(self, raiser: i64) -> Dice:
        if raiser == MAID:
            near = up_to(self.active, self.face - 1) - up_to(self.active, max(self.face - 4, 0))
            return die(faces_of(near)[0]) if near else 0
        below = self.face - step_of(raiser)
        return showing(self.active, below) * die(below) if below > 0 else 0
