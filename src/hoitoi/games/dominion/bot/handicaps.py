"""What a seat may not buy, or must, in training. Left alone, self-play settles on too few decks."""

from typing import Final

from hoitoi.core.chance import Chance
from hoitoi.games.dominion.rules.actions import BUY
from hoitoi.games.dominion.rules.card import CARDS, GOLD, SILVER
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.position import Position

# Money is easy to learn, and a network that has learnt it never tries an engine. So for this much
# of the training, a falling share of seats may own only so many Silvers and Golds.
RATIONED_UNTIL: Final = 0.5
MOST_SILVERS: Final = 2
MOST_GOLDS: Final = 1
# Some cards are given up before the network knows how to use them. So some seats must buy a few
# early, without wasting a better hand on them.
FORCED_UNTIL: Final = 0.9
FORCED_ONE_IN: Final = 3
MOST_FORCED: Final = 3
EARLY: Final = 6  # turns


class Handicap:
    def __init__(self, kingdom: Kingdom, chance: Chance, progress: float) -> None:
        self.is_rationed = chance.pick(100) >= 100 * progress / RATIONED_UNTIL
        self.must_buy: list[int] = []
        if progress < FORCED_UNTIL and chance.pick(FORCED_ONE_IN) == 0:
            cards = [card for card in kingdom.piles if CARDS[card].set != "basic"]
            cards += [card for card in cards if CARDS[card].thins_deck] * 2
            for _ in range(1 + chance.pick(MOST_FORCED)):
                self.must_buy.append(cards[chance.pick(len(cards))])

    def allowed(self, position: Position, moves: list[int]) -> list[int]:
        for card in self.must_buy if position.turn() <= EARLY else []:
            if BUY + card in moves and position.coins <= max(4, position.price(card)):
                self.must_buy = [each for each in self.must_buy if each != card]
                return [BUY + card]
        if self.is_rationed:
            owned = position.seats[position.mover].owned
            if owned[SILVER] >= MOST_SILVERS and BUY + SILVER in moves:
                moves.remove(BUY + SILVER)
            if owned[GOLD] >= MOST_GOLDS and BUY + GOLD in moves:
                moves.remove(BUY + GOLD)
        return moves
