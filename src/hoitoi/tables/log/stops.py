"""The times at which no server ran: it was off, frozen or asleep, or its database was away.

Servers leave a heartbeat in the database, and a gap in it is a stop. Clocks leave stops out.
"""

import math
import time
from typing import NamedTuple

from hoitoi.tables.limits import LONGEST_CLOCK

BEAT_SECONDS = 0.9
SHORTEST_STOP = 2.5  # seconds without a beat


class Stop(NamedTuple):
    began: float
    ended: float


class Uptime(NamedTuple):
    """As the database has it."""

    last_beat: float
    stops: list[Stop]  # the earliest first

    def after_beat(self, now: float) -> "Uptime":
        if now - self.last_beat < BEAT_SECONDS:
            return self
        if now - self.last_beat < SHORTEST_STOP:
            return Uptime(now, self.stops)
        return Uptime(now, _within_any_clock([*self.stops, Stop(self.last_beat, now)]))


def _within_any_clock(stops: list[Stop]) -> list[Stop]:
    run = 0.0
    for first in range(len(stops) - 1, 0, -1):
        run += stops[first].began - stops[first - 1].ended
        if run > 2 * LONGEST_CLOCK:
            return stops[first:]
    return stops


class Stops:
    """What one node knows of them. All of its tables share it."""

    def __init__(self, last_beat: float = math.inf) -> None:
        self._known = Uptime(last_beat, [])
        self.awake_since = 0.0  # this node
        self.revision = 0  # rises whenever a deadline that was shown may have been wrong

    def learn(self, uptime: Uptime) -> None:
        if uptime.stops != self._until_now():
            self.revision += 1
        if uptime.last_beat - self._known.last_beat >= SHORTEST_STOP:
            self.awake_since = uptime.last_beat
        self._known = uptime

    def put_off(self, since: float, due: float, at_least: float) -> float:
        """When a clock really runs out. One that a stop interrupts has `at_least` so long left."""
        for began, ended in self._until_now():
            if since < ended and began < due:
                due = max(due + ended - max(began, since), ended + at_least)
        return due

    def _until_now(self) -> list[Stop]:
        """A node that has just woken must not wait for its next beat to allow for that."""
        (last_beat, stops), now = self._known, time.time()
        return stops if now - last_beat < SHORTEST_STOP else [*stops, Stop(last_beat, now)]
