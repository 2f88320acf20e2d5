"""One client's live connection to a table, whatever carries its messages."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct, convert, json

from hoitoi.tables.errors import Forbidden, reason
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Player
from hoitoi.tables.shapes import Move
from hoitoi.tables.updates.game import Updates
from hoitoi.tables.updates.room import RoomFeed

FIELDS = json.Decoder(dict[str, Any])


class Hello(Struct):
    token: str | None = None
    since: int | None = None
    seat: int | None = None
    # Private to the web app:
    room: bool = False  # also send `Room` messages and pointers
    chat_since: int = 0  # the `seq` of the last line of chat that it has
    watch: bool = False  # send only what is public, whatever seats the token holds
    looking: bool = False  # the page is in view; each ping says so too


def _nothing() -> None:
    pass


class Feed:
    """A slow reader costs nothing: it is owed one update, however many changes it has missed."""

    def __init__(self, live: LiveTable, player: Player | None, hello: Hello) -> None:
        self.player = player
        self.moves = 0  # new ones that it has brought
        self.wake: Callable[[], None] = _nothing
        self.recheck_token: Callable[[], None] = _nothing
        self._live = live
        self._updates = Updates(live.table, player, hello.seat, hello.watch)
        self._since = hello.since or 0
        self._room = RoomFeed(live, player, hello.chat_since) if hello.room else None
        self._owes_an_answer = True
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
        if table.seq != self._since or self._owes_an_answer or clocks_moved:
            news.append(self._updates.latest(self._since))
            self._since, self._owes_an_answer, self._deadlines_as_of = table.seq, False, revision
        return news

    async def receive(self, message: bytes) -> object | None:
        """The reply, if it has one besides the `news`. What it raises is sent as a `Problem`."""
        fields = FIELDS.decode(message)
        if fields.get("type") == "ping":  # a page cannot see the protocol's own pings
            if fields.get("looking") is True:
                self._live.look(self.player)
            return {"type": "pong"}
        move, seq = convert(fields, Move), self._live.table.seq
        if self.player is None:
            raise Forbidden(*reason("no_seat"))
        await self._live.person_moves(self.player, move.seat, move.turn, move.move)
        if self._live.table.seq != seq:
            self.moves += 1
        else:
            self._owes_an_answer = True  # a move sent again changed nothing, but is acknowledged
            self.wake()
        return None
