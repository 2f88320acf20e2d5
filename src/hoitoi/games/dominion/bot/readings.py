"""Plain facts that a seat can read off a position."""

from hoitoi.games.dominion.rules.actions import GAIN
from hoitoi.games.dominion.rules.card import CARDS, NO_CARD, without
from hoitoi.games.dominion.rules.moves import playable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position


def asker_of(position: Position) -> int:
    return NO_CARD if position.question is None else position.question.run.card


def is_gaining(position: Position) -> bool:
    return position.question is not None and position.question.verb == GAIN


def money_of(me: Player) -> int:
    """The coins on all its Treasures."""
    kingdom = me.kingdom
    return sum([me.owned[card] * kingdom.coins[card] for card in kingdom.listed(kingdom.treasures)])


def income(position: Position, me: Player) -> int:
    """The coins on all that it owns, Actions included."""
    return sum([CARDS[card].coins * me.owned[card] for card in position.kingdom.piles])


def coins_in(position: Position, hand: list[int]) -> int:
    kingdom = position.kingdom
    return sum([kingdom.coins[card] for card in hand if kingdom.among(kingdom.treasures, card)])


def spendable(position: Position) -> int:
    """The mover's coins once it has made `play treasures`."""
    if not playable(position) & position.kingdom.plain_kinds:
        return position.coins
    coins = position.coins
    for card in position.kingdom.plain_treasures:
        if copies := position.seats[position.mover].held[card]:
            coins += copies * position.kingdom.coins[card]
            for adder in position.kingdom.coin_adders:
                coins += CARDS[adder].extra_coins(position, card)
    return coins


def rest_of_hand(me: Player, card: int) -> list[int]:
    """What it would hold once that card is played, from its hand or from elsewhere."""
    return without(me.hand(), [card]) if me.holds(card) else me.hand()


def coming(me: Player) -> list[int]:
    """What its next card is drawn from. The owner can work out which cards, but not their order."""
    return sorted(me.deck()) if me.deck_size else me.discard_pile()
