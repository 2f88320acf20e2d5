"""Why a move that is not legal is refused."""

from hoitoi.core.errors import IllegalMove
from hoitoi.games.dominion.rules.cards import (
    COST,
    NAMES,
    NO_CARD,
    THIEF,
    TREASURE_KINDS,
    is_action,
    is_treasure,
)
from hoitoi.games.dominion.rules.moves import (
    BUY,
    DONE,
    GAIN,
    NO_VERB,
    PLAY,
    PLAY_TREASURES,
    card_of,
    verb_of,
)
from hoitoi.games.dominion.rules.notation import spell
from hoitoi.games.dominion.rules.position import ACTING, Position


def why_refused(position: Position, seat: int, action: int) -> IllegalMove:
    if seat != position.asked:
        return position.illegal("not_your_turn")
    verb = verb_of(action) if spell(action) else NO_VERB
    if position.asker != NO_CARD:
        return _bad_answer(position, verb, action)
    if action == PLAY_TREASURES:
        holds_some = position.seats[seat].kinds_held & TREASURE_KINDS
        return position.illegal("treasure_after_buy" if holds_some else "no_treasures")
    if verb == PLAY:
        return _bad_play(position, card_of(action))
    if verb == BUY:
        return _bad_buy(position, card_of(action))
    return position.illegal("nothing_asked")


def _bad_play(position: Position, card: int) -> IllegalMove:
    if not position.seats[position.mover].holds(card):
        return position.illegal("not_in_hand", card=NAMES[card])
    if is_treasure(card):
        return position.illegal("treasure_after_buy")
    if not is_action(card):
        return position.illegal("unplayable", card=NAMES[card])
    return position.illegal("no_actions" if position.phase == ACTING else "action_too_late")


def _bad_buy(position: Position, card: int) -> IllegalMove:
    if not position.supply[card]:
        return _no_pile(position, card)
    if not position.buys:
        return position.illegal("no_buys")
    return position.illegal("too_dear", card=NAMES[card], cost=COST[card], coins=position.coins)


def _no_pile(position: Position, card: int) -> IllegalMove:
    key = "pile_empty" if card in position.piles else "not_in_kingdom"
    return position.illegal(key, card=NAMES[card])


def _bad_answer(position: Position, verb: int, action: int) -> IllegalMove:
    asker, card, limit = NAMES[position.asker], card_of(action), position.limit
    if action == DONE:
        return position.illegal("compulsory", asker=asker)
    if verb in (NO_VERB, BUY) or position.gaining != (verb == GAIN):
        return position.illegal("answer_first", asker=asker)
    if position.gaining and position.asker != THIEF:
        if not position.supply[card]:
            return _no_pile(position, card)
        if COST[card] > limit:
            return position.illegal("over_limit", asker=asker, card=NAMES[card], limit=limit)
    return position.illegal("does_not_fit", asker=asker, card=NAMES[card])
