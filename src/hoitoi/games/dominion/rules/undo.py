"""Which moves may be taken back: those that teach the mover nothing."""

from typing import Final

from hoitoi.games.dominion.rules import cards
from hoitoi.games.dominion.rules.cards import CARDS, IS_ATTACK, NO_CARD
from hoitoi.games.dominion.rules.moves import DONE, END, PLAY, card_of, verb_of
from hoitoi.games.dominion.rules.position import FINISH, HIT, Position

_TURN_UP_OWN_CARDS: Final = (cards.VASSAL, cards.LIBRARY, cards.ADVENTURER)
_TURN_UP_VICTIMS_CARDS: Final = (cards.SPY, cards.THIEF, cards.BANDIT)


def shows_nothing(position: Position, action: int) -> bool:
    if action == END or (verb_of(action) == PLAY and not _is_quiet(card_of(action))):
        return False
    if position.asker == NO_CARD or _leaves_question_open(position, action):
        return True
    if _answer_turns_up_cards(position, action):
        return False
    return all(_is_quiet_task(step, card) for step, card, _ in position.pending)


def _is_quiet(card: int) -> bool:
    """Of playing it. An Attack shows who holds a Moat."""
    return not (CARDS[card] or IS_ATTACK[card] or card in _TURN_UP_OWN_CARDS)


def _leaves_question_open(position: Position, action: int) -> bool:
    most = (
        len(position.seats[position.mover].looking)
        if position.asker == cards.SENTRY
        else position.limit
    )
    return action != DONE and not position.gaining and len(position.picked) + 1 < most


def _answer_turns_up_cards(position: Position, action: int) -> bool:
    if position.asker == cards.CELLAR:
        return action != DONE or bool(position.picked)
    if position.asker == cards.CHANCELLOR:
        return action != DONE
    return position.asker == cards.LIBRARY


def _is_quiet_task(step: int, card: int) -> bool:
    if step == HIT:
        return card not in _TURN_UP_VICTIMS_CARDS
    return step == FINISH or _is_quiet(card)
