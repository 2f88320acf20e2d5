"""Holds the tables that were used lately in memory, and lets the idle ones go."""

import time
from collections import OrderedDict

from msgspec import Struct

from hoitoi.tables.limits import IDLE_SECONDS, MOVES_KEPT
from hoitoi.tables.live.live_table import LiveTable

MOVES_FOR_A_TABLE = 50  # what an empty one weighs


def weight_of(live: LiveTable) -> int:
    """Its share of memory, in moves."""
    prelude = live.table.plan.prelude
    return MOVES_FOR_A_TABLE + live.table.seq + (len(prelude.moves) if prelude else 0)


class Held(Struct):
    live: LiveTable
    used_at: float
    weight: int


class Recent:
    """A table that is let go stays for as long as a connection or a bot is using it."""

    def __init__(self) -> None:
        self._held: OrderedDict[str, Held] = OrderedDict()  # the latest last
        self._weight = 0

    def touch(self, live: LiveTable) -> None:
        table, weight = live.table, weight_of(live)
        before = self._held.pop(table.id, None)
        self._held[table.id] = Held(live, time.monotonic(), weight)
        self._weight += weight - (before.weight if before else 0)
        while self._weight > MOVES_KEPT:
            self._let_go()

    def sweep(self) -> None:
        idle_since = time.monotonic() - IDLE_SECONDS
        while self._held and next(iter(self._held.values())).used_at < idle_since:
            self._let_go()

    def drop(self, id: str) -> None:
        if held := self._held.pop(id, None):
            self._weight -= held.weight

    def _let_go(self) -> None:
        self._weight -= self._held.popitem(last=False)[1].weight
