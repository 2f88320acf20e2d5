"""The coach's few words on a move."""

from hoitoi.core.bits import members
from hoitoi.core.texts import Message
from hoitoi.games.nimmt.rules.cards import heads
from hoitoi.games.nimmt.rules.moves import subject_of
from hoitoi.games.nimmt.rules.position import DRAFT, PLAY, TAKE, Position
from hoitoi.games.nimmt.rules.rows import FULL_ROW


def reason_for(position: Position, move: int) -> Message:
    if position.phase == DRAFT:
        return Message("why.draft", {})
    if position.phase == PLAY:
        return _for_card(position, subject_of(move))
    return _for_row(position, subject_of(move))


def _for_card(position: Position, card: int) -> Message:
    nearest = members(position.rows_for(card))
    if not nearest:
        return Message("why.low", {"heads": _fewest_heads(position)})
    row, cards = nearest[0], position.rows[nearest[0]]
    room, gap = FULL_ROW - len(cards), card - cards[-1]
    if room == 0:
        key = "why.follow" if gap > 1 else "why.pay"
        return Message(key, {"row": row + 1, "heads": heads(cards)})
    if 0 < gap <= room or room >= position.players:
        return Message("why.safe", {"row": row + 1})
    return Message("why.room", {"row": row + 1, "room": room})


def _for_row(position: Position, row: int) -> Message:
    cards = position.rows[row]
    if position.phase == TAKE or len(cards) == FULL_ROW:
        key = "why.cheapest" if heads(cards) == _fewest_heads(position) else "why.take"
        return Message(key, {"heads": heads(cards)})
    return Message("why.room", {"row": row + 1, "room": FULL_ROW - len(cards)})


def _fewest_heads(position: Position) -> int:
    return min([heads(cards) for cards in position.rows])
