"""Runs the tables' bots and clocks, so that none is forgotten when a server stops.

Each stored table says when it is next due for attention. Whoever writes to it sets that a few
seconds ahead, and pushes it on while its bots are busy: this is the lease. When they are done, it
becomes the next deadline, or never. A table that falls due is taken up by any running server.
A node that sees another's write leaves the table to that one. Should two ever act at once, the
database takes one's entry and refuses the other's.

Each tick is also the heartbeat by which clocks know that a server is running (log/stops.py).
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from hoitoi.core.errors import Refusal
from hoitoi.tables.bots.bot_turns import take_turn
from hoitoi.tables.bots.levels import seconds_to_search
from hoitoi.tables.errors import Unavailable
from hoitoi.tables.executor import Executor
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.changes import LEASE_SECONDS, runs_by_itself
from hoitoi.tables.log.length import give_up
from hoitoi.tables.log.stops import Stops
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import seating
from hoitoi.tables.store import Due, StoreError, TableStore

log = logging.getLogger(__name__)

TICK_SECONDS = 0.5


class Scheduler:
    def __init__(
        self,
        store: TableStore,
        executor: Executor,
        find: Callable[[str], Awaitable[LiveTable]],
        stops: Stops,
        show_clocks: Callable[[], None],
    ) -> None:
        self._store = store
        self._executor = executor
        self._find = find
        self._stops = stops
        self._show_clocks = show_clocks
        self._busy: dict[LiveTable, asyncio.Task[None]] = {}
        self._taking_up: dict[str, asyncio.Task[None]] = {}
        self._resting: dict[str, Due] = {}  # not yet stored
        self._ticker = asyncio.create_task(self._tick())

    def attend(self, live: LiveTable) -> None:
        if live.leased and live not in self._busy and runs_by_itself(live.table):
            self._busy[live] = asyncio.create_task(self._run(live))

    async def close(self) -> None:
        tasks = [self._ticker, *self._taking_up.values(), *self._busy.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _run(self, live: LiveTable) -> None:
        table = live.table
        try:
            if any(seconds_to_search(chair.bot) for chair in table.chairs):
                await self._executor.warm_up(table.setup.game.id)
            while table.status == "playing" and live.leased:
                if give_up(table):
                    await live.change(give_up)
                elif (deadline := _deadline(table)) and deadline <= time.time():
                    await live.change(lambda table: seating.time_out(table, time.time()))
                elif not await take_turn(live, self._executor):
                    break
            if live.leased:
                self._resting[table.id] = Due(table.id, table.seq, _deadline(table))
        except Unavailable:
            pass  # the lease runs out, and the table is taken up again
        except Exception:
            log.exception("The bots of a table have stopped until its next change.")
            self._resting[table.id] = Due(table.id, table.seq, None)
        finally:
            del self._busy[live]

    async def _tick(self) -> None:
        failing = False
        while True:
            try:
                await self._beat()
                taken = await self._take_due()
            except StoreError as error:
                if not failing:
                    log.error("The database is out of service: %s", error)
                failing = True
            else:
                if failing:
                    log.warning("The database is in service again.")
                failing = False
                for due in taken:
                    if due.table not in self._taking_up:
                        self._taking_up[due.table] = asyncio.create_task(self._take_up(due))
            await asyncio.sleep(TICK_SECONDS)

    async def _beat(self) -> None:
        shown = self._stops.revision
        self._stops.learn(await self._store.beat(time.time()))
        if self._stops.revision != shown:
            self._show_clocks()

    async def _take_due(self) -> list[Due]:
        now = time.time()
        noted, self._resting = self._resting, {}
        for live in self._busy:
            if live.leased:
                noted[live.table.id] = Due(live.table.id, live.table.seq, now + LEASE_SECONDS)
        return await self._store.take_due(list(noted.values()), now, now + LEASE_SECONDS)

    async def _take_up(self, due: Due) -> None:
        try:
            live = await self._find(due.table)
            if live.table.seq < due.seq:
                await live.catch_up()
        except StoreError:
            pass  # it falls due again
        except Refusal:  # set aside, until someone asks for it and it can be read
            self._resting[due.table] = due._replace(at=None)
        else:
            live.leased = True
            if live not in self._busy:
                self._busy[live] = asyncio.create_task(self._run(live))
        finally:
            del self._taking_up[due.table]


def _deadline(table: Table) -> float | None:
    return min(table.running_clocks().values(), default=None)
