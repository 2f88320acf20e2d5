"""Why a move is not allowed."""

from hoitoi.core.errors import IllegalMove
from hoitoi.games.dominion.actions import (
    BUY,
    DONE,
    END,
    GAIN,
    NOTATION,
    PLAY,
    PLAY_TREASURES,
    VERB,
)
from hoitoi.games.dominion.cards import (
    COST,
    KINDS,
    NAMES,
    THIEF,
    TREASURE_KINDS,
    is_action,
    is_treasure,
)
from hoitoi.games.dominion.player import Player
from hoitoi.games.dominion.table import ACTING, BUYING, Table


def check_turn(table: Table, me: Player, action: int) -> None:
    """Raises `IllegalMove` unless the mover, with no question open, may do this."""
    if action == END:
        return
    if action == PLAY_TREASURES:
        if not me.kinds_held & TREASURE_KINDS:
            raise table.illegal("no_treasures")
        if table.phase == BUYING:
            raise table.illegal("treasure_after_buy")
    elif action < PLAY + KINDS:
        _check_play(table, me, action - PLAY)
    elif BUY <= action < BUY + KINDS:
        _check_buy(table, action - BUY)
    else:
        raise table.illegal("nothing_asked")


def _check_play(table: Table, me: Player, card: int) -> None:
    if not me.holds(card):
        raise table.illegal("not_in_hand", card=NAMES[card])
    if is_treasure(card):
        if table.phase == BUYING:
            raise table.illegal("treasure_after_buy")
    elif not is_action(card):
        raise table.illegal("unplayable", card=NAMES[card])
    elif table.phase != ACTING:
        raise table.illegal("action_too_late")
    elif not table.actions:
        raise table.illegal("no_actions")


def _check_buy(table: Table, card: int) -> None:
    if not table.supply[card]:
        raise _no_pile(table, card)
    if not table.buys:
        raise table.illegal("no_buys")
    if COST[card] > table.coins:
        raise table.illegal("too_dear", card=NAMES[card], cost=COST[card], coins=table.coins)


def _no_pile(table: Table, card: int) -> IllegalMove:
    if card in table.piles:
        return table.illegal("pile_empty", card=NAMES[card])
    return table.illegal("not_in_kingdom", card=NAMES[card])


def bad_answer(table: Table, action: int) -> IllegalMove:
    """The reason for a move that is not among the answers to the open question."""
    asker, card = NAMES[table.asker], action % VERB
    if action == DONE:
        return table.illegal("compulsory", asker=asker)
    if action >= PLAY_TREASURES or action not in NOTATION or action == BUY + card:
        return table.illegal("answer_first", asker=asker)
    if table.gaining != (action == GAIN + card):
        return table.illegal("answer_first", asker=asker)
    if table.gaining and table.asker != THIEF:
        if not table.supply[card]:
            return _no_pile(table, card)
        if COST[card] > table.limit:
            return table.illegal("over_limit", asker=asker, card=NAMES[card], limit=table.limit)
    return table.illegal("does_not_fit", asker=asker, card=NAMES[card])
