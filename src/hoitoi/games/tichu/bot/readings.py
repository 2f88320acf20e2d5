"""Plain facts that a seat can read off a position, for the network and for a hint's reason."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import size_of
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DECK,
    DRAGON,
    PHOENIX,
    at_least,
    first_bit_of,
    of_rank,
    tally,
)
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    LONE_DOG,
    PAIR,
    SINGLE,
    STRAIGHT,
    is_lone_phoenix,
    kind_of,
    length_of,
    rank_of,
)
from hoitoi.games.tichu.rules.plays import has_bomb
from hoitoi.games.tichu.rules.position import Position, after, before, partner_of

# A seat's stance: what it would be playing on.
LEADING: Final = 0
ON_OPPONENT: Final = 1
ON_PARTNER: Final = 2

# Bands of the risk that a play is beaten.
RISKS: Final = 7
SAFE: Final = 0  # only a bomb beats it
WEAK: Final = 3  # from here up, it is beaten more often than not
SPARINGLY: Final = 0.6  # the Phoenix and the Dragon are not spent on just anything

MOST_POWER: Final = 13


def sort_of(combo: i64) -> i64:
    """Its kind, with a row of its own for the Phoenix alone."""
    return 0 if is_lone_phoenix(combo) else kind_of(combo)


def is_supporting(position: Position, seat: int) -> bool:
    """Whether its partner has a call that can still be won, and it has none."""
    return not position.out and not position.stakes[seat] and position.stakes[partner_of(seat)] > 0


def stance_of(position: Position, seat: int) -> i64:
    if not position.top:
        return LEADING
    return ON_OPPONENT if position.team(position.owner) != position.team(seat) else ON_PARTNER


def power_of(hand: i64) -> i64:
    """Two for an ace, and three for the Phoenix, the Dragon or a bomb."""
    power = 2 * size_of(hand & of_rank(ACE)) + 3 * size_of(hand & (PHOENIX | DRAGON))
    return min(power + 3 if has_bomb(hand) else power, i64(MOST_POWER))


class Risks:
    """How easily the opponents beat a play. The heuristic's `Odds` is finer, and slower."""

    def __init__(self) -> None:
        self.unseen: i64 = 0
        self.counts: i64 = 0
        self.following: i64 = 0  # the opponents' hand sizes
        self.previous: i64 = 0
        self.each = 0.0  # one card's share of the unseen

    def look(self, position: Position, seat: int) -> None:
        hand: i64 = position.hands[seat]
        played: i64 = position.played()
        self.unseen = DECK & ~(hand | played)
        self.counts = tally(self.unseen)
        self.following = size_of(position.hands[after(seat)])
        self.previous = size_of(position.hands[before(seat)])
        self.each = 1.0 / float(size_of(self.unseen) or 1)

    def band(self, combo: i64) -> i64:
        kind, rank = kind_of(combo), rank_of(combo)
        if kind == LONE_DOG:
            return RISKS - 1
        if kind == BOMB or rank == DRAGON_RANK:
            return SAFE
        if kind == SINGLE:
            higher = float(size_of(self.unseen >> first_bit_of(rank + 1)))
            higher += SPARINGLY * float(size_of(self.unseen & (PHOENIX | DRAGON)))
            threats = higher * float(self.following + self.previous) * self.each
        else:
            threats = self._threats(combo, self.following) + self._threats(combo, self.previous)
        if threats < 0.9:
            return SAFE if threats == 0.0 else 1 if threats < 0.3 else 2
        return WEAK if threats < 1.8 else 4 if threats < 3.6 else 5 if threats < 7.0 else 6

    def _threats(self, combo: i64, size: i64) -> float:
        """About how many higher plays of the same shape a hand of this size has."""
        kind, length, rank = kind_of(combo), length_of(combo), rank_of(combo)
        if size < length:
            return 0.0
        share = float(size) * self.each
        wild = 0.3 if self.unseen & PHOENIX else 0.0
        if kind >= STRAIGHT:
            return self._runs(combo, share, wild)
        higher = self.counts >> first_bit_of(rank + 1)
        twos, threes = size_of(at_least(higher, 2)), size_of(at_least(higher, 3))
        fours = size_of(at_least(higher, 4))
        if kind == PAIR:
            ways = float(twos + 2 * threes + fours) + wild * float(size_of(at_least(higher, 1)))
            return ways * share * share
        return (float(threes + 2 * fours) + 2.0 * wild * float(twos)) * share * share * share

    def _runs(self, combo: i64, share: float, wild: float) -> float:
        width: i64 = 1 if kind_of(combo) == STRAIGHT else 2
        has_rank = share / (0.17 + 0.9 * share) if width == 1 else share * 0.9
        there = at_least(self.counts, width)
        tops = ways = there
        chance = has_rank
        for _ in range(length_of(combo) // width - 1):
            ways <<= 4
            ways &= DECK
            tops &= ways
            chance *= has_rank
        higher = size_of(tops >> first_bit_of(rank_of(combo) + 1))
        return (float(higher) + (wild if rank_of(combo) < DRAGON_RANK - 1 else 0.0)) * chance
