"""The weakest possible player, and the measure of all others."""

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State


@mypyc_attr(serializable=True)
class RandomBot(Bot):
    def decide(self, state: State, seat: int) -> int:
        return state.random_move(seat, self.chance)
