"""The websocket, which carries a `Feed`."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from functools import partial

from msgspec import json

from hoitoi.server import metrics
from hoitoi.server.guards.bodies import shallow
from hoitoi.server.guards.guard import Guard
from hoitoi.server.guards.identity import player_with
from hoitoi.server.guards.tunnel_gate import uninvited
from hoitoi.server.limits import HELLO_SECONDS
from hoitoi.server.network.listening import is_through_tunnel
from hoitoi.server.network.websocket import WebSocket
from hoitoi.server.problems import problem_for
from hoitoi.storage.database import Database
from hoitoi.tables.errors import NotFound, TooMany, Unidentified, reason
from hoitoi.tables.live.live_table import RETRY_SECONDS
from hoitoi.tables.log.entries import Player
from hoitoi.tables.quotas import RateLimit
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Problem
from hoitoi.tables.store import StoreError
from hoitoi.tables.updates.feed import Feed, Hello

PATH = re.compile(r"/api/tables/([^/]+)/live/?")
ENCODE = json.Encoder().encode


async def live_socket(
    service: TableService, database: Database, guard: Guard, socket: WebSocket
) -> None:
    if not (path := PATH.fullmatch(socket.scope["path"])):
        raise NotFound(*reason("bad_request", detail="Not Found"))
    socket.accept()
    try:
        async with asyncio.timeout(HELLO_SECONDS):
            first = await socket.receive()
    except TimeoutError:
        return None
    with ExitStack() as places:
        try:
            hello = json.decode(shallow(first), type=Hello)
            if not hello.token and is_through_tunnel(socket.scope):
                raise uninvited()
            guard.password.require_stamp(hello.token)
            identify = partial(player_with, hello.token or None, database)
            feed = await service.connect(path[1], await identify(), hello)
            if feed.player is not None:
                places.enter_context(guard.quotas.own_connections.place_for(feed.player.id))
        except Exception as error:
            return _send_away(socket, error)
        messages = RateLimit(guard.quotas.limits.messages_per_connection)
        try:
            await Follower(socket, feed, identify, messages).run()
        except TooMany as error:
            _send_away(socket, error)


class Follower:
    """A client that has been let in."""

    def __init__(
        self,
        socket: WebSocket,
        feed: Feed,
        identify: Callable[[], Awaitable[Player | None]],
        messages: RateLimit,
    ) -> None:
        self._socket = socket
        self._feed = feed
        self._identify = identify
        self._messages = messages
        self._checker: asyncio.Task[None] | None = None

    async def run(self) -> None:
        socket, feed = self._socket, self._feed
        try:
            socket.on_clear = self._send_news
            feed.open(self._send_news, self._recheck_token)
            while True:
                message = await socket.receive()
                self._messages.take("")
                try:
                    reply = await feed.receive(shallow(message), self)
                except Exception as error:
                    reply = problem_for(error)
                if reply is not None:
                    socket.send([ENCODE(reply)])
        finally:
            feed.close()
            if self._checker is not None:
                self._checker.cancel()

    def has_moved(self, seconds: float) -> None:
        metrics.MOVES.observe(seconds)
        self._messages.charge("", -1)  # play itself is never slowed

    def problem_for(self, error: Exception) -> Problem:
        return problem_for(error)

    def _send_news(self) -> None:
        if self._socket.is_clear():
            self._socket.send(list(map(ENCODE, self._feed.news())))

    def _recheck_token(self) -> None:
        if self._checker is not None:
            self._checker.cancel()  # it may have asked too early
        self._checker = asyncio.create_task(self._check_token())

    async def _check_token(self) -> None:
        while self._feed.player is not None:
            try:
                await self._identify()
                return
            except StoreError:
                await asyncio.sleep(RETRY_SECONDS)
            except Unidentified as error:
                self._feed.close()
                _send_away(self._socket, error)


def _send_away(socket: WebSocket, error: Exception) -> None:
    problem = problem_for(error)
    socket.send([ENCODE(problem)])
    socket.close(4000 + problem.status)
