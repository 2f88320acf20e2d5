"""Each connection, from its first byte: it answers at once, and cannot be held open for nothing.

uvicorn times a connection only between requests, and not one that sends half of a request.
"""

import asyncio
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from hoitoi.server.limits import REQUEST_SECONDS

CONNECTION = "connection"  # in a request's state


class Connections(set["Connection"]):
    """All that are open, websockets too."""

    def __init__(self, most: int, request_seconds: float = REQUEST_SECONDS) -> None:
        self.most = most
        self.request_seconds = request_seconds

    def cut(self, is_closed: Callable[[tuple[str, int]], bool]) -> None:
        """By the address at which each came in."""
        for connection in list(self):
            own_address = connection.transport.get_extra_info("sockname")
            if own_address and is_closed(own_address[:2]):
                connection.transport.abort()


class Connection(asyncio.Protocol):
    """Stands in front of the protocol that speaks HTTP, which `make_http` makes for it."""

    transport: asyncio.Transport

    def __init__(
        self, everyone: Connections, make_http: Callable[["Connection"], asyncio.Protocol]
    ) -> None:
        self.has_asked = False  # since the last check
        self.say_goodbye: Callable[[], None] | None = None  # a websocket's, when the server stops
        self._everyone = everyone
        self._http = make_http(self)

    def connection_made(self, transport: Any) -> None:
        self.transport = transport
        self._everyone.add(self)
        self._http.connection_made(transport)
        _send_without_delay(transport.get_extra_info("socket"))
        self._watch()
        if len(self._everyone) > self._everyone.most:
            transport.abort()

    def data_received(self, data: bytes) -> None:
        self._http.data_received(data)

    def eof_received(self) -> bool | None:
        return self._http.eof_received()

    def pause_writing(self) -> None:
        self._http.pause_writing()

    def resume_writing(self) -> None:
        self._http.resume_writing()

    def connection_lost(self, error: Exception | None) -> None:
        self._http.connection_lost(error)
        self.upgrade(None)
        self.forget()

    def upgrade(self, say_goodbye: Callable[[], None] | None) -> None:
        """A websocket takes the transport over, and calls `forget` when it has ended."""
        self.say_goodbye = say_goodbye
        self._timer.cancel()
        self._http = asyncio.Protocol()

    def forget(self) -> None:
        self.say_goodbye = None
        self._everyone.discard(self)

    def _watch(self) -> None:
        loop = asyncio.get_running_loop()
        self.has_asked = False
        self._timer = loop.call_later(self._everyone.request_seconds, self._check)

    def _check(self) -> None:
        if self.has_asked:
            self._watch()
        else:
            self.transport.abort()


def note_request(scope: Mapping[str, Any]) -> None:
    scope["state"][CONNECTION].has_asked = True


def _send_without_delay(connection: socket.socket) -> None:
    """uvloop does this itself. asyncio does not, and each small answer would wait some 30 ms."""
    with suppress(OSError):  # the client has gone already
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
