"""Values with their 95% intervals, and what is more than noise."""

import math
from typing import NamedTuple

from hoitoi.lab.counting.measures import FEWEST_GAMES
from hoitoi.lab.counting.sums import Ratio, TwoRatios
from hoitoi.lab.intervals import wilson
from hoitoi.lab.student import critical_value, two_tails


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def mean(ratio: Ratio) -> Estimate | None:
    """With Student's interval. One game gives an endless one."""
    if ratio.games < 2:
        return Estimate(ratio.value(), -math.inf, math.inf) if ratio.games else None
    return _around(ratio.value(), ratio.variance(), ratio.games)


def share(ratio: Ratio) -> Estimate | None:
    """With Wilson's interval, for as many independent tries as would vary as much."""
    if not ratio.games:
        return None
    value, tries = ratio.value(), float(ratio.games)
    if ratio.y > ratio.games >= FEWEST_GAMES and ratio.variance():
        tries = value * (1 - value) / ratio.variance()
    return Estimate(value, *wilson(value * tries, tries))


def count_share(hits: int, tries: int) -> Estimate:
    return Estimate(hits / tries, *wilson(hits, tries))


def difference(pair: TwoRatios) -> Estimate | None:
    if pair.games < FEWEST_GAMES:
        return None
    return _around(pair.difference(), pair.variance(), pair.games)


def share_difference(pair: TwoRatios) -> Estimate | None:
    """Newcombe's interval, from the two of Wilson's. It holds up where a share is 0 or 1."""
    first, second = share(pair.first), share(pair.second)
    if first is None or second is None or pair.games < FEWEST_GAMES:
        return None
    variances = pair.first.variance(), pair.second.variance()
    both = 2 * math.sqrt(math.prod(variances))
    correlation = max(-1, min(1, (sum(variances) - pair.variance()) / both)) if both else 0

    def joined(one: float, other: float) -> float:
        return math.sqrt(max(0, one**2 + other**2 - 2 * correlation * one * other))

    gap = pair.difference()
    below = joined(second.value - second.low, first.high - first.value)
    above = joined(second.high - second.value, first.value - first.low)
    return Estimate(gap, gap - below, gap + above)


def p_value(pair: TwoRatios) -> float:
    """How often chance alone would give so large a difference, either way: the paired t-test."""
    gap, variance = abs(pair.difference()), pair.variance()
    if variance == 0:
        return 0.0 if gap else 1.0
    return two_tails(gap / math.sqrt(variance), pair.games - 1)


def holm(p_values: list[float]) -> list[float]:
    """Raised so that, at any level, even one false alarm among them all is no likelier than it."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, p_values[index] * (len(p_values) - rank))
        adjusted[index] = min(1.0, highest)
    return adjusted


def _around(value: float, variance: float, games: int) -> Estimate:
    half = critical_value(games - 1) * math.sqrt(variance)
    return Estimate(value, value - half, value + half)
