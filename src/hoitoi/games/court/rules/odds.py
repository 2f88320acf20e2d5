"""The exact chance of meeting one cost with best play, by dynamic programming.

Dice are rolled and kept one at a time, so a position leads to few others. Within a roll, powers
come before keeps: keeping first gains nothing, unless it shows the Astronomer a new face.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, members, size_of
from hoitoi.games.court.rules.actions import named
from hoitoi.games.court.rules.characters import ASTRONOMER, Characters
from hoitoi.games.court.rules.costs import Cost
from hoitoi.games.court.rules.dice import Dice, die, hash_key, one_of_each, showing, size
from hoitoi.games.court.rules.errors import OutOfSteps
from hoitoi.games.court.rules.powers import BRINGERS, FACE_BLIND, list_uses, put_down

UNKNOWN: Final = -1.0
ENDLESS: Final = 1 << 60


class Stage:
    """All of a position but the faces of its active dice."""

    def __init__(self, kept: Dice, shown: Dice, count: i64, ready: Characters) -> None:
        self.kept = kept  # as the cost simplifies them
        self.shown = shown  # a die of each face that the Astronomer could copy
        self.count = count  # of active dice
        self.ready = ready
        self.powers = members(ready)
        self.settled = UNKNOWN  # 0 or 1 when nothing that follows can matter
        self.if_rolled = UNKNOWN
        self.after_keeping: list[Stage | None] = [None] * 7
        self.after_using: list[Stage | None] = [None] * len(self.powers)
        # By active dice: with all choices open, and with only keeps and the roll left.
        self.open: dict[int, float] = {}
        self.closing: dict[int, float] = {}


class Odds:
    def __init__(self, cost: Cost) -> None:
        self.cost = cost
        self.spares_spoil = cost.spares_spoil()
        self.steps_left: i64 = ENDLESS  # a step is one look at a position, new or known
        self.stages: dict[tuple[int, int, int, int], Stage] = {}

    def chance(
        self, kept: Dice, active: Dice, unrolled: i64, ready: Characters, may_roll: bool
    ) -> float:
        """`unrolled` further active dice are in the air."""
        stage = self._stage(kept, one_of_each(kept), size(active) + unrolled, ready)
        return self._best(stage, active, may_roll)

    def _stage(self, kept: Dice, shown: Dice, count: i64, ready: Characters) -> Stage:
        to_come = count + size_of(ready & BRINGERS) if count else 0
        missing = self.cost.missing(kept)
        if missing > to_come or (missing == 0 and not (self.spares_spoil and count)):
            return LOST if missing else WON
        kept = self.cost.simplified(kept, to_come)
        if not has(ready, ASTRONOMER):
            shown = 0
        key: tuple[int, int, int, int] = (kept, shown, count, ready)
        stage = self.stages.get(key)
        if stage is None:
            stage = self.stages[key] = Stage(kept, shown, count, ready)
        return stage

    def _step(self) -> None:
        self.steps_left -= 1
        if self.steps_left < 0:
            raise OutOfSteps

    def _best(self, stage: Stage, active: Dice, may_roll: bool) -> float:
        if stage.settled >= 0:
            return stage.settled
        self._step()
        key = hash_key(2 * active + (1 if may_roll else 0))
        known = stage.open.get(key)
        if known is not None:
            return known
        if not self.spares_spoil and self.cost.missing(stage.kept + active) == 0:
            best = 1.0
        elif size(active) < stage.count:
            best = 0.0
            for face in range(1, 7):
                best += self._best(stage, active + die(face), may_roll)
            best /= 6
        else:
            best = self._best_power(stage, active, may_roll)
            if best < 1:
                best = max(best, self._best_keep(stage, active, True))
            if best < 1 and may_roll:
                best = max(best, self._roll(stage))
        stage.open[key] = best
        return best

    def _best_power(self, stage: Stage, active: Dice, may_roll: bool) -> float:
        best = 0.0
        for index in range(len(stage.powers)):
            character: i64 = stage.powers[index]
            after = stage.after_using[index]
            if after is None:
                count = stage.count + (1 if has(BRINGERS, character) else 0)
                after = self._stage(stage.kept, stage.shown, count, stage.ready - bit(character))
                stage.after_using[index] = after
            for use in list_uses(character, active, stage.shown):
                changed = active - named(use) + put_down(use)
                best = max(best, self._best(after, changed, may_roll))
                if best == 1:
                    return best
        return best

    def _best_keep(self, stage: Stage, active: Dice, is_first: bool) -> float:
        best = 0.0
        for face in range(1, 7):
            if not showing(active, face):
                continue
            after = stage.after_keeping[face]
            if after is None:
                shown = stage.shown | die(face)
                after = self._stage(stage.kept + die(face), shown, stage.count - 1, stage.ready)
                stage.after_keeping[face] = after
            if is_first and after.shown & ~stage.shown:
                best = max(best, self._best(after, active - die(face), True))
            else:
                best = max(best, self._keep_on_or_roll(after, active - die(face)))
        return best

    def _keep_on_or_roll(self, stage: Stage, active: Dice) -> float:
        if stage.settled >= 0:
            return stage.settled
        self._step()
        key = hash_key(active)
        known = stage.closing.get(key)
        if known is not None:
            return known
        best = max(self._roll(stage), self._best_keep(stage, active, False))
        stage.closing[key] = best
        return best

    def _roll(self, stage: Stage) -> float:
        if stage.if_rolled < 0:
            same = stage
            if self.cost.ignores_faces() and not stage.ready & ~FACE_BLIND:
                same = self._renamed(stage)
            stage.if_rolled = self._best(same, 0, False)
        return stage.if_rolled

    def _renamed(self, stage: Stage) -> Stage:
        """The same stage with its faces in one fixed order, which hundreds of others share."""
        piles = [(showing(stage.kept, face), showing(stage.shown, face)) for face in range(1, 7)]
        kept: Dice = 0
        shown: Dice = 0
        for kept_here, shown_here in sorted(piles):
            kept, shown = kept * 64 + kept_here, shown * 64 + shown_here
        return self._stage(kept, shown, stage.count, stage.ready)


def _settled(chance: float) -> Stage:
    stage = Stage(0, 0, 0, 0)
    stage.settled = chance
    return stage


LOST: Final = _settled(0.0)
WON: Final = _settled(1.0)
