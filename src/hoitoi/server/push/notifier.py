"""Plans the notices of tables that have changed, and sends those that fall due.

A move only adds its table to a set. All else happens on the next tick.
"""

import asyncio
import logging
import time
from contextlib import suppress
from functools import partial
from urllib.parse import urlsplit

from msgspec import json

from hoitoi.core.errors import Refusal
from hoitoi.server.push import services
from hoitoi.server.push.encryption import Keys, new_keys, seal
from hoitoi.server.push.notices import Timing, notice_for, owed_by, people_at, seconds_of_use
from hoitoi.storage.push import Claimed, CurrentOrigin, Push
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log.table import Table
from hoitoi.tables.store import StoreError

log = logging.getLogger(__name__)

EXPIRED = (404, 410)
PARTING_SECONDS = 2
MOST_AT_ONCE = 50  # requests to push services


class Notifier:
    def __init__(
        self,
        store: Push,
        tables: Registry,
        origin_of: CurrentOrigin,
        send: services.Sender,
    ) -> None:
        self._store = store
        self._tables = tables
        self._origin_of = origin_of
        self._send = send
        self._timing = Timing()
        self._keys: Keys | None = None
        self._changed: set[LiveTable] = set()
        self._may_have_moved = True
        self._sending: set[asyncio.Task[None]] = set()
        self._places = asyncio.Semaphore(MOST_AT_ONCE)
        self._failing: set[str | None] = set()  # hosts, so that each outage is logged once
        tables.observe(self.attend)
        self._ticker = asyncio.create_task(self._tick())

    def attend(self, live: LiveTable) -> None:
        self._changed.add(live)

    def note_new_address(self) -> None:
        self._may_have_moved = True

    async def keys(self) -> Keys:
        if self._keys is None:
            fresh = json.encode(await asyncio.to_thread(new_keys)).decode()
            self._keys = json.decode(await self._store.keys(fresh), type=Keys)
        return self._keys

    async def close(self) -> None:
        self._ticker.cancel()
        if self._sending:  # they count as sent, so no later server would send them
            await asyncio.wait(self._sending, timeout=PARTING_SECONDS)
        tasks = [self._ticker, *self._sending]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        with suppress(StoreError):
            await self._plan()

    async def _tick(self) -> None:
        quiet_until = time.time() + self._timing.look  # pages that are in view reconnect first
        while True:
            await asyncio.sleep(self._timing.tick)
            try:
                await self._plan()
                if time.time() > quiet_until:
                    await self._send_what_is_due()
            except StoreError:
                pass  # the scheduler logs it
            except Exception:
                log.exception("Notices of turns could not be prepared.")
                await asyncio.sleep(self._timing.retry)

    async def _plan(self) -> None:
        changed, self._changed = self._changed, set()
        try:
            if changed and (subscribers := await self._store.subscribers()):
                owed = [
                    each
                    for live in changed
                    if not subscribers.isdisjoint(people_at(live.table))
                    for each in owed_by(live, self._timing)
                ]
                await self._store.plan(sorted(owed))  # every node locks rows in the same order
        except (StoreError, asyncio.CancelledError):
            self._changed |= changed
            raise

    async def _send_what_is_due(self) -> None:
        if self._may_have_moved:
            self._may_have_moved = False
            try:
                await self._store.send_again_if_moved(self._origin_of)
            except StoreError:
                self._may_have_moved = True
                raise
        for id in await self._store.due_tables():
            retry_at = time.time() + self._timing.retry
            try:
                live = await self._tables.find(id)
            except Refusal:
                await self._store.forget(id)  # they are planned afresh if it can ever be read
                continue
            seq, owed = live.table.seq, owed_by(live, self._timing)
            await self._store.plan(owed)  # a stop may have put the clock back
            claimed = await self._store.claim(id, seq, owed, self._origin_of, retry_at)
            # A reminder says all that a notice of the turn would.
            by_device = {each.device: each for each in claimed}
            for each in by_device.values():
                task = asyncio.create_task(self._deliver(live.table, each))
                self._sending.add(task)
                task.add_done_callback(self._sending.discard)

    async def _deliver(self, table: Table, claimed: Claimed) -> None:
        """It is tried again only if it cannot have arrived, since twice is worse than late."""
        to = claimed.subscription
        try:
            if not services.is_push_service(to.endpoint):  # as from a backup
                return await self._store.drop_expired(to.endpoint)
            message = json.encode(notice_for(table, claimed))
            seconds = seconds_of_use(table, claimed.owed.player)
            sealing = partial(seal, message, to, await self.keys(), seconds, table.id)
            try:
                async with self._places:
                    status = await self._send(await asyncio.to_thread(sealing))
            except ConnectionError:
                status = 503
            if status in EXPIRED:
                await self._store.drop_expired(to.endpoint)
            elif status == 429 or status >= 500:
                await self._store.send_later(claimed, time.time() + self._timing.retry)
            self._note(to.endpoint, None if status < 300 or status in EXPIRED else str(status))
        except Exception as error:
            self._note(to.endpoint, type(error).__name__)  # its text may hold the endpoint

    def _note(self, endpoint: str, fault: str | None) -> None:
        host = urlsplit(endpoint).hostname
        if fault is None:
            self._failing.discard(host)
        elif host not in self._failing:
            self._failing.add(host)
            log.warning("A notice of a turn did not reach %s (%s).", host, fault)
