"""The mover's legal moves. `refusals.py` only explains why others are missing."""

from hoitoi.core.bits import has, members
from hoitoi.core.state import is_listed
from hoitoi.games.court.rules.actions import END, KEEP, PASS, ROLL, buying, kind_of
from hoitoi.games.court.rules.position import BUYING, ROLLING, STARTING, Position
from hoitoi.games.court.rules.powers import list_uses


def legal_moves(position: Position) -> list[int]:
    if position.phase == STARTING:
        return [ROLL]
    if position.phase == BUYING:
        return [*[buying(character) for character in members(position.affordable())], PASS]
    active, kept = position.active, position.kept
    moves = [ROLL] if position.may_roll else []
    moves += list_uses(KEEP, active, kept)
    for character in members(position.ready()):
        moves += list_uses(character, active, kept)
    return moves


def is_legal(position: Position, action: int) -> bool:
    """`action in legal_moves(position)`, without listing the uses of other powers."""
    if action >= END:
        return False
    kind = kind_of(action)
    if position.phase == ROLLING and (kind == KEEP or has(position.ready(), kind)):
        return is_listed(action, list_uses(kind, position.active, position.kept))
    return is_listed(action, legal_moves(position))
