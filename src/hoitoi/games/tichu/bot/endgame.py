"""When two seats are out, the other two know each other's cards, and short hands can be solved."""

from typing import Final

from hoitoi.games.tichu.bot.plays import has_first_suits
from hoitoi.games.tichu.rules.moves import is_play, moves_without_calls
from hoitoi.games.tichu.rules.plays import flush_starts
from hoitoi.games.tichu.rules.position import Position, copy_of

MOST_CARDS: Final = 12
MOST_POSITIONS: Final = 3000  # then it gives up, and playouts decide
INFINITY: Final = 10**9
ANY_TOTAL: Final = -INFINITY  # as the target, it ends the game with the round


class Ending:
    """The end of the round after a move, with best play on both sides."""

    def __init__(self, position: Position, seat: int) -> None:
        self.ours, self.theirs = (
            position.totals[position.team(seat)],
            position.totals[1 - position.team(seat)],
        )
        self.goes_out = seat in position.out
        self.value = 2 * self.ours + int(self.goes_out)  # a round's points are a fixed sum


class Solver:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.positions = 0

    def after(self, position: Position, move: int, low: int, high: int) -> Ending | None:
        """Alpha-beta, in which `low` and `high` bound the values that still matter."""
        position = copy_of(position)
        position.target, position.play_on_ties = ANY_TOTAL, False  # saves dealing the next round
        moves = [move]
        while len(moves) == 1:
            position.perform(position.mover, moves[0])
            if position.is_over:
                return Ending(position, self.seat)
            moves = distinct_moves(position)
        self.positions += 1
        best: Ending | None = None
        sign = 1 if position.mover == self.seat else -1
        for reply in moves:
            ending = self.after(position, reply, low, high)
            if ending is None or self.positions > MOST_POSITIONS:
                return None
            if best is None or sign * ending.value > sign * best.value:
                best = ending
            low, high = (max(low, best.value), high) if sign > 0 else (low, min(high, best.value))
            if low >= high:
                break
        return best


def is_short_duel(position: Position, seat: int) -> bool:
    """Whether the seat is to move, with no secrets and few cards left."""
    return len(position.out) >= 2 and seat == position.mover and sum(position.sizes()) <= MOST_CARDS


def solve(position: Position, seat: int, moves: list[int]) -> dict[int, Ending]:
    """Each move's ending in a short duel; or none, if there are too many lines."""
    solver, endings = Solver(seat), {}
    for move in moves:
        ending = solver.after(position, move, -INFINITY, INFINITY)
        if ending is None:
            return {}
        endings[move] = ending
    return endings


def distinct_moves(position: Position) -> list[int]:
    hand, moves = position.hands[position.mover], moves_without_calls(position, position.mover)
    if flush_starts(hand):
        return moves
    return [move for move in moves if not is_play(move) or has_first_suits(move, hand)]
