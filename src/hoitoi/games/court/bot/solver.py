"""The end of a turn, once few dice are left, worked out exactly for the best purchase on average.

`rules/odds.py` does the like for a single cost, and so can skip most of what this looks at.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, has, members, set_of, size_of
from hoitoi.core.picklable import Picklable
from hoitoi.games.court.bot.purchases import Purchases
from hoitoi.games.court.bot.quick_turn import QuickTurn
from hoitoi.games.court.rules.actions import KEEP, ROLL, kind_of, named
from hoitoi.games.court.rules.characters import ALCHEMIST, ASTRONOMER, MERCHANT, QUEEN, Characters
from hoitoi.games.court.rules.dice import Dice, die, hash_key, showing, size
from hoitoi.games.court.rules.powers import BRINGERS, ROLLERS, list_uses, put_down

LONGEST_REACH: Final = 5  # dice and powers; each one more takes three times as long
MANY_USES: Final = set_of([MERCHANT, ALCHEMIST, QUEEN])  # these count twice
UNKNOWN: Final = -1.0


def _rolls(count: int) -> list[tuple[int, float]]:
    ways = {0: 1}
    for _ in range(count):
        before, ways = ways, {}
        for dice, often in before.items():
            for face in range(1, 7):
                ways[dice + die(face)] = ways.get(dice + die(face), 0) + often
    every = sum(ways.values())
    return [(dice, often / every) for dice, often in ways.items()]


ROLLS: Final = [_rolls(count) for count in range(LONGEST_REACH + 1)]


@final
@mypyc_attr(serializable=True)
class Step(Picklable):
    """The kept dice and the ready powers, which also settle how many dice are active."""

    def __init__(self, kept: Dice, ready: Characters) -> None:
        self.kept = kept
        self.ready = ready
        self.powers = members(ready)
        self.if_rolled = UNKNOWN
        self.after_keeping: list[Step | None] = [None] * 7
        self.after_using: list[Step | None] = [None] * len(self.powers)
        self.with_powers: dict[int, float] = {}
        self.by_keeping: dict[int, float] = {}


@final
@mypyc_attr(serializable=True)
class Solver(Picklable):
    """For one turn. It remembers what it has worked out, so later playouts are quick."""

    def __init__(self, purchases: Purchases, reach: i64) -> None:
        self.purchases = purchases
        self.reach = reach
        self.steps: dict[int, Step] = {}

    def reaches(self, turn: QuickTurn) -> bool:
        work = size(turn.active) + size_of(turn.ready) + size_of(turn.ready & MANY_USES)
        return work <= self.reach or not turn.active

    def worth(self, turn: QuickTurn) -> float:
        return self._best(self._step(turn.kept, turn.ready), turn.active, turn.may_roll)

    def rated(self, turn: QuickTurn) -> list[tuple[float, int]]:
        """Every move, the best first. Of two as good, the first is the plainer."""
        keeps = sorted(list_uses(KEEP, turn.active, turn.kept), key=_dice_named, reverse=True)
        moves = keeps[:1]
        for character in members(turn.ready & BRINGERS):
            moves += list_uses(character, turn.active, turn.kept)
        moves += [ROLL, *keeps[1:]] if turn.may_roll else keeps[1:]
        for character in members(turn.ready & ~BRINGERS):
            moves += list_uses(character, turn.active, turn.kept)
        worths = [round(self.worth_after(turn, move), 12) for move in moves]
        order = sorted(range(len(moves)), key=worths.__getitem__, reverse=True)
        return [(worths[index], moves[index]) for index in order]

    def worth_after(self, turn: QuickTurn, move: i64) -> float:
        kind, old = kind_of(move), named(move)
        if kind == KEEP:
            return self._best(self._step(turn.kept + old, turn.ready), turn.active - old, True)
        if kind == ROLL:
            return self._roll(self._step(turn.kept, turn.ready), size(turn.active))
        after = self._step(turn.kept, turn.ready - bit(kind))
        return self._use(after, turn.active, move, turn.may_roll)

    def _step(self, kept: Dice, ready: Characters) -> Step:
        key = hash_key(kept << 20 | ready)
        step = self.steps.get(key)
        if step is None:
            step = self.steps[key] = Step(kept, ready)
        return step

    def _best(self, step: Step, active: Dice, may_roll: bool) -> float:
        if not active or not step.ready:
            return self._keep_or_roll(step, active, may_roll)
        key = hash_key(2 * active + (1 if may_roll else 0))
        known = step.with_powers.get(key)
        if known is not None:
            return known
        best = self._keep_or_roll(step, active, may_roll)
        for index, character in enumerate(step.powers):
            after = step.after_using[index]
            if after is None:
                after = step.after_using[index] = self._step(step.kept, step.ready - bit(character))
            for use in list_uses(character, active, step.kept):
                best = max(best, self._use(after, active, use, may_roll))
        step.with_powers[key] = best
        return best

    def _use(self, after: Step, active: Dice, use: i64, may_roll: bool) -> float:
        if has(ROLLERS, kind_of(use)):
            return self._average(after, active - named(use), size(named(use)), may_roll)
        return self._best(after, active - named(use) + put_down(use), may_roll)

    def _keep_or_roll(self, step: Step, active: Dice, may_roll: bool) -> float:
        if not active:
            return self.purchases.of_result(step.kept)
        key = hash_key(active)
        known = step.by_keeping.get(key)
        best = self._keep_one(step, active) if known is None else known
        if known is None:
            step.by_keeping[key] = best
        return max(best, self._roll(step, size(active))) if may_roll else best

    def _keep_one(self, step: Step, active: Dice) -> float:
        """Powers may as well come before keeps, unless a keep shows the Astronomer a new face."""
        best = 0.0
        for face in range(i64(1), i64(7)):
            if showing(active, face):
                after = step.after_keeping[face]
                if after is None:
                    after = step.after_keeping[face] = self._step(step.kept + die(face), step.ready)
                if has(step.ready, ASTRONOMER) and not showing(step.kept, face):
                    best = max(best, self._best(after, active - die(face), True))
                else:
                    best = max(best, self._keep_or_roll(after, active - die(face), True))
        return best

    def _roll(self, step: Step, count: i64) -> float:
        if step.if_rolled == UNKNOWN:
            step.if_rolled = self._average(step, 0, count, False)
        return step.if_rolled

    def _average(self, step: Step, lying: Dice, rolled: i64, may_roll: bool) -> float:
        total = 0.0
        for dice, chance in ROLLS[rolled]:
            total += chance * self._best(step, lying + dice, may_roll)
        return total


def _dice_named(move: int) -> int:
    return size(named(move))
