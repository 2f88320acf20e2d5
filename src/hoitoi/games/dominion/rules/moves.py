"""What the mover may do while no card is asking. `questions.py` lists the answers to a card."""

from mypy_extensions import i64

from hoitoi.games.dominion.rules.actions import BUY, END, PLAY, PLAY_TREASURES, verb_of
from hoitoi.games.dominion.rules.card import CARDS
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.zones import ACTING, BUYING


def in_turn(position: Position) -> list[int]:
    """Play an Action, play Treasures, buy a card, or end the turn."""
    kingdom, kinds = position.kingdom, playable(position)
    moves = [PLAY_TREASURES] if kinds & kingdom.plain_kinds else []
    kingdom.add_moves(moves, PLAY, kinds)
    kingdom.add_moves(moves, BUY, buyable(position, position.coins))
    moves.append(END)
    return moves


def is_in_turn(position: Position, action: int) -> bool:
    """Whether `in_turn` lists it."""
    if action == END:
        return True
    if action == PLAY_TREASURES:
        return playable(position) & position.kingdom.plain_kinds != 0
    verb = verb_of(action)
    if verb == BUY:
        return position.kingdom.among(buyable(position, position.coins), action - BUY)
    return verb == PLAY and position.kingdom.among(playable(position), action - PLAY)


def playable(position: Position) -> i64:
    """The kinds in the mover's hand that may be played: Actions first, and none after a buy."""
    kingdom, held = position.kingdom, position.seats[position.mover].kinds_held
    if position.phase == BUYING:
        return 0
    if position.phase == ACTING and position.actions:
        return held & (kingdom.actions | kingdom.treasures)
    return held & kingdom.treasures


def buyable(position: Position, coins: int) -> i64:
    """The kinds that the mover may buy with that many coins."""
    if not position.buys:
        return 0
    kinds = position.in_stock & position.costing_up_to(coins, buying=True)
    for card in position.kingdom.sale_limits:
        if not CARDS[card].is_for_sale(position):
            kinds &= ~position.kingdom.kind(card)
    return kinds
