"""A table in use: one writer at a time, and nothing shown before it is stored."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

from hoitoi.tables import moving
from hoitoi.tables.changes import write_for
from hoitoi.tables.entries import Entry, Moved, Player
from hoitoi.tables.errors import Unavailable, reason
from hoitoi.tables.store import AlreadyWritten, Change, Log, StoreError, TableStore
from hoitoi.tables.table import Table

log = logging.getLogger(__name__)

Request = Callable[[Table], Change | list[Entry]]


class Pointer(NamedTuple):
    seat: int
    at: str


class Watcher(Protocol):
    player: Player | None

    def wake(self) -> None:
        """Something has changed: the log, who is present, or the pointer."""


class LiveTable:
    def __init__(
        self, table: Table, store: TableStore, on_change: Callable[["LiveTable"], None]
    ) -> None:
        self.table = table
        self.watchers: set[Watcher] = set()
        self.shown_at = time.monotonic()  # when the boards will have played all events so far
        self.pointer: Pointer | None = None  # a gesture, so it is not stored
        self.rematching = asyncio.Lock()
        self._store = store
        self._on_change = on_change
        self._writing = asyncio.Lock()

    async def change(self, request: Request) -> None:
        # Shielded: a caller that goes away must not part the database from the table in memory.
        await asyncio.shield(self._write(request))

    async def person_moves(self, player: Player, wanted: int | None, turn: str, text: str) -> None:
        table = self.table
        if table.play and table.status == "playing" and (grace := table.play.state.grace()):
            seat = table.require_seat(player, wanted, turn)
            if turn == table.play.turn(seat) and seat in table.actors():
                await self.wait_until_shown(grace)
        await self.change(lambda table: moving.person_moves(table, player, wanted, turn, text))

    async def wait_until_shown(self, and_seconds: float) -> None:
        while (left := self.shown_at + and_seconds * self.table.pace - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.25))  # a person's move can bring `shown_at` forward

    def point(self, seat: int, at: str) -> None:
        self.pointer = Pointer(seat, at)
        self._wake_watchers()

    def arrive(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._wake_watchers()

    def depart(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._wake_watchers()

    def present(self) -> set[str]:
        """The ids of the players who are connected."""
        return {watcher.player.id for watcher in self.watchers if watcher.player}

    async def _write(self, request: Request) -> None:
        async with self._writing:
            try:
                while not await self._try_to_write(request):
                    self._show(await self._store.log_after(self.table.id, self.table.seq))
            except StoreError as error:
                log.error("A table's change could not be stored: %s", error)
                raise Unavailable(*reason("not_stored")) from None

    async def _try_to_write(self, request: Request) -> bool:
        write = write_for(self.table, request(self.table))
        if write.change.entries:
            try:
                await self._store.append(write)
            except AlreadyWritten:
                return False
            self._show([(entry, write.at) for entry in write.change.entries])
        return True

    def _show(self, added: Log) -> None:
        table, seq = self.table, self.table.seq
        start = max(time.monotonic(), self.shown_at)
        for entry, at in added:
            table.append(entry, at)
            if isinstance(entry, Moved) and not table.chairs[entry.seat].bot:
                start = time.monotonic()  # a person who moves has seen everything before it
        if table.play and table.play.events_after(seq):
            self.shown_at = start + table.play.seconds_to_show(seq) * table.pace
        self._wake_watchers()
        self._on_change(self)

    def _wake_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.wake()
