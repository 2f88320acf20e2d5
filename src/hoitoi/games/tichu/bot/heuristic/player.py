"""Plans its hand into combinations, and plays for its team."""

from typing import SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.tichu.bot.heuristic.calls import wants_grand, wants_tichu
from hoitoi.games.tichu.bot.heuristic.exchange import choose_gift
from hoitoi.games.tichu.bot.heuristic.odds import Odds
from hoitoi.games.tichu.bot.heuristic.planner import Planner
from hoitoi.games.tichu.bot.heuristic.tricks import PlayChooser
from hoitoi.games.tichu.bot.weights import HEURISTIC_WEIGHTS
from hoitoi.games.tichu.rules.cards import ACE, MAHJONG, SUITED, highest_rank, of_rank
from hoitoi.games.tichu.rules.combinations import length_of
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    DRAGON_TO,
    GRAND_NO,
    GRAND_YES,
    PASS,
    TICHU,
    choices_in_turn,
    with_wish,
)
from hoitoi.games.tichu.rules.plays import add_bombs
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    FOLLOW,
    GRAND,
    GRAND_STAKE,
    Position,
    after,
    before,
)


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def __init__(self, seed: SupportsIndex | None) -> None:
        super().__init__(seed)
        self.weights = HEURISTIC_WEIGHTS

    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        if state.phase == GRAND:
            return GRAND_YES if wants_grand(state, seat) else GRAND_NO
        if state.phase == EXCHANGE:
            return choose_gift(state, seat, self.planner(state, seat))
        if state.phase >= COLLECTING:
            return dragon_gift(state, seat) if state.dragon_is_on_top() else COLLECT
        move = self._choose(state, seat, choices_in_turn(state, seat))
        return with_wish(move, usual_wish(state, seat)) if move == MAHJONG else move

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        assert isinstance(state, Position)
        if not is_last_moment_to_bomb(state, seat):
            return None
        moves = [PASS]
        add_bombs(moves, state.hands[seat], state.top)
        move = self._choose(state, seat, moves)
        return None if move == PASS else move

    def planner(self, position: Position, seat: int) -> Planner:
        return Planner(Odds(position, seat), self.weights)

    def _choose(self, position: Position, seat: int, moves: list[int]) -> int:
        if len(moves) == 1 and moves[0] == PASS:
            return PASS
        planner = self.planner(position, seat)
        move = PlayChooser(position, seat, planner).best(moves)
        return TICHU if move != PASS and wants_tichu(position, seat, planner) else move


def is_last_moment_to_bomb(position: Position, seat: int) -> bool:
    """A bomb waits until all have passed, unless an opponent could go out on the trick first."""
    if position.phase == FOLLOW:
        is_opponent = position.team(position.mover) != position.team(seat)
        return is_opponent and position.size(position.mover) == length_of(position.top)
    return position.phase == COLLECTING


def dragon_gift(position: Position, seat: int) -> int:
    """To the opponent who is likelier to be last, and so to lose the pile."""
    following, previous = after(seat), before(seat)
    return DRAGON_TO + (
        following if position.size(following) > position.size(previous) else previous
    )


def usual_wish(position: Position, seat: int) -> int:
    """The rank that it gave the next seat, who must play it: a wish cannot then hit the partner."""
    following = after(seat)
    if position.stakes[following] == GRAND_STAKE and not position.hands[seat] & of_rank(ACE):
        return ACE
    given = position.gifts[seat][following] & SUITED & ~position.played()
    return highest_rank(given)
