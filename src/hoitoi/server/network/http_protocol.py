"""HTTP connections that answer at once, and cannot be held open for nothing.

uvicorn times a connection only between requests, and not one that sends half of a request.
"""

import asyncio
import socket
from contextlib import suppress
from typing import Any

from uvicorn.protocols.http.auto import AutoHTTPProtocol

from hoitoi.server.limits import REQUEST_SECONDS


def http_protocol_with_deadline(
    most: int, seconds: float = REQUEST_SECONDS
) -> type[asyncio.Protocol]:
    """`most` counts every connection, websockets too."""

    class WithDeadline(AutoHTTPProtocol):  # type: ignore[misc, valid-type]
        def connection_made(self, transport: Any) -> None:
            super().connection_made(transport)
            _send_without_delay(transport.get_extra_info("socket"))
            self._watch(None)
            if len(self.connections) > most:
                transport.abort()

        def connection_lost(self, error: Exception | None) -> None:
            self._timer.cancel()
            super().connection_lost(error)

        def _watch(self, request: object) -> None:
            self._timer = self.loop.call_later(seconds, self._check, request)

        def _check(self, last_request: object) -> None:
            if self not in self.connections:
                return  # it has become a websocket
            if self.cycle is last_request:
                self.transport.abort()
            else:
                self._watch(self.cycle)

    return WithDeadline


def _send_without_delay(connection: socket.socket) -> None:
    """uvloop does this itself. asyncio does not, and each small answer would wait some 30 ms."""
    with suppress(OSError):  # the client has gone already
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
