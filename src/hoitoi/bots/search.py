"""The bot that looks ahead: in any game, with whatever guide the game lends it."""

from typing import Final, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.bots.halving import NO_DEADLINE, SEEDS, Halving
from hoitoi.core.bot import Bot
from hoitoi.core.chance import Chance
from hoitoi.core.errors import bad_options, quote
from hoitoi.core.game import Game, game_of
from hoitoi.core.guide import WAIT, Guide
from hoitoi.core.state import State

MOST_PLAYOUTS: Final = 10_000_000
QUICK: Final = "quick"
QUICK_BUDGETS_A_SECOND: Final = 20


@mypyc_attr(serializable=True)
class SearchBot(Bot):
    def __init__(self, seed: SupportsIndex | None, budget: str = "") -> None:
        super().__init__(seed)
        self.quick = budget.strip().lower() == QUICK
        self.playouts = 0  # 0 leaves the budget to the game
        self.deadline = NO_DEADLINE  # a live table sets one, on the monotonic clock
        self.searches = 0  # the decisions so far that took any playouts
        if budget and not self.quick:
            self.playouts = int(budget) if budget.isdecimal() and len(budget) < 10 else 0
            if not 1 <= self.playouts <= MOST_PLAYOUTS:
                raise bad_options("budget", value=quote(budget), most=MOST_PLAYOUTS)

    def budget(self, game: Game) -> int:
        return self.playouts or game.playouts * (1 if self.quick else QUICK_BUDGETS_A_SECOND)

    def decide(self, state: State, seat: int) -> int:
        moves = state.moves(seat)
        return moves[0] if len(moves) == 1 else self._search(state, seat)

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        move = self._search(state, seat) if state.moves(seat) else WAIT
        return None if move == WAIT else move

    def _search(self, state: State, seat: int) -> int:
        playouts = self.budget(game_of(state))
        guide = guide_for(state, seat, self.chance, playouts, False)
        halving = Halving(guide, guide.choices(), self.chance, self.deadline)
        halving.narrow(playouts, 1)
        self.searches += halving.worlds > 0
        return guide.move_of(halving.candidates[0].choice)


def guide_for(state: State, seat: int, chance: Chance, playouts: int, coaching: bool) -> Guide:
    sample = state.sample(seat, chance.pick(SEEDS))
    return (game_of(state).guide or Guide)(sample, seat, playouts, coaching)
