"""The bot `buys:`. It follows a strategy to the letter, even to end a game that it loses."""

from typing import SupportsIndex

from mypy_extensions import i64, mypyc_attr

from hoitoi.games.dominion.bot import card_values
from hoitoi.games.dominion.bot.buy_lists.strategy import read_strategy
from hoitoi.games.dominion.bot.card_play import CardPlayer
from hoitoi.games.dominion.rules.card import NO_CARD
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position


@mypyc_attr(serializable=True)
class BuyList(CardPlayer):
    def __init__(self, seed: SupportsIndex | None, text: str) -> None:
        super().__init__(seed)
        self.strategy = read_strategy(text)

    def wanted(self, position: Position, me: Player, kinds: i64, coins: int) -> int:
        for rule in self.strategy.buy:
            if rule.applies(position, me, kinds, coins):
                return rule.card
        return NO_CARD

    def may_waste_its_hand(self) -> bool:
        return True

    def playing_order(self, position: Position, me: Player, card: int) -> int:
        play = self.strategy.play
        if play and card in play:
            return 100_000 - play.index(card)
        return card_values.playing_order(position, me, card)
