"""How easily the opponents beat a play: a rough and quick cousin of the heuristic's `Odds`."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.tichu.bot.weights import RISKS
from hoitoi.games.tichu.rules.cards import DECK, DRAGON, PHOENIX, at_least, count, place, tally
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    LONE_DOG,
    PAIR,
    SINGLE,
    STRAIGHT,
    kind_of,
    length_of,
    rank_of,
)
from hoitoi.games.tichu.rules.position import Position, after

SAFE: Final = 0  # only a bomb beats it
WEAK: Final = 3  # from here up, it is beaten more often than not
SPARINGLY: Final = 0.6  # the Phoenix and the Dragon are not spent on just anything


class Risks:
    def __init__(self) -> None:
        self.unseen: i64 = 0
        self.counts: i64 = 0
        self.following: i64 = 0  # the opponents' hand sizes
        self.previous: i64 = 0
        self.each = 0.0  # one card's share of the unseen

    def look(self, table: Position, seat: int) -> None:
        hand: i64 = table.hands[seat]
        played: i64 = table.played()
        self.unseen = DECK & ~(hand | played)
        self.counts = tally(self.unseen)
        self.following = count(table.hands[after(seat)])
        self.previous = count(table.hands[after(seat, 3)])
        self.each = 1.0 / float(count(self.unseen) or 1)

    def band(self, combo: i64) -> i64:
        kind, rank = kind_of(combo), rank_of(combo)
        if kind == LONE_DOG:
            return RISKS - 1
        if kind == BOMB or rank == DRAGON_RANK:
            return SAFE
        if kind == SINGLE:
            higher = float(count(self.unseen >> place(rank + 1)))
            higher += SPARINGLY * float(count(self.unseen & (PHOENIX | DRAGON)))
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
        higher = self.counts >> place(rank + 1)
        twos, threes = count(at_least(higher, 2)), count(at_least(higher, 3))
        fours = count(at_least(higher, 4))
        if kind == PAIR:
            ways = float(twos + 2 * threes + fours) + wild * float(count(at_least(higher, 1)))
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
        higher = count(tops >> place(rank_of(combo) + 1))
        return (float(higher) + (wild if rank_of(combo) < DRAGON_RANK - 1 else 0.0)) * chance
