"""The search plays out the round, and rates the totals that it leaves."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.guide import Guide
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.nimmt.bot.beliefs import guess_picks
from hoitoi.games.nimmt.bot.policy import cheapest_move, costs_of
from hoitoi.games.nimmt.bot.reasons import reason_for
from hoitoi.games.nimmt.bot.value import value_of
from hoitoi.games.nimmt.rules.position import Position

MOST_CHOICES: Final = 12  # a draft offers up to 104 cards


@mypyc_attr(serializable=True)
class NimmtGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state

    def choices(self) -> list[int]:
        moves = self.position.moves(self.seat)
        ranked = sorted(zip(costs_of(self.position, self.seat, moves), moves, strict=True))
        return [move for _, move in ranked[:MOST_CHOICES]]

    def world(self, seed: int) -> State:
        world = super().world(seed)
        assert isinstance(world, Position)
        guess_picks(world, self.seat)
        return world

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        while len(world.sheet) == len(self.position.sheet) and not world.is_over:
            world.perform(world.mover, cheapest_move(world, world.mover))
        return value_of(world, self.seat)

    def reason(self, choice: int) -> Message:
        return reason_for(self.position, choice)
