"""Which card to pick, by what is then done with it. NO_CARD declines."""

from hoitoi.core.bits import size_of
from hoitoi.games.dominion.bot import trades
from hoitoi.games.dominion.bot.card_values import (
    AVERAGE,
    COIN,
    DEAD_ACTION,
    actions_left,
    is_late,
    least_useful,
    mean_worth,
    scores_by_size,
    worth,
    worth_in_hand,
)
from hoitoi.games.dominion.bot.endgame import would_end
from hoitoi.games.dominion.bot.plays import is_useful, to_repeat
from hoitoi.games.dominion.bot.readings import coming, spendable
from hoitoi.games.dominion.bot.shopper import Shopper, up_to, worth_if_forced
from hoitoi.games.dominion.bot.traits import NO_GAIN, Trade, traits
from hoitoi.games.dominion.rules.actions import DISCARD, GAIN, NAME, PASS, PLAY, SHOW, TRASH
from hoitoi.games.dominion.rules.card import COPPER, NO_CARD, TREASURE, count, without
from hoitoi.games.dominion.rules.player import NOBODY, Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.tasks import Question


def card_to_pick(
    bot: Shopper,
    position: Position,
    me: Player,
    question: Question,
    cards: list[int],
    may_stop: bool,
) -> int:
    verb = question.verb
    if verb == PASS:
        return trades.least_loss(position, me, cards)
    if question.target != me.seat:
        return _against(position, position.seats[question.target], question, cards)
    if verb == GAIN:
        return _to_gain(bot, position, me, question, may_stop)
    if verb == TRASH:
        return _to_trash(bot, position, me, question, cards, may_stop)
    if verb == DISCARD:
        return _to_discard(bot, position, me, question, cards, may_stop)
    if verb == PLAY and question.zone == "hand":
        return to_repeat(bot, position, me, question.fits, True)
    if verb == PLAY:
        return cards[0] if is_useful(bot, position, me, cards[0]) else NO_CARD
    if verb == SHOW:
        return _to_show(position, me, cards, may_stop)
    if verb == NAME:
        return _likeliest(me)
    return _to_put_by(bot, position, me, question, cards)


def trade_of(question: Question) -> Trade | None:
    """What the cards bring that the question asks for, if it is known to be anything."""
    does = traits(question.run.card)
    trade = does.trade if question.seat == question.run.seat else does.rivals_trade
    return trade if trade is not None and trade.verb == question.verb else None


def _best(position: Position, owner: Player, cards: list[int]) -> int:
    values = [worth(position, owner, card) for card in cards]
    return cards[values.index(max(values))]


def _worst(position: Position, owner: Player, cards: list[int]) -> int:
    values = [worth(position, owner, card) for card in cards]
    return cards[values.index(min(values))]


def _against(position: Position, rival: Player, question: Question, cards: list[int]) -> int:
    """The rival gains the worst card, or else loses or is barred from the best."""
    if question.verb == GAIN:
        values = [worth_if_forced(position, card) for card in cards]
        return cards[values.index(min(values))]
    limit = traits(question.run.card).limit
    if question.verb == NAME and limit != NO_GAIN:
        barred = position.kingdom.kinds(
            [e.subject for e in position.effects if e.subject != NO_CARD]
        )
        cards = position.kingdom.listed(up_to(position, limit) & ~barred) or cards
        if is_late(position):
            values = [worth_if_forced(position, card) for card in cards]
            return cards[values.index(max(values))]
    return _best(position, rival, cards)


def _to_gain(
    bot: Shopper, position: Position, me: Player, question: Question, may_stop: bool
) -> int:
    if question.zone == "trash":
        best = _best(position, me, position.kingdom.listed(question.fits))
        return NO_CARD if may_stop and best == COPPER and not scores_by_size(position, me) else best
    if traits(question.run.card).gains_treasure:
        return trades.best_treasure(position, me, question.fits)
    return bot.to_gain(position, me, question.fits, question.cost)


def _to_trash(
    bot: Shopper,
    position: Position,
    me: Player,
    question: Question,
    cards: list[int],
    may_stop: bool,
) -> int:
    if question.zone == "supply":  # to be gained from the trash later
        return _best(position, me, [c for c in cards if not would_end(position, c)] or cards)
    if question.zone != "hand":
        return trades.least_loss(position, me, cards)
    card, value = trades.best_trash(bot, position, me, trade_of(question), cards, position.picked)
    return NO_CARD if may_stop and value <= 0 else card


def _to_discard(
    bot: Shopper,
    position: Position,
    me: Player,
    question: Question,
    cards: list[int],
    may_stop: bool,
) -> int:
    if question.zone != "hand":
        return _worst(position, me, cards)
    hand, trade = without(me.hand(), position.picked), trade_of(question)
    if may_stop:
        number = 1 if trade is None or trade.is_open else trade.number
        if trade is None or not trades.is_worth_discarding(bot, position, me, trade, hand, number):
            return NO_CARD
    return least_useful(position, me, hand, actions_left(position, me), cards)


def _to_show(position: Position, me: Player, cards: list[int], may_stop: bool) -> int:
    """A card is shown to be copied, if that is optional, or else for the number of its types."""
    if may_stop:
        best = _best(position, me, cards)
        return best if worth(position, me, best) > AVERAGE else NO_CARD
    types = [int(size_of(position.kingdom.types[card])) for card in cards]
    return cards[types.index(max(types))]


def _likeliest(me: Player) -> int:
    """To be on top of its deck."""
    if me.known and me.known[-1] != NOBODY:
        return me.top()
    cards = coming(me)
    copies = [count(cards, card) for card in cards]
    return cards[copies.index(max(copies))] if cards else NO_CARD


def _to_put_by(
    bot: Shopper, position: Position, me: Player, question: Question, cards: list[int]
) -> int:
    """On the deck, or aside."""
    if question.zone == "play":
        return cards[0]
    if question.zone == "discard":
        best = _best(position, me, cards)
        usual = mean_worth(position, me, me.deck())
        return best if worth(position, me, best) > max(usual, COIN) else NO_CARD
    if question.zone != "hand" or question.to == "island_mat":  # on a deck, the last ends on top
        return _worst(position, me, cards)
    return _for_later(bot, position, me, cards)


def _for_later(bot: Shopper, position: Position, me: Player, cards: list[int]) -> int:
    """The best card that this turn can do without, or else the least useful."""
    hand, actions = me.hand(), actions_left(position, me)
    spare = [
        card
        for card in cards
        if worth_in_hand(position, me, hand, card, actions) == DEAD_ACTION
        or _is_spare_money(bot, position, me, card)
    ]
    return _best(position, me, spare) if spare else least_useful(position, me, hand, actions, cards)


def _is_spare_money(bot: Shopper, position: Position, me: Player, card: int) -> bool:
    coins = position.kingdom.coins[card]
    if me.seat != position.mover or position.buys > 1 or coins < 2:
        return False
    if not position.kingdom.is_a(card, TREASURE):
        return False
    total = spendable(position)
    return bot.wanted_for(position, me, total - coins) == bot.wanted_for(position, me, total)
