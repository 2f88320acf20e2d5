"""What a seat may not buy, or must, in training. Left alone, self-play settles on too few decks."""

from typing import Final

from hoitoi.core.chance import Chance
from hoitoi.games.dominion.bot.profiles import SPARE_ACTIONS, TERMINAL, profile
from hoitoi.games.dominion.bot.traits import is_action
from hoitoi.games.dominion.rules.actions import BUY, GAIN, card_of, verb_of
from hoitoi.games.dominion.rules.card import CARDS, GOLD, SILVER
from hoitoi.games.dominion.rules.kingdom import Kingdom
from hoitoi.games.dominion.rules.position import Position

HANDICAPS_UNTIL: Final = 0.9  # of the training
# Money is easy to learn, and a network that has learnt it never tries an engine, whose first
# Village is worse than a Silver. So some seats spend their first turns on one.
BUILDERS_ONE_IN: Final = 4
LONGEST_BUILDING: Final = 12  # turns
MOST_SILVERS: Final = 2
MOST_GOLDS: Final = 1
# Some cards are given up before the network knows how to use them. So some seats must buy a few
# early, without wasting a better hand on them.
FORCED_ONE_IN: Final = 4
MOST_FORCED: Final = 3
EARLY: Final = 6  # turns


class Handicap:
    def __init__(self, kingdom: Kingdom, chance: Chance, progress: float) -> None:
        self.building_turns = 0
        self.must_buy: list[int] = []
        if progress < HANDICAPS_UNTIL and chance.pick(BUILDERS_ONE_IN) == 0:
            self.building_turns = 1 + chance.pick(LONGEST_BUILDING)
        if progress < HANDICAPS_UNTIL and chance.pick(FORCED_ONE_IN) == 0:
            cards = [card for card in kingdom.piles if CARDS[card].set != "basic"]
            cards += [card for card in cards if CARDS[card].thins_deck] * 2
            for _ in range(1 + chance.pick(MOST_FORCED)):
                self.must_buy.append(cards[chance.pick(len(cards))])

    def allowed(self, position: Position, moves: list[int]) -> list[int]:
        for card in self.must_buy if position.turn() <= EARLY else []:
            if BUY + card in moves and position.coins <= max(4, position.price(card)):
                self.must_buy = [each for each in self.must_buy if each != card]
                return [BUY + card]
        if position.turn() <= self.building_turns and verb_of(moves[-1]) in (BUY, GAIN):
            return _for_an_engine(position, moves) or moves
        return moves


def _for_an_engine(position: Position, moves: list[int]) -> list[int]:
    """Actions that keep Villages and terminals in balance, and a little money."""
    owned, crowding = position.seats[position.mover].owned, 0
    for card in position.kingdom.piles:
        does = profile(card).amounts
        crowding += owned[card] * (does[TERMINAL] - does[SPARE_ACTIONS])
    wanted: list[int] = []
    for move in moves:
        card = card_of(move)
        if verb_of(move) not in (BUY, GAIN):
            continue
        if card in (SILVER, GOLD):
            is_wanted = owned[card] < (MOST_SILVERS if card == SILVER else MOST_GOLDS)
        else:
            does = profile(card).amounts
            is_wanted = is_action(card) and not (does[TERMINAL] and crowding > 1)
        if is_wanted:
            wanted.append(move)
    return wanted
