"""Says why a move is refused. `moves.py` has already decided that it is."""

from hoitoi.core.errors import IllegalMove
from hoitoi.games.transamerica.rules.moves import ACTIONS, START, STOP
from hoitoi.games.transamerica.rules.position import Position


def why_refused(position: Position, seat: int, action: int) -> IllegalMove:
    if seat != position.mover:
        return position.illegal("not_your_turn")
    if action >= ACTIONS:
        return position.illegal("not_legal")
    if position.placing:
        return position.illegal("marker_there" if action >= START else "must_start")
    if action >= START:
        return position.illegal("started")
    if action == STOP:
        return position.illegal("must_build")
    if action in position.railway.tracks:
        return position.illegal("track_there")
    return position.illegal(
        "too_dear" if action in position.railway.frontier_of(seat) else "out_of_reach"
    )
