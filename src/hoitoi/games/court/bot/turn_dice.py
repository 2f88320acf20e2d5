"""The mover's dice and unused powers, which are all that its tactics read."""

from typing import final

from mypy_extensions import i64

from hoitoi.core.bits import has
from hoitoi.games.court.rules.characters import Characters
from hoitoi.games.court.rules.dice import Dice, die
from hoitoi.games.court.rules.position import Position
from hoitoi.games.court.rules.powers import BRINGER_OF


@final
class TurnDice:
    def __init__(self, position: Position) -> None:
        self.kept: Dice = position.kept
        self.active: Dice = position.active
        self.ready: Characters = position.ready()
        self.may_roll = position.may_roll

    def unbrought(self) -> Dice:
        """The Queen's die has no face yet, and is not among them."""
        dice: Dice = 0
        for face in range(i64(1), i64(7)):
            if has(self.ready, BRINGER_OF[face]):
                dice += die(face)
        return dice
