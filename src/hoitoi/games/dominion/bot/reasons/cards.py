"""What a card is good for, whether it is bought or played."""

from typing import Any

from hoitoi.core.texts import Message, load_texts
from hoitoi.games.dominion.bot.traits import NO_GAIN, traits
from hoitoi.games.dominion.rules.actions import TRASH
from hoitoi.games.dominion.rules.card import CARDS, COPPER, CURSE, DISCOUNTS, ESTATE
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position


def why(key: str, **args: Any) -> Message:
    return Message(f"why.{key}", args)


def no_plain_reason() -> Message:
    return why("playouts")


def what_it_does(position: Position, me: Player, card: int) -> Message:
    """A card may have a sentence of its own, as `why.card.<name>`."""
    if f"why.card.{CARDS[card].name}" in load_texts("hoitoi.games.dominion"):
        return why(f"card.{CARDS[card].name}")
    return _its_text(position, me, card) or _its_bonus(card) or no_plain_reason()


def _its_text(position: Position, me: Player, card: int) -> Message | None:
    does, printed = traits(card), CARDS[card]
    if does.curses and position.supply[CURSE]:
        return why("curse", left=position.supply[CURSE])
    if does.usual.mine.tokens:
        return why("tokens")
    if does.runs > 1:
        return why("repeater", runs=does.runs)
    if does.limit != NO_GAIN:
        return why("smuggler" if does.copies_rival else "gainer", cost=does.limit)
    if does.fills_to:
        return why("fills", cards=does.fills_to)
    if does.with_twin:
        return why("twin", card=CARDS[does.with_twin[0]].name, count=len(does.with_twin))
    if does.puts_away:
        return why("puts_away")
    if printed.extra_turn_hand:
        return None if position.is_extra_turn else why("extra_turn", cards=printed.extra_turn_hand)
    if printed.protects:
        return why("protects")
    if printed.hooks & DISCOUNTS:
        return why("discount")
    if does.gains_treasure and does.trade is None:
        return why("treasure_later")
    return _its_trade(me, card) or (why("choice") if does.branches and not printed.cards else None)


def _its_trade(me: Player, card: int) -> Message | None:
    does = traits(card)
    trade = does.trade
    if trade is not None and trade.verb == TRASH and trade.limit != NO_GAIN:
        return why("exchanger")
    if trade is not None and not trade.brings_nothing():
        return why("trasher" if trade.verb == TRASH else "discarder")
    if does.trashes_blind or does.sorts or (trade is not None and trade.verb == TRASH):
        return why(
            "thin", weak=me.owned[COPPER] + me.owned[ESTATE] + me.owned[CURSE], cards=me.size
        )
    return None


def _its_bonus(card: int) -> Message | None:
    printed = CARDS[card]
    if printed.next_cards:
        return why("cards_later", cards=printed.next_cards)
    if printed.next_coins:
        return why("coins_later", coins=printed.next_coins)
    if printed.cards > 1:
        return why("sifter" if traits(card).usual.mine.cards < 2 else "draw", cards=printed.cards)
    if printed.coins:
        return why("coins_and_buy" if printed.buys else "coins", coins=printed.coins)
    return None
