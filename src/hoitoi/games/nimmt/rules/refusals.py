"""Says why a move is not legal. `moves.py` has already decided that it is not."""

from hoitoi.core.bits import has
from hoitoi.core.errors import IllegalMove
from hoitoi.games.nimmt.rules.moves import phase_of, subject_of
from hoitoi.games.nimmt.rules.notation import VERBS
from hoitoi.games.nimmt.rules.position import DRAFT, PLACE, PLAY, Position


def why_refused(position: Position, seat: int, action: int) -> IllegalMove:
    phase = position.phase
    if not has(position.asked, seat):
        return position.illegal("committed" if phase == PLAY else "not_your_turn")
    if phase_of(action) != phase:
        return position.illegal(f"must_{VERBS[phase]}")
    if phase == PLAY:
        return position.illegal("not_in_hand", card=subject_of(action))
    if phase == DRAFT:
        return position.illegal("not_on_offer", card=subject_of(action))
    return position.illegal("not_nearest" if phase == PLACE else "not_legal")
