"""Says why a move is refused. `moves.py` has already decided that it is."""

from hoitoi.games.transamerica.rules.moves import ACTIONS, START, STOP
from hoitoi.games.transamerica.rules.position import Position


def against(position: Position, seat: int, action: int) -> str:
    """The reason's key, as in the text `refuse.<key>`."""
    if seat != position.mover:
        return "not_your_turn"
    if action >= ACTIONS:
        return "not_legal"
    if position.placing:
        return "marker_there" if action >= START else "must_start"
    if action >= START:
        return "started"
    if action == STOP:
        return "must_build"
    if action in position.railway.tracks:
        return "track_there"
    return "too_dear" if action in position.railway.frontier_of(seat) else "out_of_reach"
