"""Plays the card that is least likely to cost heads now, and is soon rid of awkward ones."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import members
from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.nimmt.rules.cards import HAND, heads
from hoitoi.games.nimmt.rules.moves import subject_of
from hoitoi.games.nimmt.rules.position import DRAFT, PLACE, PLAY, Position
from hoitoi.games.nimmt.rules.rows import FULL_ROW

AVERAGE_HEADS: Final = 171 / 104
# The weights are in heads, and were tuned against random players.
SHED_EXTREMES: Final = 3.6  # the lowest and highest cards grow dangerous when kept for long
FILL_ROW: Final = 0.25  # for each card in the row: a long row endangers the others' next cards


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        moves = state.moves(seat)
        if len(moves) == 1:
            return moves[0]
        costs = costs_of(state, seat, moves)
        return moves[costs.index(min(costs))]


def costs_of(position: Position, seat: int, moves: list[int]) -> list[float]:
    if position.phase == PLAY:
        unseen_below = count_unseen(position, seat)
        return [
            cost_now(position, card, unseen_below) - _awkwardness(position, card) for card in moves
        ]
    if position.phase == DRAFT:
        return [_awkwardness(position, subject_of(move)) for move in moves]
    return [_cost_of_row(position, subject_of(move)) for move in moves]


def _cost_of_row(position: Position, row: int) -> float:
    cards = position.rows[row]
    return 0.0 if position.phase == PLACE and len(cards) < FULL_ROW else float(heads(cards))


def count_unseen(position: Position, seat: int) -> list[int]:
    """For each number, how many cards below it the others might hold."""
    seen = [False] * (position.highest + 1)
    for place in [position.hands[seat], *position.rows, *position.piles]:
        for card in place:
            seen[card] = True
    below = [0, 0]
    for card in range(1, position.highest + 1):
        below.append(below[-1] + (0 if seen[card] else 1))
    return below


def _awkwardness(position: Position, card: int) -> float:
    from_middle = 2 * card / position.highest - 1
    return SHED_EXTREMES * from_middle * from_middle * (HAND - position.turn) / HAND


def cost_now(position: Position, card: int, unseen_below: list[int]) -> float:
    others, unseen = position.players - 1, unseen_below[-1]
    nearest = members(position.rows_for(card))
    if not nearest:
        # Whoever plays a still lower card takes a row first, and this one then follows it.
        lowest = 1.0 if position.both_ends else _binomial(0, others, unseen_below[card] / unseen)
        return lowest * min([heads(cards) for cards in position.rows])
    return min([_risk(position, card, position.rows[row], unseen_below) for row in nearest])


def _risk(position: Position, card: int, row: list[int], unseen_below: list[int]) -> float:
    """The heads expected from being the row's sixth card, were the others to play at random."""
    # Only lower cards are placed earlier: those above the row's end, or any near its left end.
    start = row[-1] if card > row[-1] else max(1, 2 * card - row[0])
    cut_in = (unseen_below[card] - unseen_below[start]) / unseen_below[-1]
    room = FULL_ROW - len(row)
    if room == 0:
        # The first card to cut in takes the row and makes it safe.
        return _binomial(0, position.players - 1, cut_in) * heads(row)
    sixth = _binomial(room, position.players - 1, cut_in)
    return sixth * (heads(row) + room * AVERAGE_HEADS) - FILL_ROW * len(row)


def _binomial(count: int, tries: int, chance: float) -> float:
    """The chance of exactly `count` hits, without `pow`, which differs between platforms."""
    if count > tries:
        return 0.0
    probability = 1.0
    for hit in range(count):
        probability *= chance * (tries - hit) / (hit + 1)
    for _ in range(tries - count):
        probability *= 1.0 - chance
    return probability
