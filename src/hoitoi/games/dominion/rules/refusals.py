"""Why a move that is not legal is refused."""

from hoitoi.core.errors import IllegalMove
from hoitoi.games.dominion.rules.actions import (
    BUY,
    DONE,
    GAIN,
    NO_VERB,
    PLAY,
    PLAY_TREASURES,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.card import ACTION, CARDS, TREASURE
from hoitoi.games.dominion.rules.notation import spell
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Question
from hoitoi.games.dominion.rules.zones import ACTING, BUYING


def why_refused(position: Position, seat: int, action: int) -> IllegalMove:
    if seat not in position.awaited():
        return position.illegal("not_your_turn")
    verb = verb_of(action) if spell(action) else NO_VERB
    if position.question is not None:
        return _bad_answer(position, position.question, verb, action)
    if action == PLAY_TREASURES:
        if not position.seats[seat].kinds_held & position.kingdom.treasures:
            return position.illegal("no_treasures")
        return position.illegal("treasure_after_buy" if position.phase == BUYING else "one_by_one")
    if verb == PLAY:
        return _bad_play(position, card_of(action))
    if verb == BUY:
        return _bad_buy(position, card_of(action))
    return position.illegal("nothing_asked")


def _bad_play(position: Position, card: int) -> IllegalMove:
    if not position.seats[position.mover].holds(card):
        return position.illegal("not_in_hand", card=CARDS[card].name)
    if position.kingdom.is_a(card, TREASURE):
        return position.illegal("treasure_after_buy")
    if not position.kingdom.is_a(card, ACTION):
        return position.illegal("unplayable", card=CARDS[card].name)
    return position.illegal("no_actions" if position.phase == ACTING else "action_too_late")


def _bad_buy(position: Position, card: int) -> IllegalMove:
    name, price = CARDS[card].name, position.price(card)
    if not position.supply[card]:
        return _no_pile(position, card)
    if not position.buys:
        return position.illegal("no_buys")
    if not CARDS[card].is_for_sale(position):
        return position.illegal("not_for_sale", card=name)
    return position.illegal("too_dear", card=name, cost=price, coins=position.coins)


def _no_pile(position: Position, card: int) -> IllegalMove:
    key = "pile_empty" if position.kingdom.has_pile(card) else "not_in_kingdom"
    return position.illegal(key, card=CARDS[card].name)


def _bad_answer(position: Position, question: Question, verb: int, action: int) -> IllegalMove:
    asker, gaining = CARDS[question.run.card].name, question.verb == GAIN
    if action == DONE:
        return position.illegal("compulsory", asker=asker)
    if verb in (NO_VERB, BUY) or gaining != (verb == GAIN):
        return position.illegal("answer_first", asker=asker)
    card, limit = card_of(action), question.cost
    name = CARDS[card].name
    if gaining and question.zone == "supply":
        if not position.supply[card]:
            return _no_pile(position, card)
        if question.is_exact:
            return position.illegal("not_exact", asker=asker, card=name, limit=limit)
        if position.cost(card) > limit:
            return position.illegal("over_limit", asker=asker, card=name, limit=limit)
    return position.illegal("does_not_fit", asker=asker, card=name)
