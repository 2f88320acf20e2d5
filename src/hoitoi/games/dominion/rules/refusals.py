"""Why a move is not allowed."""

from hoitoi.core.errors import IllegalMove
from hoitoi.games.dominion.rules.cards import (
    COST,
    KINDS,
    NAMES,
    THIEF,
    TREASURE_KINDS,
    is_action,
    is_treasure,
)
from hoitoi.games.dominion.rules.moves import (
    BUY,
    DONE,
    END,
    GAIN,
    NOTATION,
    PLAY,
    PLAY_TREASURES,
    VERB,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import ACTING, BUYING, Position


def check_turn(position: Position, me: Player, action: int) -> None:
    """Raises `IllegalMove` unless the mover, with no question open, may do this."""
    if action == END:
        return
    if action == PLAY_TREASURES:
        if not me.kinds_held & TREASURE_KINDS:
            raise position.illegal("no_treasures")
        if position.phase == BUYING:
            raise position.illegal("treasure_after_buy")
    elif action < PLAY + KINDS:
        _check_play(position, me, action - PLAY)
    elif BUY <= action < BUY + KINDS:
        _check_buy(position, action - BUY)
    else:
        raise position.illegal("nothing_asked")


def _check_play(position: Position, me: Player, card: int) -> None:
    if not me.holds(card):
        raise position.illegal("not_in_hand", card=NAMES[card])
    if is_treasure(card):
        if position.phase == BUYING:
            raise position.illegal("treasure_after_buy")
    elif not is_action(card):
        raise position.illegal("unplayable", card=NAMES[card])
    elif position.phase != ACTING:
        raise position.illegal("action_too_late")
    elif not position.actions:
        raise position.illegal("no_actions")


def _check_buy(position: Position, card: int) -> None:
    if not position.supply[card]:
        raise _no_pile(position, card)
    if not position.buys:
        raise position.illegal("no_buys")
    if COST[card] > position.coins:
        raise position.illegal("too_dear", card=NAMES[card], cost=COST[card], coins=position.coins)


def _no_pile(position: Position, card: int) -> IllegalMove:
    if card in position.piles:
        return position.illegal("pile_empty", card=NAMES[card])
    return position.illegal("not_in_kingdom", card=NAMES[card])


def bad_answer(position: Position, action: int) -> IllegalMove:
    """The reason for a move that is not among the answers to the open question."""
    asker, card = NAMES[position.asker], action % VERB
    if action == DONE:
        return position.illegal("compulsory", asker=asker)
    if action >= PLAY_TREASURES or action not in NOTATION or action == BUY + card:
        return position.illegal("answer_first", asker=asker)
    if position.gaining != (action == GAIN + card):
        return position.illegal("answer_first", asker=asker)
    if position.gaining and position.asker != THIEF:
        if not position.supply[card]:
            return _no_pile(position, card)
        if COST[card] > position.limit:
            return position.illegal(
                "over_limit", asker=asker, card=NAMES[card], limit=position.limit
            )
    return position.illegal("does_not_fit", asker=asker, card=NAMES[card])
