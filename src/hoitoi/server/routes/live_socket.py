"""The websocket, which carries a `Feed`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from functools import partial
from time import perf_counter
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import WebSocketDisconnect
from litestar.params import FromPath
from msgspec import json

from hoitoi.server import metrics
from hoitoi.server.guards.bodies import shallow
from hoitoi.server.guards.identity import player_with
from hoitoi.server.guards.tunnel_gate import uninvited
from hoitoi.server.limits import HELLO_SECONDS
from hoitoi.server.network.listening import is_through_tunnel
from hoitoi.server.network.websocket_protocol import DirectWebSocket, direct_socket_of
from hoitoi.server.problems import problem_for
from hoitoi.server.routes.dependencies import TheDatabase, TheGuard, TheService
from hoitoi.tables.errors import TooMany, Unidentified
from hoitoi.tables.live.live_table import RETRY_SECONDS
from hoitoi.tables.log.entries import Player
from hoitoi.tables.quotas import RateLimit
from hoitoi.tables.store import StoreError
from hoitoi.tables.updates.feed import Feed, Hello

Socket = WebSocket[Any, Any, Any]
ENCODE = json.Encoder().encode


@websocket("/api/tables/{id:str}/live")
async def live_socket(
    socket: Socket, id: FromPath[str], service: TheService, database: TheDatabase, guard: TheGuard
) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError), ExitStack() as places:
        first = await asyncio.wait_for(_receive(socket), HELLO_SECONDS)
        try:
            hello = json.decode(shallow(first), type=Hello)
            if not hello.token and is_through_tunnel(socket.scope):
                raise uninvited()
            guard.password.require_stamp(hello.token)
            identify = partial(player_with, hello.token or None, database)
            feed = await service.connect(id, await identify(), hello)
            if feed.player is not None:
                places.enter_context(guard.quotas.own_connections.place_for(feed.player.id))
        except Exception as error:
            return await _send_away(socket, error)
        try:
            messages = RateLimit(guard.quotas.limits.messages_per_connection)
            # A task of its own, or each message would resume every layer that led here.
            await asyncio.create_task(Connection(socket, feed, identify).run(messages))
        except TooMany as error:
            await _send_away(socket, error)


class Connection:
    def __init__(
        self, socket: Socket, feed: Feed, identify: Callable[[], Awaitable[Player | None]]
    ) -> None:
        self.socket = socket
        self.direct = direct_socket_of(socket.scope)
        self.feed = feed
        self.identify = identify
        self.checker: asyncio.Task[None] | None = None
        self.sender: asyncio.Task[None] | None = None  # while the client is behind

    async def run(self, messages: RateLimit) -> None:
        """Every message but a new move is taken from `messages`."""
        try:
            self.feed.open(self._send_news, self._recheck_token)
            while True:
                message = await _receive(self.direct or self.socket)
                moves, began = self.feed.moves, perf_counter()
                if (reply := await self._reply_to(message)) is not None:
                    await _send(self.socket, reply)
                if self.feed.moves == moves:
                    messages.take("")
                else:
                    metrics.MOVES.observe(perf_counter() - began)
        finally:
            self._leave()
            if self.checker is not None:
                self.checker.cancel()

    async def _reply_to(self, message: bytes) -> object | None:
        try:
            return await self.feed.receive(shallow(message))
        except Exception as error:
            return problem_for(error)

    def _send_news(self) -> None:
        if self.sender is not None:
            return
        if self.direct and self.direct.is_clear():
            for message in self.feed.news():
                self.direct.send_text(ENCODE(message))
        else:
            self.sender = asyncio.create_task(self._send_when_read())

    async def _send_when_read(self) -> None:
        with suppress(WebSocketDisconnect):
            while news := self.feed.news():
                for message in news:
                    await _send(self.socket, message)
            self.sender = None

    def _recheck_token(self) -> None:
        if self.checker is not None:
            self.checker.cancel()  # it may have asked too early
        self.checker = asyncio.create_task(self._check_token())

    async def _check_token(self) -> None:
        while self.feed.player is not None:
            try:
                await self.identify()
                return
            except StoreError:
                await asyncio.sleep(RETRY_SECONDS)
            except Unidentified as error:
                self._leave()
                with suppress(WebSocketDisconnect):
                    await _send_away(self.socket, error)

    def _leave(self) -> None:
        self.feed.close()
        if self.sender is not None:
            self.sender.cancel()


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
