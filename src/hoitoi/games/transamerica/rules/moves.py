"""The three kinds of move as action ints, and which of them are legal."""

from typing import Final

from hoitoi.games.transamerica.rules.board import (
    COSTS,
    LINES,
    POINTS,
)
from hoitoi.games.transamerica.rules.position import Position

# A line's own number builds it.
STOP: Final = LINES
START: Final = STOP + 1  # plus a point
ACTIONS: Final = START + POINTS


def legal_moves(position: Position, seat: int) -> list[int]:
    if seat != position.mover:
        return []
    railway = position.railway
    if position.placing:
        return [START + point for point in range(POINTS) if railway.is_free(point)]
    moves = [line for line in railway.frontier_of(seat) if COSTS[line] <= position.budget]
    if position.has_built() or position.full_pass:
        moves.append(STOP)
    return moves
