"""When two seats are out, the other two know each other's cards, and short hands can be solved."""

from typing import Final

from hoitoi.games.tichu.bot.beliefs import copy_of
from hoitoi.games.tichu.bot.policy.options import has_first_suits
from hoitoi.games.tichu.bot.policy.player import end_with_round
from hoitoi.games.tichu.rules.moves import PASS
from hoitoi.games.tichu.rules.plays import flush_starts
from hoitoi.games.tichu.rules.position import Position
from hoitoi.games.tichu.rules.refusals import moves_without_calls

MOST_CARDS: Final = 12
MOST_POSITIONS: Final = 3000  # then it gives up, and playouts decide
BEYOND: Final = 10**9


class Ending:
    """The end of the round after a move, with best play on both sides."""

    def __init__(self, table: Position, seat: int) -> None:
        self.ours, self.theirs = table.totals[table.team(seat)], table.totals[1 - table.team(seat)]
        self.goes_out = seat in table.out
        self.value = 2 * self.ours + int(self.goes_out)  # a round's points are a fixed sum


class Solver:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        self.positions = 0

    def after(self, table: Position, move: int, low: int, high: int) -> Ending | None:
        """Alpha-beta, in which `low` and `high` bound the values that still matter."""
        table = copy_of(table)
        end_with_round(table)
        moves = [move]
        while len(moves) == 1:
            table.perform(table.mover, moves[0])
            if table.is_over:
                return Ending(table, self.seat)
            moves = _moves(table)
        self.positions += 1
        best: Ending | None = None
        sign = 1 if table.mover == self.seat else -1
        for reply in moves:
            ending = self.after(table, reply, low, high)
            if ending is None or self.positions > MOST_POSITIONS:
                return None
            if best is None or sign * ending.value > sign * best.value:
                best = ending
            low, high = (max(low, best.value), high) if sign > 0 else (low, min(high, best.value))
            if low >= high:
                break
        return best


def solve(table: Position, seat: int, moves: list[int]) -> dict[int, Ending]:
    """Each move's ending; or none, if there are secrets left or too many lines."""
    cards = table.size(0) + table.size(1) + table.size(2) + table.size(3)
    if len(table.out) < 2 or cards > MOST_CARDS or seat != table.mover:
        return {}
    solver, endings = Solver(seat), {}
    for move in moves:
        ending = solver.after(table, move, -BEYOND, BEYOND)
        if ending is None:
            return {}
        endings[move] = ending
    return endings


def _moves(table: Position) -> list[int]:
    hand, moves = table.hands[table.mover], moves_without_calls(table, table.mover)
    if flush_starts(hand):
        return moves
    return [move for move in moves if move >= PASS or has_first_suits(move, hand)]
