"""Keeps count of what each caller has had, against a limit."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from hoitoi.tables.errors import Busy, TooMany, reason
from hoitoi.tables.limits import Rate

MOST_REMEMBERED = 50_000


class RateLimit:
    """A token bucket for each caller, kept as one number: the time at which it is full again."""

    def __init__(self, rate: Rate, refusal: str = "too_fast") -> None:
        self._interval = 1 / rate.per_second
        self._depth = rate.burst / rate.per_second
        self._refusal = refusal
        self._full_at: dict[str, float] = {}

    def take(self, who: str) -> None:
        """Takes one, or refuses and says when there will be one."""
        now = monotonic()
        owed = max(self._full_at.get(who, now) - now, 0) + self._interval
        if owed > self._depth * 1.000001:  # the sum of a burst's intervals is not exact
            raise TooMany(*reason(self._refusal, seconds=math.ceil(owed - self._depth)))
        self._full_at[who] = now + owed
        if len(self._full_at) > MOST_REMEMBERED:
            self._forget_half()

    def charge(self, who: str, count: int) -> None:
        """Corrects a `take` once its true cost is known. A negative count gives back."""
        if who in self._full_at:
            self._full_at[who] += count * self._interval

    def _forget_half(self) -> None:
        """Those who owe the least."""
        by_debt = sorted(self._full_at.items(), key=lambda each: each[1])
        self._full_at = dict(by_debt[len(by_debt) // 2 :])


class ConcurrencyLimit:
    """Things that go on at the same time: so many for one caller, and so many in all."""

    def __init__(self, each: int, in_all: int, refusal: str) -> None:
        self.total = 0
        self._each = each
        self._in_all = in_all
        self._refusal = refusal
        self._counts: dict[str, int] = {}

    def count(self, who: str) -> int:
        return self._counts.get(who, 0)

    @contextmanager
    def place_for(self, who: str) -> Iterator[None]:
        if self.count(who) >= self._each:
            raise TooMany(*reason(self._refusal, most=self._each))
        if self.total >= self._in_all:
            raise Busy(*reason("busy"))
        self._counts[who] = self.count(who) + 1
        self.total += 1
        try:
            yield
        finally:
            self.total -= 1
            self._counts[who] -= 1
            if not self._counts[who]:
                del self._counts[who]
