"""Runs a server until it is told to stop."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, cast

import uvicorn

from hoitoi.server.app import create_app
from hoitoi.server.guards.access import Access
from hoitoi.server.guards.guard import Guard
from hoitoi.server.guards.hosts import OwnHosts
from hoitoi.server.guards.request_filter import RequestFilter
from hoitoi.server.limits import USUAL, Limits
from hoitoi.server.network.addresses import EVERYWHERE, LOOPBACK
from hoitoi.server.network.connections import Connections
from hoitoi.server.network.exposure import TUNNEL_OPENED, Exposure, own_origin, should_reopen
from hoitoi.server.network.listening import MovableServer, bind_or_explain
from hoitoi.server.network.websocket import WebSocket
from hoitoi.server.push import services
from hoitoi.server.push.notifier import Notifier
from hoitoi.server.routes.live_socket import live_socket
from hoitoi.server.runtime.awake import stay_awake
from hoitoi.server.runtime.garbage import collected_in_steps, load_of
from hoitoi.server.runtime.resources import allow_many_files, most_connections, new_event_loop
from hoitoi.server.tunnel.tunnel import Tunnel
from hoitoi.server.workers.pool import Workers
from hoitoi.storage.address import Address
from hoitoi.storage.database import Database
from hoitoi.storage.faults import DiskFull
from hoitoi.storage.lock import sole_use
from hoitoi.tables.service import TableService

OWN_TEXTS = ("hoitoi.server", "hoitoi.server.players", "hoitoi.server.push", "hoitoi.club")


@dataclass(frozen=True)
class Settings:
    database: Address
    host: str | None  # None is loopback, until the host lets friends join
    port: int
    public_url: str | None
    pace: float
    limits: Limits = USUAL
    access: Access = field(default_factory=Access)


def run(settings: Settings, announce: Callable[[Exposure, str | None], None]) -> None:
    """`announce` is also given the owner's link, while there is no owner.

    Raises `CannotListen` or `StoreError` if it cannot start.
    """
    with asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(settings, announce))


async def _serve(settings: Settings, announce: Callable[[Exposure, str | None], None]) -> None:
    async with AsyncExitStack() as cleanup:
        # Both before the database, which must not be migrated under a server that is running.
        leave_address = cleanup.enter_context(sole_use(settings.database))
        host = settings.host or LOOPBACK
        is_fixed = bool(settings.public_url) or host not in (LOOPBACK, "localhost")
        listener = cleanup.enter_context(bind_or_explain(host, settings.port))
        port = listener.getsockname()[1]
        leave_address(own_origin(host, port))

        database = Database(settings.database)
        cleanup.callback(database.close)
        if not (settings.host or settings.public_url) and await should_reopen(database):
            listener.close()
            listener = cleanup.enter_context(bind_or_explain(host := EVERYWHERE, port))
        workers = Workers(settings.limits)
        cleanup.callback(workers.close)
        service = TableService(
            database, workers, settings.pace, settings.limits, database.relay, OWN_TEXTS
        )
        cleanup.push_async_callback(service.close)

        folder = settings.database.parent if isinstance(settings.database, Path) else None
        tunnel = Tunnel(lambda: server.listening_for_tunnel(), folder)
        cleanup.push_async_callback(tunnel.close)
        exposure = Exposure(
            host,
            port,
            settings.public_url,
            database,
            lambda to: server.listen_on(to),
            is_fixed,
            tunnel,
        )
        notifier = Notifier(database.push, service.tables, exposure.current_origin, services.post)
        tunnel.watchers.append(notifier.note_new_address)
        cleanup.push_async_callback(notifier.close)
        guard = Guard(settings.access, settings.limits)
        hosts = OwnHosts(settings.public_url, [host, *settings.access.hosts])
        app = create_app(database, service, workers, exposure, guard, notifier)
        front = RequestFilter(app, guard, hosts, tunnel)
        follow = partial(front.admit_socket, partial(live_socket, service, database, guard))
        config = uvicorn.Config(
            front,
            port=port,
            ws=cast(Any, partial(WebSocket, follow)),
            proxy_headers=False,  # the peer's true address decides who may open the network
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        everyone = Connections(most_connections(2 * settings.limits.connections_in_all + 100))
        server: MovableServer = MovableServer(config, listener, everyone)
        allow_many_files()
        cleanup.enter_context(collected_in_steps(lambda: load_of(service.tables, everyone)))
        for chore in (exposure.permit.watch_for_sleep(), stay_awake(service.tables.is_played)):
            cleanup.callback(asyncio.create_task(chore).cancel)
        if not settings.public_url and await should_reopen(database, TUNNEL_OPENED):
            tunnel.open()
        owner_link = None
        with suppress(DiskFull):  # the games can still be looked at, and go on when there is room
            owner_link = await database.owner.link_at_start(
                settings.public_url or exposure.own_origin()
            )
        announce(exposure, owner_link)  # the socket already queues connections
        await server.serve()
