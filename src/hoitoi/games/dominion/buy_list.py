"""The bot `buys:`. It follows a strategy to the letter, even to end a game that it loses."""

from typing import SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.games.dominion import judgement
from hoitoi.games.dominion.cards import NO_CARD
from hoitoi.games.dominion.player import Player
from hoitoi.games.dominion.strategy import read_strategy
from hoitoi.games.dominion.table import Table
from hoitoi.games.dominion.tactics import Tactician


@mypyc_attr(serializable=True)
class BuyList(Tactician):
    def __init__(self, seed: SupportsIndex | None, text: str) -> None:
        super().__init__(seed)
        self.strategy = read_strategy(text)

    def wanted(self, table: Table, me: Player, coins: int) -> int:
        for rule in self.strategy.buy:
            if rule.applies(table, me, coins):
                return rule.card
        return NO_CARD

    def playing_order(self, table: Table, me: Player, card: int) -> int:
        play = self.strategy.play
        if play and card in play:
            return 100_000 - play.index(card)
        return judgement.playing_order(table, me, card)
