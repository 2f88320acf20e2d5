"""Moves as action ints, and which of them the mover may make while no card is asking.

The answers to a card's question are listed by its `Effect`. Several cards are chosen one move at
a time.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import add_members, has
from hoitoi.games.dominion.rules.cards import (
    ACTION_KINDS,
    COINS,
    NO_CARD,
    TREASURE_KINDS,
    TREASURES,
    costing_up_to,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import ACTING, BUYING, Position

# A verb plus a card.
VERB: Final = 40
PLAY: Final = 0
BUY: Final = 40
GAIN: Final = 80
DISCARD: Final = 120
TRASH: Final = 160
TOPDECK: Final = 200
NO_VERB: Final = -1

# Moves that name no card.
PLAY_TREASURES: Final = 240
END: Final = 241
DONE: Final = 242
KEEP: Final = 243
ASIDE: Final = 244
SHOW_HAND: Final = 245
DISCARD_DECK: Final = 246


def verb_of(action: int) -> int:
    return action - action % VERB if action < PLAY_TREASURES else NO_VERB


def card_of(action: int) -> int:
    return action % VERB if action < PLAY_TREASURES else NO_CARD


def for_each(verb: int, cards: list[int]) -> list[int]:
    """The verb with each different card, in rising order."""
    return [verb + card for card in sorted(set(cards))]


def in_turn(position: Position) -> list[int]:
    """Play an Action, play Treasures, buy a card, or end the turn."""
    kinds = playable(position)
    moves = [PLAY_TREASURES] if kinds & TREASURE_KINDS else []
    add_members(moves, kinds, PLAY, 1)
    add_members(moves, buyable(position, position.coins), BUY, 1)
    moves.append(END)
    return moves


def is_in_turn(position: Position, action: int) -> bool:
    """Whether `in_turn` lists it."""
    verb, card = verb_of(action), card_of(action)
    if verb == PLAY:
        return has(playable(position), card)
    if verb == BUY:
        return has(buyable(position, position.coins), card)
    if action == PLAY_TREASURES:
        return playable(position) & TREASURE_KINDS != 0
    return action == END


def playable(position: Position) -> i64:
    """The kinds in the mover's hand that may be played: Actions first, and none after a buy."""
    held = position.seats[position.mover].kinds_held
    if position.phase == BUYING:
        return 0
    if position.phase == ACTING and position.actions:
        return held & (ACTION_KINDS | TREASURE_KINDS)
    return held & TREASURE_KINDS


def buyable(position: Position, coins: int) -> i64:
    """The kinds that the mover may buy with that many coins."""
    return position.in_stock & costing_up_to(coins) if position.buys else 0


def treasure_coins(position: Position, player: Player) -> int:
    """What playing every Treasure in hand would bring: now, or else on the seat's next turn."""
    is_moving = player.seat == position.mover
    if is_moving and position.phase == BUYING:
        return 0
    coins = 0
    for card in TREASURES:
        if player.holds(card):
            bonus = position.merchants_bonus(card) if is_moving else 0
            coins += player.held[card] * COINS[card] + bonus
    return coins


def spendable(position: Position) -> int:
    """The mover's coins, with the Treasures that it may still play."""
    return position.coins + treasure_coins(position, position.seats[position.mover])
