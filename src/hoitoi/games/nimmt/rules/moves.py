"""The legal moves. An action is its phase plus its subject, which is a card or a row."""

from typing import Final

from hoitoi.core.bits import has, members
from hoitoi.games.nimmt.rules.position import DRAFT, PLACE, PLAY, TAKE, Position
from hoitoi.games.nimmt.rules.rows import ROWS

SUBJECTS: Final = 128


def subject_of(action: int) -> int:
    return action % SUBJECTS


def phase_of(action: int) -> int:
    return action - subject_of(action)


def legal_moves(position: Position, seat: int) -> list[int]:
    if not has(position.asked, seat):
        return []
    if position.phase == PLAY:
        return position.hands[seat].copy()  # PLAY is 0, so a card is its own action
    if position.phase == DRAFT:
        return [DRAFT + card for card in position.stock]
    if position.phase == TAKE:
        return [TAKE + row for row in range(ROWS)]
    return [PLACE + row for row in members(position.rows_for(position.picks[seat]))]
