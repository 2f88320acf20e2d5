"""A table in use: one writer at a time, and nothing shown before it is stored."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NamedTuple

from hoitoi.tables.entries import Entry, Player, Started, Status
from hoitoi.tables.errors import Conflict, Unavailable, reason
from hoitoi.tables.store import AlreadyWritten, StoreError, TableStore
from hoitoi.tables.table import Table

log = logging.getLogger(__name__)

Request = Callable[[Table], tuple[list[Entry], Status]]


class Pointer(NamedTuple):
    seat: int
    at: str


class LiveTable:
    def __init__(
        self, table: Table, store: TableStore, pace: float, on_change: Callable[["LiveTable"], None]
    ) -> None:
        self.table = table
        self.pace = pace
        self.watchers: set[Callable[[], None]] = set()
        self.shown_at = time.monotonic()  # when the boards will have played all events so far
        self.pointer: Pointer | None = None  # a gesture, so it is not stored
        self.rematching = asyncio.Lock()
        self._store = store
        self._on_change = on_change
        self._writing = asyncio.Lock()

    async def change(self, request: Callable[[Table], list[Entry]]) -> None:
        """Carry out any request but a move."""

        def with_status(table: Table) -> tuple[list[Entry], Status]:
            entries = request(table)
            starts = any(isinstance(entry, Started) for entry in entries)
            return entries, "playing" if starts else table.status

        await self._write(with_status, by_person=True)

    async def person_moves(self, player: Player, wanted: int | None, turn: str, text: str) -> None:
        seat = self.table.require_seat(player, wanted, turn)
        play = self.table.started()
        if (
            turn == play.turn(seat)
            and seat in play.state.actors()
            and (grace := play.state.grace())
        ):
            await self.wait_until_shown(grace)
        await self._write(lambda table: table.move(seat, turn, text), by_person=True)

    async def bot_moves(self, seat: int, turn: str, text: str) -> None:
        await self._write(lambda table: table.move(seat, turn, text), by_person=False)

    def point(self, seat: int, at: str) -> None:
        self.pointer = Pointer(seat, at)
        self._notify()

    async def wait_until_shown(self, and_seconds: float) -> None:
        while (left := self.shown_at + and_seconds * self.pace - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 0.25))  # a person's move can bring `shown_at` forward

    async def _write(self, request: Request, by_person: bool) -> None:
        # Shielded: a caller that goes away must not part the database from the table in memory.
        await asyncio.shield(self._write_alone(request, by_person))

    async def _write_alone(self, request: Request, by_person: bool) -> None:
        async with self._writing:
            table, seq = self.table, self.table.seq
            entries, status = request(table)
            if not entries:
                return
            try:
                await self._store.append(table.id, seq, entries, status)
            except AlreadyWritten:
                stored = await self._store.load_table(table.id)
                self._show(stored[1][seq:] if stored else [], by_person)
                raise Conflict(*reason("stale")) from None
            except StoreError as error:
                log.error("A table's change could not be stored: %s", error)
                raise Unavailable(*reason("not_stored")) from None
            self._show(entries, by_person)

    def _show(self, entries: list[Entry], by_person: bool) -> None:
        table, seq = self.table, self.table.seq
        for entry in entries:
            table.append(entry)
        # Only public events count, or the pause would tell of the others.
        events = table.play.events_after(seq) if table.play else []
        beats = table.setup.game.beats
        seconds = sum(beats.get(event.id, 0) for _, event in events if event.audience is None)
        # A person who moves has seen everything before it.
        start = time.monotonic() if by_person else max(time.monotonic(), self.shown_at)
        self.shown_at = start + seconds * self.pace
        self._notify()
        self._on_change(self)

    def _notify(self) -> None:
        for watcher in self.watchers:
            watcher()
