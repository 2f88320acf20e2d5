"""A bot with wishes, and what it gains when a card gives it the choice."""

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.games.dominion.bot.card_values import is_late, playing_order, usual_worth
from hoitoi.games.dominion.bot.traits import is_terminal
from hoitoi.games.dominion.rules.card import CARDS, CURSE, NO_CARD
from hoitoi.games.dominion.rules.moves import buyable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position


@mypyc_attr(serializable=True)
class Shopper(Bot):
    def wanted(self, position: Position, me: Player, kinds: i64, coins: int) -> int:
        """Which of those it would buy or gain for that much, or NO_CARD."""
        raise NotImplementedError

    def to_buy(self, position: Position, me: Player) -> int:
        return self.wanted(position, me, buyable(position, position.coins), position.coins)

    def playing_order(self, position: Position, me: Player, card: int) -> int:
        return playing_order(position, me, card)

    def may_waste_its_hand(self) -> bool:
        """Whether it plays a card that discards the hand, whatever that holds."""
        return False

    def wanted_for(self, position: Position, me: Player, coins: int) -> int:
        return self.wanted(position, me, up_to(position, coins), coins)

    def to_gain(self, position: Position, me: Player, kinds: i64, limit: int) -> int:
        """One of them, even if it wants none."""
        card = self.wanted(position, me, kinds, limit)
        return card if card != NO_CARD else best_gain(position, kinds)


def up_to(position: Position, cost: int) -> i64:
    return position.in_stock & position.costing_up_to(cost)


def best_gain(position: Position, kinds: i64) -> int:
    best, highest = NO_CARD, -1000
    for card in position.kingdom.listed(kinds):
        if worth_if_forced(position, card) > highest:
            best, highest = card, worth_if_forced(position, card)
    return best


def worth_if_forced(position: Position, card: int) -> int:
    """Of a gain that is forced on a seat that did not ask for it."""
    if is_late(position) or card == CURSE:
        return 20 * CARDS[card].points + usual_worth(card) // 10
    return usual_worth(card) // 4 if is_terminal(card) else usual_worth(card)
