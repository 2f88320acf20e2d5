"""One turn's dice and powers, light enough to be played out many thousands of times."""

from typing import final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, has
from hoitoi.core.chance import Chance
from hoitoi.core.picklable import Picklable
from hoitoi.games.court.rules.actions import KEEP, ROLL, kind_of, named
from hoitoi.games.court.rules.characters import Characters
from hoitoi.games.court.rules.dice import Dice, die, size
from hoitoi.games.court.rules.position import STARTING, Position
from hoitoi.games.court.rules.powers import BRINGER_OF, ROLLERS, put_down


@final
@mypyc_attr(serializable=True)
class QuickTurn(Picklable):
    def __init__(self, kept: Dice, active: Dice, ready: Characters, may_roll: bool) -> None:
        self.kept = kept
        self.active = active
        self.ready = ready
        self.may_roll = may_roll

    def make(self, move: i64, chance: Chance) -> bool:
        """Any move but a purchase. Tells whether dice were rolled."""
        kind, old = kind_of(move), named(move)
        if kind == KEEP:
            self.kept += old
            self.active -= old
            self.may_roll = True
            return False
        if kind == ROLL:
            self.active = _rolled(size(self.active), chance)
            self.may_roll = False
            return True
        self.ready -= bit(kind)
        rolls = has(ROLLERS, kind)
        self.active += (_rolled(size(old), chance) if rolls else put_down(move)) - old
        return rolls

    def unbrought(self) -> Dice:
        """The Queen's die has no face yet, and is not among them."""
        dice: Dice = 0
        for face in range(i64(1), i64(7)):
            if has(self.ready, BRINGER_OF[face]):
                dice += die(face)
        return dice


def turn_at(position: Position, chance: Chance) -> QuickTurn:
    """The mover's, with its first roll made if that is still to come."""
    if position.phase == STARTING:
        return QuickTurn(
            0, _rolled(position.first_roll(position.mover), chance), position.ready(), False
        )
    return QuickTurn(position.kept, position.active, position.ready(), position.may_roll)


def _rolled(count: i64, chance: Chance) -> Dice:
    dice: Dice = 0
    for _ in range(count):
        dice += die(chance.pick(6) + 1)
    return dice
