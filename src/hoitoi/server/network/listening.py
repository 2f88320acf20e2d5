"""The listening socket, which can be moved while the server runs, and the tunnel's own."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

import uvicorn

from hoitoi.server.network.addresses import LOOPBACK

THROUGH_TUNNEL = "through_tunnel"  # in a request's state


class CannotListen(Exception):
    """Its text is a sentence for the host."""


class PortInUse(CannotListen):
    def __init__(self, port: int) -> None:
        super().__init__(f"Port {port} is already in use.")
        self.port = port


class MovableServer(uvicorn.Server):
    """uvicorn has no public way to do this, which is one reason why its version is capped."""

    def __init__(self, config: uvicorn.Config) -> None:
        super().__init__(config)
        self._ready = asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready.set()

    async def listen_on(self, host: str) -> None:
        """Connections stay open, but for those that the new address would not have taken."""
        # Closed first: Linux refuses the wildcard address while loopback holds the same port.
        for listener in self.servers:
            listener.close()
        await asyncio.sleep(0)
        listener = await asyncio.get_running_loop().create_server(
            self._new_connection, sock=bind(host, self.config.port), backlog=self.config.backlog
        )
        self.servers = [listener]
        if host == LOOPBACK:
            self._cut(lambda own_address: own_address[0] != LOOPBACK)

    @asynccontextmanager
    async def listening_for_tunnel(self) -> AsyncIterator[int]:
        """Gives its port. All that comes there is marked, whatever its headers say."""
        await self._ready.wait()
        bound = bind(LOOPBACK, 0)
        port = bound.getsockname()[1]
        listener = await asyncio.get_running_loop().create_server(
            lambda: self._new_connection(THROUGH_TUNNEL), sock=bound, backlog=self.config.backlog
        )
        try:
            yield port
        finally:
            listener.close()
            self._cut(lambda own_address: own_address == (LOOPBACK, port))

    def _cut(self, is_closed: Callable[[tuple[str, int]], bool]) -> None:
        connections: list[Any] = list(self.server_state.connections)
        for connection in connections:
            if connection.server and is_closed(connection.server):
                connection.transport.abort()

    def _new_connection(self, *marks: str) -> asyncio.Protocol:
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        state = {**self.lifespan.state, **dict.fromkeys(marks, True)}
        return protocol(config=self.config, server_state=self.server_state, app_state=state)


def is_through_tunnel(scope: Mapping[str, Any]) -> bool:
    return THROUGH_TUNNEL in scope.get("state", ())


def bind(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=family, dualstack_ipv6=both)


def bind_or_explain(host: str, port: int) -> socket.socket:
    try:
        return bind(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise PortInUse(port) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.") from None
