"""One client's live connection to a table, whatever carries its messages."""

import asyncio
from collections.abc import Callable
from time import perf_counter
from typing import Annotated, Any, Protocol

from msgspec import Meta, Struct, convert, json

from hoitoi.tables.errors import Forbidden, reason
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Player
from hoitoi.tables.shapes import Move, Problem
from hoitoi.tables.updates.game import Updates
from hoitoi.tables.updates.page_messages import (
    FROM_A_PAGE,
    PONG,
    Changes,
    Checked,
    PagesCheck,
    PagesMove,
    Ping,
    Refused,
)
from hoitoi.tables.updates.room import RoomFeed
from hoitoi.tables.updates.verdicts import verdict_on

FIELDS = json.Decoder(dict[str, Any])
MOST_HELD = 8  # moves of one page that wait out the others' chance to interrupt


class Hello(Struct):
    token: str | None = None
    since: int | None = None
    seat: int | None = None
    # Private to the web app:
    room: bool = False  # also send `Room` messages and pointers
    chat_since: int = 0  # the `seq` of the last line of chat that it has
    watch: bool = False  # send only what is public, whatever seats the token holds
    looking: bool = False  # the page is in view; each ping says so too
    changes: bool = False  # after the first update, send `Changes`, and speak page_messages.py
    recent: Annotated[int, Meta(ge=1)] | None = None  # at most so many events, if it has none yet


class Carrier(Protocol):
    """What a feed needs of whatever brings it moves."""

    def has_moved(self, seconds: float) -> None:
        """A new move was stored, in that time."""

    def problem_for(self, error: Exception) -> Problem: ...


def _nothing() -> None:
    pass


class Feed:
    """A slow reader costs nothing: it is owed one update, however many changes it has missed."""

    def __init__(self, live: LiveTable, player: Player | None, hello: Hello) -> None:
        self.player = player
        self.wake: Callable[[], None] = _nothing
        self.recheck_token: Callable[[], None] = _nothing
        self._live = live
        self._hello = hello
        self._updates = Updates(live.table, player, hello.seat, hello.watch)
        self._since = hello.since or 0
        self._takes_changes = False  # once it has had an update
        self._room = RoomFeed(live, player, hello.chat_since) if hello.room else None
        self._owes_an_update = True
        self._answered: list[int] = []
        self._refusals: list[Refused] = []
        self._held: set[asyncio.Task[None]] = set()
        self._deadlines_as_of = live.table.clocks.stops.revision
        if hello.looking:
            live.look(player)

    def open(self, wake: Callable[[], None], recheck_token: Callable[[], None] = _nothing) -> None:
        """`wake` is called, now and after each change, for the host to send `news` when it can."""
        self.wake, self.recheck_token = wake, recheck_token
        self._live.arrive(self)
        wake()

    def close(self) -> None:
        self._live.depart(self)
        self.player = None
        self.wake = self.recheck_token = _nothing

    def news(self) -> list[object]:
        table, news = self._live.table, self._room.news() if self._room else []
        revision = table.clocks.stops.revision
        clocks_moved = revision != self._deadlines_as_of and table.running_clocks()
        if table.seq != self._since or self._owes_an_update or clocks_moved:
            news.append(self._next_update())
            self._since, self._owes_an_update, self._deadlines_as_of = table.seq, False, revision
        if self._refusals:
            news += self._refusals
            self._refusals = []
        return news

    def _next_update(self) -> object:
        if not self._takes_changes:
            self._takes_changes = self._hello.changes
            return self._updates.latest(self._since, self._hello.recent)
        answered, self._answered = self._answered, []
        return Changes(self._updates.changes(self._since, self._hello.recent), answered)

    async def receive(self, message: bytes, carrier: Carrier) -> object | None:
        """The reply, if it has one besides the `news`. What it raises is sent as a `Problem`."""
        asked = FROM_A_PAGE.decode(message) if self._hello.changes else _from_a_program(message)
        if isinstance(asked, Ping):
            if asked.looking:
                self._live.look(self.player)
            return PONG
        if isinstance(asked, PagesCheck):
            return self._check(asked, carrier)
        if not isinstance(asked, PagesMove):
            await self._make(asked, self.player, carrier)
        elif self._live.grace() and len(self._held) < MOST_HELD:
            # The page's pings, and its own interrupts, must not wait behind this.
            self._held.add(task := asyncio.create_task(self._answer(asked, self.player, carrier)))
            task.add_done_callback(self._held.discard)
        else:
            await self._answer(asked, self.player, carrier)
        return None

    def _check(self, check: PagesCheck, carrier: Carrier) -> Checked | Refused:
        try:
            verdict = verdict_on(self._live.table, _known(self.player), check.seat, check.move)
        except Exception as error:
            return Refused(check.id, carrier.problem_for(error))
        return Checked(check.id, verdict)

    async def _answer(self, move: PagesMove, player: Player | None, carrier: Carrier) -> None:
        try:
            await self._make(move, player, carrier)
        except Exception as error:
            self._refusals.append(Refused(move.id, carrier.problem_for(error)))
            self.wake()
        else:
            self._answered.append(move.id)

    async def _make(self, move: Move, player: Player | None, carrier: Carrier) -> None:
        live, seq, began = self._live, self._live.table.seq, perf_counter()
        await live.person_moves(_known(player), move.seat, move.turn, move.move)
        if live.table.seq != seq:
            carrier.has_moved(perf_counter() - began)
        self._owes_an_update = True  # a move sent again changes nothing, but is acknowledged
        live.wake_watchers()


def _from_a_program(message: bytes) -> Ping | Move:
    fields = FIELDS.decode(message)
    if fields.get("type") == "ping":
        return Ping(fields.get("looking") is True)
    return convert(fields, Move)


def _known(player: Player | None) -> Player:
    if player is None:
        raise Forbidden(*reason("no_seat"))
    return player
