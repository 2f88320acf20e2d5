"""Which card to play next."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import without_lowest
from hoitoi.games.dominion.bot.card_values import is_junk, is_late, worth
from hoitoi.games.dominion.bot.readings import coming, income, rest_of_hand, spendable
from hoitoi.games.dominion.bot.shopper import Shopper, up_to
from hoitoi.games.dominion.bot.trades import is_worth_discarding, is_worth_trashing
from hoitoi.games.dominion.bot.traits import NO_GAIN, Trade, is_action, traits
from hoitoi.games.dominion.rules.actions import TRASH
from hoitoi.games.dominion.rules.card import CARDS, COPPER, ESTATE, NO_CARD, count
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

POOR_HAND: Final = 4  # coins


def action_to_play(bot: Shopper, position: Position, me: Player, kinds: i64) -> int:
    if not without_lowest(kinds):  # there is nothing to put in order
        card = position.kingdom.first(kinds)
        return card if is_useful(bot, position, me, card) else NO_CARD
    best, highest = NO_CARD, -1000
    for card in position.kingdom.listed(kinds):
        if is_useful(bot, position, me, card):
            order = bot.playing_order(position, me, card)
            if order >= highest:
                best, highest = card, order
    return best


def treasure_to_play(bot: Shopper, position: Position, me: Player, kinds: i64) -> int:
    """Of those played singly. One that asks nothing may count the others, and waits for them."""
    for card in position.kingdom.listed(kinds):
        if traits(card).asks and is_useful(bot, position, me, card):
            return card
    if not me.kinds_held & position.kingdom.plain_kinds:
        for card in position.kingdom.listed(kinds):
            if not traits(card).asks:
                return card
    return NO_CARD


def is_useful(bot: Shopper, position: Position, me: Player, card: int) -> bool:
    """Not if it would do nothing, or force the seat to trash or gain what it would rather not."""
    does, kingdom = traits(card), position.kingdom
    if does.with_twin:
        return count(rest_of_hand(me, card), card) > 0
    if does.ends_turn:
        return bot.may_waste_its_hand() or (me.hand_size > 1 and spendable(position) <= POOR_HAND)
    if not does.asks:
        return True
    if does.fills_to:
        return me.hand_size <= does.fills_to
    if does.runs > 1 and is_action(card):
        return to_repeat(bot, position, me, kingdom.actions, False) != NO_CARD
    if does.limit != NO_GAIN:
        kinds = up_to(position, does.limit)
        if does.copies_rival:
            kinds &= position.right_of(me).kinds_gained
        return bot.wanted(position, me, kinds, does.limit) != NO_CARD
    if does.trashes_blind:
        cards, money = coming(me), income(position, me)
        return 3 * len([each for each in cards if is_junk(position, me, each, money)]) >= len(cards)
    if does.puts_away:
        rest = rest_of_hand(me, card)
        return not rest or any(each == COPPER or not worth(position, me, each) for each in rest)
    return does.trade is None or _is_trade_useful(bot, position, me, card, does.trade)


def _is_trade_useful(bot: Shopper, position: Position, me: Player, card: int, trade: Trade) -> bool:
    rest = rest_of_hand(me, card)
    if trade.verb == TRASH:
        if CARDS[card].cards and not trade.is_forced:
            return True
        return is_worth_trashing(
            bot, position, me, trade, rest, 1 if trade.is_open else trade.number
        )
    if traits(card).usual.mine.gained == [ESTATE] and not is_late(position):  # if it declines
        return is_worth_discarding(bot, position, me, trade, rest, trade.number)
    return True


def to_repeat(bot: Shopper, position: Position, me: Player, kinds: i64, is_asked: bool) -> int:
    """Once it is asked, that is another repeater if it holds two more cards for that to play."""
    held = [card for card in me.hand() if position.kingdom.among(kinds, card)]
    useful = [
        card for card in held if traits(card).runs == 1 and is_useful(bot, position, me, card)
    ]
    repeaters = [card for card in held if traits(card).runs > 1]
    if is_asked and len(useful) > 1 and repeaters:
        return repeaters[-1]
    best, highest = NO_CARD, -1000
    for card in useful:
        value = worth(position, me, card) if _bears_repeating(card) else 0
        if CARDS[card].actions and len(useful) > 1 and position.actions < 2:
            value += 20  # its actions let the others be played too
        if value > highest:
            best, highest = card, value
    return best


def _bears_repeating(card: int) -> bool:
    does = traits(card)
    if CARDS[card].played_singly and not does.asks:  # it is worth most when played last
        return False
    only_thins = does.trade is not None and does.trade.is_open and does.trade.brings_nothing()
    return not (does.fills_to or does.ends_turn or does.with_twin or does.puts_away or only_thins)
