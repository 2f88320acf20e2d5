"""Splits a hand into the combinations that are worth the most together."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import only_lowest
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DOG,
    DRAGON,
    PHOENIX,
    at_least,
    first_bit_of,
    lowest_rank,
    tally,
)
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    FULL_HOUSE,
    LONE_DOG,
    NOTHING,
    PAIR,
    SHORTEST_RUN,
    SINGLE,
    STAIRS,
    STRAIGHT,
    TRIPLE,
    combination,
    identify,
    phoenix_over,
)
from hoitoi.games.tichu.rules.plays import add_bombs, flush_starts

SET_KINDS: Final = [NOTHING, SINGLE, PAIR, TRIPLE, BOMB]
WORST: Final = -1000.0


class Plan:
    """One combination, and the plan for the rest of the hand. The empty hand has no `rest`."""

    def __init__(self, hand: i64, combo: i64, worth: float, rest: "Plan | None") -> None:
        self.hand = hand  # as a tally, so without the Dog, the Dragon and any flush
        self.combo = combo
        self.worth = worth
        self.rest = rest
        self.plays: i64 = 0 if rest is None else rest.plays + 1

    def combos(self) -> list[int]:
        found: list[int] = []
        plan = self
        while plan.rest is not None:
            found.append(plan.combo)
            plan = plan.rest
        return found


class Splitter:
    """Suits matter only to a flush, so a hand is planned as a tally, with the Phoenix's bit.

    The hands that one decision compares have most of their cards in common, and share the work.
    """

    def __init__(self) -> None:
        self._plans: dict[int, Plan] = {}
        self.forget()

    def worth(self, combo: i64) -> float:
        raise NotImplementedError

    def forget(self) -> None:
        empty = Plan(0, NOTHING, 0.0, None)
        phoenix = phoenix_over(ACE)
        self._plans = {0: empty, PHOENIX: Plan(PHOENIX, phoenix, self.worth(phoenix), empty)}

    def remembered(self) -> int:
        return len(self._plans)

    def plan(self, hand: i64) -> Plan:
        best = self._plan_tally(tally(hand) | hand & PHOENIX)
        if hand & DRAGON:
            best = self._onto(combination(SINGLE, 1, DRAGON_RANK), best)
        if hand & DOG:
            best = self._onto(combination(LONE_DOG, 1, 0), best)
        if flush_starts(hand):
            bombs: list[int] = []
            add_bombs(bombs, hand, NOTHING)
            for bomb in bombs:
                other = self._onto(identify(bomb, False, NOTHING), self.plan(hand - bomb))
                if other.worth > best.worth:
                    best = other
        return best

    def _onto(self, combo: i64, rest: Plan) -> Plan:
        return Plan(rest.hand, combo, self.worth(combo) + rest.worth, rest)

    def _plan_tally(self, hand: i64) -> Plan:
        """Tries each combination that uses the lowest rank."""
        key: int = hand ^ hand >> 18 ^ hand >> 37  # a dict looks at the low bits first
        known = self._plans.get(key)
        if known is not None:
            return known
        best = Plan(hand, NOTHING, WORST, None)
        rank = lowest_rank(hand & ~PHOENIX)
        held = _held(hand, rank)
        rest = hand - (held << first_bit_of(rank))
        self._consider(best, combination(SET_KINDS[held], held, rank), rest)
        self._consider_runs(best, hand, rank, 1)
        if rank > 1 and held < 4:
            if hand & PHOENIX and held < 3:
                self._consider(
                    best, combination(SET_KINDS[held + 1], held + 1, rank), rest - PHOENIX
                )
            self._consider_runs(best, hand, rank, 2)
            self._consider_full_houses(best, rest, rank, held)
        self._plans[key] = best
        return best

    def _consider(self, best: Plan, combo: i64, left: i64) -> None:
        rest = self._plan_tally(left)
        worth = self.worth(combo) + rest.worth
        if worth > best.worth:
            best.combo, best.worth, best.rest = combo, worth, rest
            best.plays = rest.plays + 1

    def _consider_runs(self, best: Plan, hand: i64, first: i64, width: i64) -> None:
        kind: i64 = STRAIGHT if width == 1 else STAIRS
        shortest: i64 = SHORTEST_RUN if width == 1 else 2
        for rank in range(first, ACE + 1):
            held = _held(hand, rank)
            if held >= width:
                hand -= width << first_bit_of(rank)
            elif held == width - 1 and hand & PHOENIX:
                hand -= (held << first_bit_of(rank)) + PHOENIX
            else:
                return
            ranks = rank - first + 1
            if ranks >= shortest:
                self._consider(best, combination(kind, ranks * width, rank), hand)
            elif ranks == 4 and rank == ACE and hand & PHOENIX:
                self._consider(best, combination(STRAIGHT, SHORTEST_RUN, ACE), hand - PHOENIX)

    def _consider_full_houses(self, best: Plan, rest: i64, rank: i64, held: i64) -> None:
        """All `held` cards of the lowest rank, with those of a higher rank that make up five."""
        if held > 1:
            self._complete(best, rest, rank, held, 5 - held)
        if rest & PHOENIX:
            self._complete(best, rest - PHOENIX, rank, held, 4 - held)

    def _complete(self, best: Plan, rest: i64, rank: i64, held: i64, more: i64) -> None:
        others = at_least(rest & ~PHOENIX, more)
        while others:
            other = only_lowest(others)
            triple = rank if held == 3 else lowest_rank(other)
            self._consider(best, combination(FULL_HOUSE, 5, triple), rest - more * other)
            others -= other


def _held(hand: i64, rank: i64) -> i64:
    return (hand & ~PHOENIX) >> first_bit_of(rank) & 15
