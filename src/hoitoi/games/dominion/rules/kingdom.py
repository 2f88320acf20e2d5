"""One game's piles, and all that follows from them. It never changes.

A game has at most 19 kinds of card, so a set of kinds has a bit for each pile, in rising order.
"""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import all_below, lowest, without_lowest
from hoitoi.core.picklable import Picklable
from hoitoi.games.dominion.rules.card import (
    ACTION,
    ADDS_COINS,
    ATTACK,
    CARDS,
    DISCOUNTS,
    DISCOUNTS_ITSELF,
    DURATION,
    LIMITS_SALE,
    MOST_CARDS,
    MOVING,
    PLAYS,
    REACTION,
    SCORES,
    SETS_UP,
    TREASURE,
    VICTORY,
    WATCHES_ATTACKS,
    WATCHES_PLAYS,
    WATCHES_TURN_END,
    WATCHES_TURN_START,
    Card,
    no_cards,
)

ONE: Final[i64] = 1  # shifted in place, which is quicker than a call to the core's `bit`
_NO_PILE: Final = 61  # a bit that no set has
_NO_PILES: Final = bytearray([_NO_PILE] * MOST_CARDS)
_NONE: Final[list[int]] = []


@mypyc_attr(serializable=True)
class Kingdom(Picklable):
    def __init__(self, piles: list[int]) -> None:
        self.piles = piles
        self.bits = _NO_PILES[:]
        self.types = no_cards()
        self.coins = no_cards()
        self.costs = no_cards()  # as printed
        self.hooks = 0
        self.every_kind = all_below(len(piles))
        self.actions: i64 = 0
        self.treasures: i64 = 0
        self.victories: i64 = 0
        self.durations: i64 = 0
        self.blockers: i64 = 0
        self.singly: i64 = 0
        self.gain_watchers: i64 = 0
        self.play_watchers: i64 = 0
        self.eventful: i64 = 0  # playing one does more than add its printed coins
        self.printed_up_to: list[int] = []  # for each cost, the kinds that cost no more
        for place, card in enumerate(piles):
            self._add_pile(CARDS[card], place)
        for cost in range(1, len(self.printed_up_to)):
            self.printed_up_to[cost] |= self.printed_up_to[cost - 1]
        for card in self._defining(SETS_UP):
            CARDS[card].set_up(self)

        # What `play treasures` plays, cheapest first.
        self.plain_kinds = self.treasures & ~self.singly
        plain = self.listed(self.plain_kinds)
        self.plain_treasures = _in_order([CARDS[card].cost for card in plain], plain)

        self.scorers = self._defining(SCORES)
        self.discounters = self._defining(DISCOUNTS | DISCOUNTS_ITSELF)
        self.self_discounters = self._defining(DISCOUNTS_ITSELF)
        self.sale_limits = self._defining(LIMITS_SALE)
        self.coin_adders = self._defining(ADDS_COINS)
        self.play_triggers = self._defining(WATCHES_PLAYS)
        self.attack_triggers = self._defining(WATCHES_ATTACKS)
        self.start_triggers = self._defining(WATCHES_TURN_START)
        self.end_triggers = self._defining(WATCHES_TURN_END)
        self.gain_triggers = self.gain_movers = _NONE
        if self.gain_watchers:
            self._order_gain_triggers(self.listed(self.gain_watchers))

    def _add_pile(self, card: Card, place: i64) -> None:
        self.bits[card.number] = place
        self.types[card.number] = card.types
        self.coins[card.number] = card.coins
        self.costs[card.number] = card.cost
        self.hooks |= card.hooks
        kind = ONE << place
        self.actions |= kind if card.types & ACTION else 0
        self.treasures |= kind if card.types & TREASURE else 0
        self.victories |= kind if card.types & VICTORY else 0
        self.durations |= kind if card.types & DURATION else 0
        self.blockers |= kind if card.blocks_attacks else 0
        self.singly |= kind if card.played_singly else 0
        self.gain_watchers |= kind if card.gain_order else 0
        self.play_watchers |= kind if card.hooks & (WATCHES_PLAYS | ADDS_COINS) else 0
        if (
            card.types & (ACTION | ATTACK | DURATION)
            or card.hooks & PLAYS
            or card.cards + card.buys
        ):
            self.eventful |= kind
        while len(self.printed_up_to) <= card.cost:
            self.printed_up_to.append(0)
        self.printed_up_to[card.cost] |= int(kind)

    def _order_gain_triggers(self, watching: list[int]) -> None:
        """The cards that move a gain share one question, in which a Reaction is the last resort."""
        movers = [card for card in watching if CARDS[card].gain_order == MOVING]
        self.gain_movers = _in_order([CARDS[card].types & REACTION for card in movers], movers)
        triggers = [card for card in watching if card not in movers[1:]]
        self.gain_triggers = _in_order([CARDS[card].gain_order for card in triggers], triggers)

    def _defining(self, hook: int) -> list[int]:
        if not self.hooks & hook:
            return _NONE
        return [card for card in self.piles if CARDS[card].hooks & hook]

    def make_treasure(self, card: int, coins: int) -> None:
        self.types[card] |= TREASURE
        self.treasures |= self.kind(card)
        self.coins[card] = coins

    def has_pile(self, card: int) -> bool:
        return self.bits[card] != _NO_PILE

    def is_a(self, card: int, types: int) -> bool:
        """Whether it has any of them, in this game."""
        return self.types[card] & types != 0

    # Sets of kinds

    def kind(self, card: int) -> i64:
        return ONE << self.bits[card]

    def kinds(self, cards: list[int]) -> i64:
        kinds: i64 = 0
        for card in cards:
            kinds |= self.kind(card)
        return kinds

    def among(self, kinds: i64, card: int) -> bool:
        return kinds >> self.bits[card] & 1 == 1

    def first(self, kinds: i64) -> int:
        return self.piles[lowest(kinds)]

    def listed(self, kinds: i64) -> list[int]:
        cards: list[int] = []
        self.add_moves(cards, 0, kinds)
        return cards

    def add_moves(self, moves: list[int], verb: int, kinds: i64) -> None:
        while kinds:
            moves.append(verb + self.first(kinds))
            kinds = without_lowest(kinds)


def _in_order(keys: list[int], cards: list[int]) -> list[int]:
    """By key, and then by number."""
    keyed = [keys[at] * MOST_CARDS + card for at, card in enumerate(cards)]
    keyed.sort()
    return [each % MOST_CARDS for each in keyed]
