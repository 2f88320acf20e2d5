"""The listening socket, which can be moved while the server runs, and the tunnel's own."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from typing import Any

import uvicorn

from hoitoi.server.network.addresses import LOOPBACK
from hoitoi.server.network.connections import CONNECTION, Connection, Connections

THROUGH_TUNNEL = "through_tunnel"  # in a request's state


class CannotListen(Exception):
    """Its text is a sentence for the host."""


class PortInUse(CannotListen):
    def __init__(self, port: int) -> None:
        super().__init__(f"Port {port} is already in use.")
        self.port = port


class MovableServer(uvicorn.Server):
    """It opens its own listeners, since uvicorn's cannot be changed while it runs."""

    def __init__(self, config: uvicorn.Config, first: socket.socket, everyone: Connections) -> None:
        super().__init__(config)
        self._first = first
        self._everyone = everyone
        self._ready = asyncio.Event()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self._listener = await self._listen(self._first)
        self._ready.set()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._listener.close()
        for connection in list(self._everyone):
            if connection.say_goodbye:
                connection.say_goodbye()
        await super().shutdown()

    async def listen_on(self, host: str) -> None:
        """Connections stay open, but for those that the new address would not have taken."""
        # Closed first: Linux refuses the wildcard address while loopback holds the same port.
        self._listener.close()
        await asyncio.sleep(0)
        self._listener = await self._listen(bind(host, self.config.port))
        if host == LOOPBACK:
            self._everyone.cut(lambda own_address: own_address[0] != LOOPBACK)

    @asynccontextmanager
    async def listening_for_tunnel(self) -> AsyncIterator[int]:
        """Gives its port. All that comes there is marked, whatever its headers say."""
        await self._ready.wait()
        bound = bind(LOOPBACK, 0)
        port = bound.getsockname()[1]
        listener = await self._listen(bound, THROUGH_TUNNEL)
        try:
            yield port
        finally:
            listener.close()
            self._everyone.cut(lambda own_address: own_address == (LOOPBACK, port))

    async def _listen(self, bound: socket.socket, *marks: str) -> asyncio.Server:
        def make_http(connection: Connection) -> asyncio.Protocol:
            # Called as uvicorn calls whatever class its `http` option names.
            protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
            state = {CONNECTION: connection, **dict.fromkeys(marks, True)}
            return protocol(config=self.config, server_state=self.server_state, app_state=state)

        return await asyncio.get_running_loop().create_server(
            lambda: Connection(self._everyone, make_http), sock=bound, backlog=self.config.backlog
        )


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
