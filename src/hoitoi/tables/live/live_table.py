"""A table in use: one writer at a time, and nothing shown before it is stored."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import NamedTuple, Protocol

from hoitoi.core.errors import Refusal
from hoitoi.tables.errors import Unavailable, reason
from hoitoi.tables.live.relay import News, Pointed, Presence
from hoitoi.tables.log.changes import write_for
from hoitoi.tables.log.entries import Entry, Moved, Player
from hoitoi.tables.log.loading import reading
from hoitoi.tables.log.stops import SHORTEST_STOP
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import moving
from hoitoi.tables.store import AlreadyWritten, Change, Log, StoreError, TableStore

log = logging.getLogger(__name__)

Request = Callable[[Table], Change | list[Entry]]

RETRY_SECONDS = 0.5


class Pointer(NamedTuple):
    seat: int
    at: str


class Watcher(Protocol):
    player: Player | None

    def wake(self) -> None:
        """Something has changed: the log, who is present, or the pointer."""

    def recheck_token(self) -> None:
        """Its token may have been withdrawn."""


class OtherNodes(Protocol):
    def present_at(self, table: str) -> set[str]: ...

    def tell(self, news: News) -> None: ...


class LiveTable:
    def __init__(
        self,
        table: Table,
        store: TableStore,
        on_change: Callable[["LiveTable"], None],
        others: OtherNodes | None = None,
    ) -> None:
        self.table = table
        self.watchers: set[Watcher] = set()
        self.shown_at = time.monotonic()  # when the boards will have played all events so far
        self.pointer: Pointer | None = None  # a gesture, so it is not stored
        self.looked_at: dict[str, float] = {}  # when each player last had it in view, on this node
        self.leased = True  # to this node, until another writes to the table; see scheduler.py
        self.rematching = asyncio.Lock()
        self._store = store
        self._on_change = on_change
        self._others = others
        self._writing = asyncio.Lock()
        self._waking = False
        self._connected: set[str] = set()  # replaced, and never changed
        self._heard_of: int | None = 0  # the `seq` to catch up with; None if it may be any
        self._catching_up: asyncio.Task[None] | None = None

    # The log

    async def change(self, request: Request) -> None:
        async with self._writing:
            try:
                while not await self._try_to_write(request):
                    pass
            except StoreError as error:
                log.error("A table's change could not be stored: %s", error)
                raise Unavailable(*reason("not_stored")) from None
            except asyncio.CancelledError:
                self.catch_up_soon()  # the caller has gone, but its entries may yet be stored
                raise

    async def person_moves(self, player: Player, wanted: int | None, turn: str, text: str) -> None:
        table = self.table
        if self._others and not (table.play and table.play.is_current(turn)):
            await self.catch_up()  # the player may have that turn from another node
        if grace := self.grace():
            seat = table.require_seat(player, wanted, turn)
            if turn == table.started().turn(seat) and seat in table.actors():
                await self.wait_until_shown(grace)
        await self.change(lambda table: moving.person_moves(table, player, wanted, turn, text))

    def grace(self) -> float:
        """The seconds for which an awaited seat's move is held back, for others to interrupt."""
        table = self.table
        return table.play.state.grace() if table.play and table.status == "playing" else 0

    async def wait_until_shown(self, and_seconds: float) -> None:
        """The wait is the others' chance to interrupt, so it starts afresh after a stop."""
        while (left := self.shown_at + and_seconds * self.table.pace - time.monotonic()) > 0:
            slept_at = time.time()  # the monotonic clock sleeps with the computer
            await asyncio.sleep(min(left, 0.25))  # a person's move can bring `shown_at` forward
            if time.time() - slept_at > SHORTEST_STOP:
                self.shown_at = max(self.shown_at, time.monotonic())

    async def catch_up(self) -> None:
        """With all that other nodes have written."""
        async with self._writing:
            await self._read_on()

    def catch_up_soon(self, seq: int | None = None) -> None:
        """It keeps trying for as long as the database is away."""
        if seq is None or seq > self.table.seq:
            unknown = seq is None or self._heard_of is None
            self._heard_of = None if unknown else max(seq or 0, self._heard_of or 0)
            self._catching_up = self._catching_up or asyncio.create_task(self._keep_up())

    async def _keep_up(self) -> None:
        try:
            while self._heard_of != 0:
                try:
                    async with self._writing:
                        seq, self._heard_of = self._heard_of, 0
                        if seq is None or seq > self.table.seq:  # else it was this node's write
                            await self._read_on()
                except StoreError:
                    self._heard_of = None
                    await asyncio.sleep(RETRY_SECONDS)
        except Unavailable:
            pass  # unreadable, and logged as such
        finally:
            self._catching_up = None

    async def _try_to_write(self, request: Request) -> bool:
        """False if the table had moved on elsewhere, so that the request must be put again."""
        try:
            write = write_for(self.table, request(self.table))
        except Refusal:
            if self._others and await self._read_on():
                return False
            raise
        if not (added := [(entry, write.at) for entry in write.change.entries]):
            return True
        try:
            await self._store.append(write)
        except AlreadyWritten:
            if not (found := await self._read_on()):
                raise StoreError("the database no longer has this table") from None
            return found[: len(added)] == added  # a commit whose answer was lost
        self.leased = True
        self._show(added)
        return True

    async def _read_on(self) -> Log:
        with reading(self.table.id):
            if found := await self._store.log_after(self.table.id, self.table.seq):
                self.leased = False
                self._show(found)
        return found

    def _show(self, added: Log) -> None:
        table, seq = self.table, self.table.seq
        start = max(time.monotonic(), self.shown_at)
        for entry, at in added:
            table.append(entry, at)
            if isinstance(entry, Moved) and not table.chairs[entry.seat].bot:
                start = time.monotonic()  # a person who moves has seen everything before it
        if table.play and table.play.events_after(seq):
            self.shown_at = start + table.play.seconds_to_show(seq) * table.pace
        self.wake_watchers()
        self._on_change(self)

    # What is not stored

    def point(self, seat: int, at: str) -> None:
        self.show_pointer(seat, at)
        if self._others:
            self._others.tell(Pointed(self.table.id, seat, at))

    def show_pointer(self, seat: int, at: str) -> None:
        self.pointer = Pointer(seat, at)
        self.wake_watchers()

    def look(self, player: Player | None) -> None:
        """A connection alone does not show that: a tab may be hidden, or a phone locked."""
        if player and self.table.chairs.held_by(player):
            self.looked_at[player.id] = time.time()
            self._on_change(self)

    def arrive(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        self._announce(watcher.player)

    def depart(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self._announce(watcher.player)

    def connected(self) -> set[str]:
        """The ids of the players who are connected to this node."""
        return self._connected

    def present(self) -> set[str]:
        """The ids of the players who are connected, to any node."""
        here = self.connected()
        return here | self._others.present_at(self.table.id) if self._others else here

    def recheck_token(self, player_id: str) -> None:
        for watcher in self.watchers:
            if watcher.player and watcher.player.id == player_id:
                watcher.recheck_token()

    def wake_watchers(self) -> None:
        """Once, for all that happens in this turn of the event loop."""
        if self.watchers and not self._waking:
            self._waking = True
            asyncio.get_running_loop().call_soon(self._wake_now)

    def _wake_now(self) -> None:
        self._waking = False
        for watcher in self.watchers:
            try:
                watcher.wake()
            except Exception:
                log.exception("One of a table's watchers could not be told.")

    def _announce(self, player: Player | None) -> None:
        self._connected = {watcher.player.id for watcher in self.watchers if watcher.player}
        self.wake_watchers()
        if self._others and player:
            self._others.tell(Presence(self.table.id, player.id, player.id in self.connected()))
