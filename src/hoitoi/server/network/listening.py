"""The listening socket, which can be moved while the server runs."""

import asyncio
import errno
import socket
from collections.abc import Callable
from typing import Any

import uvicorn

from hoitoi.server.network.addresses import LOOPBACK


class CannotListen(Exception):
    """Its text is a sentence for the host."""


class PortInUse(CannotListen):
    def __init__(self, port: int) -> None:
        super().__init__(f"Port {port} is already in use.")
        self.port = port


class MovableServer(uvicorn.Server):
    """uvicorn has no public way to do this, which is one reason why its version is capped."""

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
            connections: list[Any] = list(self.server_state.connections)
            for connection in connections:
                if connection.server and connection.server[0] != LOOPBACK:
                    connection.transport.abort()

    def _new_connection(self) -> asyncio.Protocol:
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return protocol(
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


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
