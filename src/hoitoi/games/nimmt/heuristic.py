"""Plays the card that is least likely to cost heads now, and is soon rid of awkward ones."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.nimmt.actions import DRAFT, PLACE, PLAY, SUBJECT
from hoitoi.games.nimmt.cards import FULL_ROW, HAND, heads, nearest_rows, rows_in
from hoitoi.games.nimmt.position import Position

AVERAGE_HEADS: Final = 171 / 104
# The weights are in heads, and were tuned against random players.
SHED_EXTREMES: Final = 3.6  # the lowest and highest cards grow dangerous when kept for long
FILL_ROW: Final = 0.25  # for each card in the row: a long row endangers the others' next cards


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        return best_guess(state, seat)


def best_guess(table: Position, seat: int) -> int:
    moves = table.moves(seat)
    if len(moves) == 1:
        return moves[0]
    costs = costs_of(table, seat, moves)
    return moves[costs.index(min(costs))]


def costs_of(table: Position, seat: int, moves: list[int]) -> list[float]:
    if table.phase == PLAY:
        unseen_below = _count_unseen(table, seat)
        return [_cost_now(table, card, unseen_below) - _relief(table, card) for card in moves]
    if table.phase == DRAFT:
        return [_relief(table, move & SUBJECT) for move in moves]
    return [_cost_of_row(table, move & SUBJECT) for move in moves]


def _cost_of_row(table: Position, row: int) -> float:
    cards = table.rows[row]
    return 0.0 if table.phase == PLACE and len(cards) < FULL_ROW else float(heads(cards))


def _count_unseen(table: Position, seat: int) -> list[int]:
    """For each number, how many cards below it the others might hold."""
    seen = [False] * (table.highest + 1)
    for place in [table.hands[seat], *table.rows, *table.piles]:
        for card in place:
            seen[card] = True
    below = [0, 0]
    for card in range(1, table.highest + 1):
        below.append(below[-1] + (0 if seen[card] else 1))
    return below


def _relief(table: Position, card: int) -> float:
    from_middle = 2 * card / table.highest - 1
    return SHED_EXTREMES * from_middle * from_middle * (HAND - table.turn) / HAND


def _cost_now(table: Position, card: int, unseen_below: list[int]) -> float:
    others, unseen = table.players - 1, unseen_below[-1]
    nearest = rows_in(nearest_rows(card, table.rows, table.both_ends))
    if not nearest:
        # Whoever plays a still lower card takes a row first, and this one then follows it.
        lowest = 1.0 if table.both_ends else _exactly(0, others, unseen_below[card] / unseen)
        return lowest * min([heads(cards) for cards in table.rows])
    return min([_risk(table, card, table.rows[row], unseen_below) for row in nearest])


def _risk(table: Position, card: int, row: list[int], unseen_below: list[int]) -> float:
    """The heads expected from being the row's sixth card, were the others to play at random."""
    # Only lower cards are placed earlier: those above the row's end, or any near its left end.
    start = row[-1] if card > row[-1] else max(1, 2 * card - row[0])
    cut_in = (unseen_below[card] - unseen_below[start]) / unseen_below[-1]
    room = FULL_ROW - len(row)
    if room == 0:
        # The first card to cut in takes the row and makes it safe.
        return _exactly(0, table.players - 1, cut_in) * heads(row)
    sixth = _exactly(room, table.players - 1, cut_in)
    return sixth * (heads(row) + room * AVERAGE_HEADS) - FILL_ROW * len(row)


def _exactly(count: int, tries: int, chance: float) -> float:
    """The binomial probability, without `pow`, whose last digit differs between platforms."""
    if count > tries:
        return 0.0
    probability = 1.0
    for hit in range(count):
        probability *= chance * (tries - hit) / (hit + 1)
    for _ in range(tries - count):
        probability *= 1.0 - chance
    return probability
