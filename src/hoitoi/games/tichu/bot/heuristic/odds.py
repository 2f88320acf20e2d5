"""How likely the opponents are to beat a combination, were the unseen cards dealt at random."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import size_of
from hoitoi.games.tichu.rules.cards import ACE, DECK, DRAGON, PHOENIX, first_bit_of, tally
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    FULL_HOUSE,
    LONE_DOG,
    SINGLE,
    STAIRS,
    STRAIGHT,
    kind_of,
    length_of,
    rank_of,
)
from hoitoi.games.tichu.rules.position import Position, after, before, partner_of

PHOENIX_HELPS: Final = 0.5  # it completes only one set, and is often kept for another
PAIR_TO_MATCH: Final = 0.8  # that a triple's holder also has a pair


class Odds:
    """It reads only what the seat knows."""

    def __init__(self, position: Position, seat: int) -> None:
        known = position.hands[seat] | position.played()
        if position.play_has_begun():
            known |= position.gifts[seat][partner_of(seat)]
        self.unseen: i64 = DECK & ~known
        self.counts: i64 = tally(self.unseen)
        self.total: i64 = size_of(self.unseen)
        self.sizes = [position.size(after(seat)), position.size(before(seat))]
        self._threats: dict[int, float] = {}
        self._sets: dict[int, float] = {}

    def higher_cards(self, rank: i64) -> i64:
        if rank >= DRAGON_RANK:
            return 0
        return size_of(self.unseen >> first_bit_of(rank + 1)) + size_of(
            self.unseen & (PHOENIX | DRAGON)
        )

    def height(self, combo: i64) -> float:
        """The share of the unseen cards that are no higher."""
        return 1.0 - float(self.higher_cards(rank_of(combo))) / float(self.total or 1)

    def threats(self, combo: i64) -> float:
        """How many plays, bombs apart, the opponents are expected to have that beat it."""
        known = self._threats.get(combo)
        if known is None:
            known = self._threats_from(self.sizes[0], combo)
            known += self._threats_from(self.sizes[1], combo)
            self._threats[combo] = known
        return known

    def holds(self, combo: i64) -> float:
        """The chance that neither opponent can beat it."""
        if kind_of(combo) == LONE_DOG:
            return 0.0
        if kind_of(combo) == SINGLE:
            held = self.sizes[0] + self.sizes[1]
            return self._exactly(0, self.higher_cards(rank_of(combo)), held)
        threats = self.threats(combo)  # exp(-threats), in sums that every platform agrees on
        return 1.0 / (1.0 + threats * (1.0 + threats * (0.5 + threats / 6.0)))

    def goes_out_on(self, combo: i64, size: i64) -> float:
        """The chance that a hand of this size is one play, which beats the combination."""
        if size != length_of(combo) or kind_of(combo) in (BOMB, LONE_DOG):
            return 0.0
        # Players keep a hand that goes out in one play far more often than chance would.
        return (1.0 - self.height(combo)) * (1.0 if size == 1 else 0.5)

    def _threats_from(self, size: i64, combo: i64) -> float:
        kind, length, rank = kind_of(combo), length_of(combo), rank_of(combo)
        if size < length or kind == BOMB:
            return 0.0
        if kind == SINGLE:
            return float(self.higher_cards(rank) * size) / float(self.total)
        width: i64 = 1 if kind == STRAIGHT else 2 if kind == STAIRS else min(length, 3)
        ranks: i64 = length // width if kind in (STRAIGHT, STAIRS) else 1
        threats = 0.0
        for top in range(rank + 1, ACE + 1):
            chance = 1.0
            for needed in range(top - ranks + 1, top + 1):
                chance *= self._has_set(size, width, self.counts >> first_bit_of(needed) & 15)
            threats += chance
        return threats * PAIR_TO_MATCH if kind == FULL_HOUSE else threats

    def _has_set(self, size: i64, width: i64, unseen: i64) -> float:
        """The chance that a hand has `width` cards of a rank of which so many are unseen."""
        key = size << 6 | width << 3 | unseen
        known = self._sets.get(key)
        if known is None:
            known = 0.0
            for held in range(width, unseen + 1):
                known += self._exactly(held, unseen, size)
            if self.unseen & PHOENIX:
                one_short = self._exactly(width - 1, unseen, size)
                known += PHOENIX_HELPS * one_short * float(size) / float(self.total)
            self._sets[key] = known
        return known

    def _exactly(self, held: i64, wanted: i64, size: i64) -> float:
        """The chance that `size` unseen cards include just `held` of `wanted` particular ones."""
        if held > wanted or held > size or wanted - held > self.total - size:
            return 0.0
        chance = 1.0
        for hit in range(held):
            chance *= float((wanted - hit) * (size - hit)) / float((hit + 1) * (self.total - hit))
        for miss in range(wanted - held):
            chance *= float(self.total - size - miss) / float(self.total - held - miss)
        return chance
