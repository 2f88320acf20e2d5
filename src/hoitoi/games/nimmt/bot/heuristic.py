"""The bot named `heuristic`, which follows the policy."""

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.nimmt.bot.policy import cheapest_move
from hoitoi.games.nimmt.rules.position import Position


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        return cheapest_move(state, seat)
