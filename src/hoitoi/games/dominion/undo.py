"""Which moves may be taken back: those that teach the mover nothing."""

from typing import Final

from hoitoi.games.dominion import cards
from hoitoi.games.dominion.actions import BUY, DONE, END
from hoitoi.games.dominion.cards import CARDS, IS_ATTACK, NO_CARD
from hoitoi.games.dominion.table import Table

_TURN_UP_CARDS: Final = (cards.VASSAL, cards.LIBRARY, cards.ADVENTURER)
_ANSWER_TURNS_UP_CARDS: Final = (cards.CELLAR, cards.CHANCELLOR)


def shows_nothing(table: Table, action: int) -> bool:
    if action == END or (action < BUY and not _is_quiet(action)):
        return False
    if table.asker == NO_CARD:
        return True
    if table.asker in _ANSWER_TURNS_UP_CARDS:
        return action != DONE and len(table.picked) + 1 < table.limit
    return _is_quiet(table.asker) and all(_is_quiet(card) for _, card, _ in table.pending)


def _is_quiet(card: int) -> bool:
    return not (CARDS[card] or IS_ATTACK[card] or card in _TURN_UP_CARDS)
