"""Which cards to trash or discard from the hand, given what that brings."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.dominion.bot.card_values import (
    CARD,
    COIN,
    actions_left,
    is_junk,
    is_late,
    least_useful,
    mean_worth,
    worth,
    worth_in_hand,
)
from hoitoi.games.dominion.bot.endgame import points_from
from hoitoi.games.dominion.bot.readings import coins_in, coming, income
from hoitoi.games.dominion.bot.shopper import Shopper, best_gain, up_to
from hoitoi.games.dominion.bot.traits import NO_GAIN, Trade, is_action
from hoitoi.games.dominion.rules.card import (
    CARDS,
    COPPER,
    CURSE,
    ESTATE,
    GOLD,
    NO_CARD,
    PROVINCE,
    TREASURE,
    VICTORY,
    count,
    without,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

POINT: Final = 20
NEVER: Final = -100

# Trashing


def loss(position: Position, me: Player, card: int, picked: list[int]) -> int:
    """From no longer owning the card. Below 0, the deck is better without it."""
    if is_junk(position, me, card, income(position, me) - count(picked, COPPER)):
        return -15 if card == CURSE else -8 if card == ESTATE else -2
    points = POINT * me.points_of(card)
    if is_late(position):
        return points + worth(position, me, card)
    is_idle = position.kingdom.is_a(card, VICTORY) and not worth(position, me, card)
    return points + (40 if is_idle else (2 if card == COPPER else 3) * worth(position, me, card))


def least_loss(position: Position, me: Player, cards: list[int]) -> int:
    losses = [loss(position, me, card, []) for card in cards]
    return cards[losses.index(min(losses))]


def best_trash(
    bot: Shopper,
    position: Position,
    me: Player,
    trade: Trade | None,
    cards: list[int],
    picked: list[int],
) -> tuple[int, int]:
    """The next of those cards to trash, and what that is worth. Above 0, it is worth doing."""
    best, highest = NO_CARD, 10 * NEVER
    for card in cards:
        if trade is None or trade.brings_nothing():
            value = _thinning(position, me, card, picked)
        elif trade.limit == NO_GAIN:
            value = _pay(position, trade, card) - loss(position, me, card, picked)
        elif trade.is_open:  # junk goes, and so does a card that makes the sum a better one
            value = _exchange(bot, position, me, trade, [*picked, card])
            value -= max(0, _exchange(bot, position, me, trade, picked))
            value = max(value, -loss(position, me, card, picked))
        else:
            value = _exchange(bot, position, me, trade, [card])
        if value > highest:
            best, highest = card, value
    return best, highest


def _thinning(position: Position, me: Player, card: int, picked: list[int]) -> int:
    if card == COPPER and me.seat == position.mover:
        coins = position.coins + coins_in(position, without(me.hand(), picked))
        if coins in (position.price(GOLD), position.price(PROVINCE)):  # it would spoil a buy
            return min(0, -loss(position, me, card, picked))
    return -loss(position, me, card, picked)


def _pay(position: Position, trade: Trade, card: int) -> int:
    pay = trade.pay
    flat = COIN * pay.coins + CARD * pay.cards + POINT * pay.tokens
    for_gold = COIN * trade.coins_for_gold + CARD * trade.cards_for_gold
    for_gold += POINT * trade.tokens_for_gold
    each = flat if trade.is_open else flat // trade.number
    return each + for_gold * position.cost(card) // CARDS[GOLD].cost


def _exchange(bot: Shopper, position: Position, me: Player, trade: Trade, given: list[int]) -> int:
    """Of those cards for the one that it would then gain."""
    limit = trade.limit + sum([position.cost(card) for card in given]) * int(trade.adds_cost)
    kinds = up_to(position, limit)
    if trade.is_exact:
        kinds &= ~position.costing_up_to(limit - 1)
    if not kinds:
        return -sum([loss(position, me, card, []) for card in given])
    spent = sum([worth(position, me, card) for card in given])
    if trade.gains_treasure:  # of equal steps, the dearer also leaves fewer Silvers
        step = worth(position, me, best_treasure(position, me, kinds)) - spent
        return step + limit // 3 if step > 0 else NEVER
    gained = bot.wanted(position, me, kinds, limit)
    if gained == NO_CARD:
        return 15 if given == [CURSE] and best_gain(position, kinds) != CURSE else NEVER
    points = sum([me.points_of(card) for card in given])
    if is_late(position):
        spent = sum([worth(position, me, card) for card in given if not is_action(card)])
        return COIN * (points_from(me, gained) - points) - spent
    if any(position.kingdom.is_a(card, VICTORY) and card != ESTATE for card in given):
        return NEVER
    if CARDS[gained].points >= CARDS[PROVINCE].points:
        return 5
    return worth(position, me, gained) - spent + COIN * count(given, CURSE)


def best_treasure(position: Position, me: Player, kinds: i64) -> int:
    """Of some kinds that include one."""
    cards = [
        card for card in position.kingdom.listed(kinds) if position.kingdom.is_a(card, TREASURE)
    ]
    values = [worth(position, me, card) for card in cards]
    return cards[values.index(max(values))] if cards else CURSE


def is_worth_trashing(
    bot: Shopper, position: Position, me: Player, trade: Trade | None, hand: list[int], number: int
) -> bool:
    """Whether it gains by trashing that many of those cards, or all of them if there are fewer."""
    kingdom, total = position.kingdom, 0
    picked: list[int] = []
    if trade is not None:
        hand = [card for card in hand if kingdom.among(trade.fits(kingdom), card)]
    for _ in range(min(number, len(hand))):
        card, value = best_trash(bot, position, me, trade, without(hand, picked), picked)
        picked.append(card)
        total += value
    return total > 0


# Discarding


def is_worth_discarding(
    bot: Shopper, position: Position, me: Player, trade: Trade, hand: list[int], number: int
) -> bool:
    """Whether what it brings makes up for that many of the least useful cards that fit."""
    kingdom, actions, given = position.kingdom, actions_left(position, me), 0
    for _ in range(number):
        fitting = [card for card in hand if kingdom.among(trade.fits(kingdom), card)]
        card = least_useful(position, me, hand, actions, fitting)
        if card == NO_CARD:
            return False
        given += worth_in_hand(position, me, hand, card, actions)
        hand = without(hand, [card])
    pay = COIN * trade.pay.coins
    if trade.pay.cards:
        pay += trade.pay.cards * mean_worth(position, me, coming(me))
    if trade.limit != NO_GAIN and bot.wanted_for(position, me, trade.limit) != NO_CARD:
        pay += 3 + 3 * trade.limit
    return given < pay
