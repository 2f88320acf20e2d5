"""Flat Monte Carlo search over sampled worlds."""

from typing import Final, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.errors import bad_options, quote
from hoitoi.core.state import State

DEFAULT_PLAYOUTS: Final = 1000
MOST_PLAYOUTS: Final = 10_000_000
SEEDS: Final = 1 << 30


@mypyc_attr(serializable=True)
class SearchBot(Bot):
    """Tries every move in the same worlds, then drops the worse half, until one is left."""

    def __init__(self, seed: SupportsIndex | None, budget: str = "") -> None:
        super().__init__(seed)
        self.playouts = DEFAULT_PLAYOUTS
        if budget:
            self.playouts = int(budget) if budget.isdecimal() and len(budget) < 10 else 0
        if not 1 <= self.playouts <= MOST_PLAYOUTS:
            raise bad_options("budget", value=quote(budget), most=MOST_PLAYOUTS)

    def decide(self, state: State, seat: int) -> int:
        moves = state.moves(seat)
        self.chance.shuffle(moves)
        del moves[max(1, self.playouts // 2) :]  # a small budget cannot try them all
        worth = dict.fromkeys(moves, 0.0)
        left = self.playouts
        while len(moves) > 1:
            halvings = (len(moves) - 1).bit_length()
            for _ in range(max(1, left // halvings // len(moves))):
                if left >= len(moves):
                    self._try_in_one_world(state, seat, moves, worth)
                    left -= len(moves)
            moves.sort(key=worth.__getitem__, reverse=True)
            del moves[(len(moves) + 1) // 2 :]
        return moves[0]

    def _try_in_one_world(
        self, state: State, seat: int, moves: list[int], worth: dict[int, float]
    ) -> None:
        world = state.sample(seat, self.chance.pick(SEEDS))
        seed = self.chance.pick(SEEDS)
        for move in moves:
            trial = world.clone()
            trial.perform(seat, move)
            worth[move] += trial.rollout(seat, seed)
