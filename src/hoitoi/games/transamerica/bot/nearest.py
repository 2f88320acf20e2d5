"""Starts on its middle city, and always heads for the nearest one that it has not reached."""

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.transamerica.rules.board import COSTS, prices_with
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import Position
from hoitoi.games.transamerica.rules.steiner import ShortestPaths


@mypyc_attr(serializable=True)
class Nearest(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        railway, hand = state.railway, state.hands[seat]
        paths, prices = ShortestPaths(), prices_with(railway.tracks)
        paths.start_at(hand[len(hand) // 2] if state.placing else railway.markers[seat], 0)
        paths.spread(prices, [])
        if state.placing:
            free = [point for point in paths.settled if railway.is_free(point)]
            return START + free[0]
        # With one point left and a double line ahead, it turns to the next nearest city.
        for city in sorted(hand, key=paths.costs.__getitem__):
            path: list[int] = []
            paths.trace(city, prices, path)
            if path and COSTS[path[-1]] <= state.budget:
                return path[-1]
        return STOP
