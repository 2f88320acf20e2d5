"""The three kinds of move as action ints, and which of them are legal."""

from typing import Final

from hoitoi.core.state import is_listed
from hoitoi.games.transamerica.rules.board import FIRST_DOUBLE, LINES, POINTS
from hoitoi.games.transamerica.rules.position import Position
from hoitoi.games.transamerica.rules.railway import place_among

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
    in_reach = railway.frontier_of(seat)
    moves = in_reach[: place_among(in_reach, _first_too_dear(position))]
    if position.has_built() or position.full_pass:
        moves.append(STOP)
    return moves


def is_legal(position: Position, seat: int, action: int) -> bool:
    if action < LINES and seat == position.mover and not position.placing:
        in_reach = position.railway.frontier_of(seat)
        place = place_among(in_reach, action)
        is_in_reach = place < len(in_reach) and in_reach[place] == action
        return is_in_reach and action < _first_too_dear(position)
    return is_listed(action, legal_moves(position, seat))


def _first_too_dear(position: Position) -> int:
    """A whole turn pays for any line, and its last point for a single one. Singles come first."""
    return FIRST_DOUBLE if position.has_built() else LINES
