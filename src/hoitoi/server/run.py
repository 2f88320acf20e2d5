"""Runs a server until it is told to stop."""

import asyncio
import errno
import socket
from collections.abc import Callable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field

import uvicorn

from hoitoi.server.access import Access
from hoitoi.server.app import create_app
from hoitoi.server.door import Door
from hoitoi.server.garbage import collected_in_steps
from hoitoi.server.gate import Gate
from hoitoi.server.hosts import OwnHosts
from hoitoi.server.reach import EVERYWHERE, LOOPBACK, Reach, should_reopen
from hoitoi.server.resources import allow_many_files, fastest_loop
from hoitoi.server.timely import timely_protocol
from hoitoi.server.wire import Wire
from hoitoi.storage.address import Address
from hoitoi.storage.database import Database
from hoitoi.tables.hall import Hall
from hoitoi.tables.limits import LARGEST_MESSAGE, USUAL, Limits
from hoitoi.tables.reviewer import Reviewer


class CannotListen(Exception):
    """Its text is a sentence for the host."""


@dataclass(frozen=True)
class Settings:
    database: Address
    host: str | None  # None is loopback, until the host lets friends join
    port: int
    public_url: str | None
    pace: float
    limits: Limits = USUAL
    access: Access = field(default_factory=Access)


class MovableServer(uvicorn.Server):
    async def listen_on(self, host: str) -> None:
        """Move the listener to another address. Connections that are open stay open."""
        # Closed first: Linux refuses the wildcard address while loopback holds the same port.
        for listener in self.servers:
            listener.close()
        await asyncio.sleep(0)
        listener = await asyncio.get_running_loop().create_server(
            self._new_connection, sock=_bind(host, self.config.port)
        )
        self.servers = [listener]

    def _new_connection(self) -> asyncio.Protocol:
        protocol: Callable[..., asyncio.Protocol] = self.config.http_protocol_class
        return protocol(
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )


def run(settings: Settings, announce: Callable[[Reach], None]) -> None:
    """Raises `CannotListen` or `StoreError` if it cannot start."""
    with asyncio.Runner(loop_factory=fastest_loop()) as runner:
        runner.run(_serve(settings, announce))


async def _serve(settings: Settings, announce: Callable[[Reach], None]) -> None:
    async with AsyncExitStack() as cleanup:
        database = Database(settings.database)
        cleanup.callback(database.close)
        reopen = not (settings.host or settings.public_url) and await should_reopen(database)
        host = settings.host or (EVERYWHERE if reopen else LOOPBACK)
        listener = cleanup.enter_context(_bind_or_explain(host, settings.port))
        port = listener.getsockname()[1]
        hall = Hall(database.tables, settings.pace, settings.limits, database.relay)
        cleanup.push_async_callback(hall.close)
        reviewer = Reviewer(database.reviews, hall)
        cleanup.push_async_callback(reviewer.close)

        reach = Reach(host, port, settings.public_url, database, lambda to: server.listen_on(to))
        door = Door(settings.access, database, hall)
        hosts = OwnHosts(settings.public_url, [host, *settings.access.hosts])
        config = uvicorn.Config(
            Gate(create_app(database, hall, reach, door, reviewer), door, hosts),
            http=timely_protocol(2 * settings.limits.connections_in_all + 100),
            port=port,
            ws=Wire,
            ws_max_size=LARGEST_MESSAGE,
            ws_per_message_deflate=False,
            proxy_headers=False,  # the peer's true address decides who may open the network
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        server: MovableServer = MovableServer(config)
        allow_many_files()
        cleanup.enter_context(collected_in_steps())
        announce(reach)  # the socket already queues connections
        await server.serve([listener])


def _bind(host: str, port: int) -> socket.socket:
    if ":" in host:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)
    return socket.create_server((host, port))


def _bind_or_explain(host: str, port: int) -> socket.socket:
    try:
        return _bind(host, port)
    except (OSError, TypeError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise CannotListen(
                f"Port {port} is already in use: choose another with --port."
            ) from None
        cause = str(getattr(error, "strerror", error)).partition(" (while")[0]
        raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.") from None
