"""What a person might well do, though a bot would not. A hint weighs these too."""

from hoitoi.games.dominion.bot.picks import trade_of
from hoitoi.games.dominion.bot.traits import is_action
from hoitoi.games.dominion.rules.actions import (
    BUY,
    GAIN,
    PLAY,
    PLAY_TREASURES,
    TRASH,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.card import COPPER, CURSE, ESTATE
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Question


def alternatives(position: Position, seat: int, favourite: int) -> list[int]:
    moves, question = position.moves(seat), position.question
    if question is not None:
        return [move for move in moves if not is_absurd(question, move)]
    if verb_of(favourite) == PLAY or favourite == PLAY_TREASURES:
        return [move for move in moves if verb_of(move) == PLAY and is_action(card_of(move))]
    return [move for move in reversed(moves) if verb_of(move) != PLAY and move != BUY + CURSE]


def is_absurd(question: Question, move: int) -> bool:
    """Taking junk, or trashing a good card of its own for nothing."""
    if question.target != question.seat or question.zone == "trash":
        return False
    if verb_of(move) == TRASH and (question.kind == "sort" or question.stop != "never"):
        trade = trade_of(question)
        is_unpaid = question.kind != "fate" and (trade is None or trade.brings_nothing())
        return is_unpaid and card_of(move) not in (COPPER, ESTATE, CURSE)
    return move in (GAIN + CURSE, GAIN + COPPER)
