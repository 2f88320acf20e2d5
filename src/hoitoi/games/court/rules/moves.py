"""The mover's legal moves. `refusals.py` only explains why others are missing."""

from mypy_extensions import i64

from hoitoi.core.bits import members
from hoitoi.games.court.rules.actions import BUY, END, KEEP, PASS, ROLL, buying, kind_of
from hoitoi.games.court.rules.position import BUYING, STARTING, Position
from hoitoi.games.court.rules.powers import list_uses


def legal_moves(position: Position) -> list[int]:
    moves: list[int] = []
    for kind in _open_kinds(position):
        moves.extend(_moves_of(position, kind))
    return moves


def is_legal(position: Position, action: int) -> bool:
    """`action in legal_moves(position)`, without listing the moves of other kinds."""
    if action >= END:
        return False
    kind = kind_of(action)
    return int(kind) in _open_kinds(position) and action in _moves_of(position, kind)


def _open_kinds(position: Position) -> list[int]:
    if position.phase == STARTING:
        return [ROLL]
    if position.phase == BUYING:
        return [BUY, PASS]
    kinds: list[int] = [ROLL, KEEP] if position.may_roll else [KEEP]
    return kinds + members(position.ready())


def _moves_of(position: Position, kind: i64) -> list[int]:
    if kind in (ROLL, PASS):
        return [kind]
    if kind == BUY:
        return [buying(character) for character in members(position.affordable())]
    return list_uses(kind, position.active, position.kept)
