"""Which moves may be taken back: those that teach the mover nothing."""

from typing import Final

from hoitoi.games.dominion import cards
from hoitoi.games.dominion.actions import BUY, DONE, END, PLAY
from hoitoi.games.dominion.cards import CARDS, IS_ATTACK, NO_CARD
from hoitoi.games.dominion.table import FINISH, HIT, Table

_TURN_UP_OWN_CARDS: Final = (cards.VASSAL, cards.LIBRARY, cards.ADVENTURER)
_TURN_UP_VICTIMS_CARDS: Final = (cards.SPY, cards.THIEF, cards.BANDIT)


def shows_nothing(table: Table, action: int) -> bool:
    if action == END or (action < BUY and not _is_quiet(action - PLAY)):
        return False
    if table.asker == NO_CARD or _leaves_question_open(table, action):
        return True
    if _answer_turns_up_cards(table, action):
        return False
    return all(_is_quiet_task(step, card) for step, card, _ in table.pending)


def _is_quiet(card: int) -> bool:
    """Of playing it. An Attack shows who holds a Moat."""
    return not (CARDS[card] or IS_ATTACK[card] or card in _TURN_UP_OWN_CARDS)


def _leaves_question_open(table: Table, action: int) -> bool:
    most = len(table.seats[table.mover].looking) if table.asker == cards.SENTRY else table.limit
    return action != DONE and not table.gaining and len(table.picked) + 1 < most


def _answer_turns_up_cards(table: Table, action: int) -> bool:
    if table.asker == cards.CELLAR:
        return action != DONE or bool(table.picked)
    if table.asker == cards.CHANCELLOR:
        return action != DONE
    return table.asker == cards.LIBRARY


def _is_quiet_task(step: int, card: int) -> bool:
    if step == HIT:
        return card not in _TURN_UP_VICTIMS_CARDS
    return step == FINISH or _is_quiet(card)
