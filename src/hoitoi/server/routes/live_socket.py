"""The websocket: an update after each change, and moves in the other direction."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from time import perf_counter
from typing import Any

from litestar import WebSocket, websocket
from litestar.di import NamedDependency
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath
from msgspec import Struct, convert, json

from hoitoi.server import metrics
from hoitoi.server.guards.bodies import shallow
from hoitoi.server.guards.identity import player_with
from hoitoi.server.guards.quotas import RateLimit
from hoitoi.server.network.websocket_protocol import DirectWebSocket, direct_socket_of
from hoitoi.server.problems import problem_for
from hoitoi.server.routes.dependencies import TheGuard
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Forbidden, TooMany, Unidentified, reason
from hoitoi.tables.limits import HELLO_SECONDS
from hoitoi.tables.live.live_table import RETRY_SECONDS, LiveTable
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log.entries import Player
from hoitoi.tables.shapes import Move
from hoitoi.tables.store import StoreError
from hoitoi.tables.updates.game import Updates
from hoitoi.tables.updates.room import RoomFeed

Socket = WebSocket[Any, Any, Any]
FIELDS = json.Decoder(dict[str, Any])
ENCODE = json.Encoder().encode


class Hello(Struct):
    token: str | None = None
    since: int | None = None
    seat: int | None = None
    # Private to the web app:
    room: bool = False  # also send `Room` messages and pointers
    chat_since: int = 0  # the `seq` of the last line of chat that it has
    watch: bool = False  # send only what is public, whatever seats the token holds


@websocket("/api/tables/{id:str}/live")
async def live_socket(
    socket: Socket,
    id: FromPath[str],
    registry: NamedDependency[Registry],
    database: NamedDependency[Database],
    guard: TheGuard,
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError), ExitStack() as places:
        first = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        try:
            hello = json.decode(shallow(first), type=Hello)
            guard.password.require_stamp(hello.token)
            identify = partial(player_with, hello.token or None, database)
            player, live = await identify(), await registry.find(id)
            live.table.seat_for(player, hello.seat)
            if player is not None:
                places.enter_context(guard.quotas.own_connections.place_for(player.id))
        except Exception as error:
            return await _send_away(socket, error)
        try:
            messages = RateLimit(registry.limits.messages_per_connection)
            # A task of its own, or each message would resume every layer that led here.
            await asyncio.create_task(
                Connection(socket, live, player, hello, identify).run(messages)
            )
        except TooMany as error:
            await _send_away(socket, error)


class Connection:
    """A slow reader costs nothing: it is owed one update, however many changes it has missed."""

    def __init__(
        self,
        socket: Socket,
        live: LiveTable,
        player: Player | None,
        hello: Hello,
        identify: Callable[[], Awaitable[Player | None]],
    ) -> None:
        self.socket = socket
        self.live = live
        self.player = player
        self.identify = identify
        self.checker: asyncio.Task[None] | None = None
        self.direct = direct_socket_of(socket.scope)
        self.updates = Updates(live.table, player, hello.seat, hello.watch)
        self.since = hello.since or 0
        self.room = RoomFeed(live, player, hello.chat_since) if hello.room else None
        self.sender: asyncio.Task[None] | None = None  # while the client is behind
        self.owes_an_answer = True
        self.deadlines_as_of = live.table.clocks.stops.revision

    def wake(self) -> None:
        if self.sender is not None:
            return
        if self.direct and self.direct.is_clear():
            for message in self._news():
                self.direct.send_text(ENCODE(message))
        else:
            self.sender = asyncio.create_task(self._send_when_read())

    def recheck_token(self) -> None:
        if self.checker is not None:
            self.checker.cancel()  # it may have asked too early
        self.checker = asyncio.create_task(self._check_token())

    async def run(self, messages: RateLimit) -> None:
        """Every message but a new move is taken from `messages`."""
        source = self.direct or self.socket
        self.live.arrive(self)
        try:
            self.wake()
            while True:
                if not await self._answer(await _receive(source)):
                    messages.take("")
        finally:
            self._leave()
            if self.checker is not None:
                self.checker.cancel()

    def _leave(self) -> None:
        self.live.depart(self)
        self.player = None
        if self.sender is not None:
            self.sender.cancel()

    async def _check_token(self) -> None:
        while self.player is not None:
            try:
                await self.identify()
                return
            except StoreError:
                await asyncio.sleep(RETRY_SECONDS)
            except Unidentified as error:
                self._leave()
                with suppress(WebSocketDisconnect):
                    await _send_away(self.socket, error)

    async def _send_when_read(self) -> None:
        with suppress(WebSocketDisconnect):
            while news := self._news():
                for message in news:
                    await _send(self.socket, message)
            self.sender = None

    def _news(self) -> list[object]:
        table, news = self.live.table, self.room.news() if self.room else []
        revision = table.clocks.stops.revision
        clocks_moved = revision != self.deadlines_as_of and table.running_clocks()
        if table.seq != self.since or self.owes_an_answer or clocks_moved:
            news.append(self.updates.latest(self.since))
            self.since, self.owes_an_answer, self.deadlines_as_of = table.seq, False, revision
        return news

    async def _answer(self, message: bytes) -> bool:
        """Whether it was a new move."""
        try:
            fields = FIELDS.decode(shallow(message))
            if fields.get("type") == "ping":  # a page cannot see the protocol's own pings
                await _send(self.socket, {"type": "pong"})
            else:
                return await self._move(convert(fields, Move))
        except WebSocketDisconnect:
            raise
        except Exception as error:
            await _send(self.socket, problem_for(error))
        return False

    async def _move(self, move: Move) -> bool:
        if self.player is None:
            raise Forbidden(*reason("no_seat"))
        seq, began = self.live.table.seq, perf_counter()
        await self.live.person_moves(self.player, move.seat, move.turn, move.move)
        if self.live.table.seq == seq:
            self.owes_an_answer = True  # a move sent again changed nothing, but is acknowledged
            self.wake()
            return False
        metrics.MOVES.observe(perf_counter() - began)
        return True


async def _receive(socket: Socket | DirectWebSocket) -> bytes:
    event: Any = await socket.receive()
    if event["type"] != "websocket.receive":
        raise WebSocketDisconnect(detail="closed")
    message: bytes = event.get("bytes") or (event.get("text") or "").encode()
    return message


async def _send_away(socket: Socket, error: Exception) -> None:
    problem = problem_for(error)
    await _send(socket, problem)
    with suppress(OSError, RuntimeError):
        await socket.close(4000 + problem.status)


async def _send(socket: Socket, message: object) -> None:
    try:
        await socket.send_text(ENCODE(message).decode())
    except (OSError, RuntimeError):  # how the server says that the client has just gone
        raise WebSocketDisconnect(detail="closed") from None
