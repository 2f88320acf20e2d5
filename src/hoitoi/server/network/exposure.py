"""Who can reach the server, and under which address."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, Literal

from litestar import Request

from hoitoi.server.network.addresses import (
    EVERYWHERE,
    LOOPBACK,
    http_origin,
    is_loopback,
    is_wildcard,
    lan_addresses,
)
from hoitoi.server.network.listening import is_through_tunnel
from hoitoi.server.network.newcomers import NewcomerPermit
from hoitoi.server.tunnel import cloudflared
from hoitoi.server.tunnel.tunnel import Tunnel
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Forbidden, Unavailable, reasons_of

# Whom the server lets in from the network: nobody, the players that it knows, or anyone.
Admits = Literal["nobody", "known", "anyone"]

# Names of settings
OPENED = "opened_to_network"
TUNNEL_OPENED = "opened_tunnel"

REOPEN_SECONDS = 7 * 24 * 3600
PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "true-client-ip")

reason = reasons_of("hoitoi.server")


@dataclass
class Exposure:
    host: str
    port: int
    public_url: str | None
    database: Database
    listen_on: Callable[[str], Awaitable[None]]
    is_fixed: bool  # by the flags that it was started with, so that no button changes it
    tunnel: Tunnel
    permit: NewcomerPermit = field(default_factory=NewcomerPermit)
    _changing: asyncio.Lock = field(default_factory=asyncio.Lock)

    def admits(self) -> Admits:
        if is_loopback(self.host) and not self.public_url:
            return "nobody"
        return "anyone" if self.is_fixed or self.permit.holds() else "known"

    def own_origin(self) -> str:
        return own_origin(self.host, self.port)

    def origins(self) -> list[str]:
        """Where a friend's phone can find the server. Empty while it listens on loopback."""
        if self.public_url:
            return [self.public_url]
        if is_loopback(self.host):
            return []
        hosts = lan_addresses() if is_wildcard(self.host) else [self.host]
        return [http_origin(host, self.port) for host in hosts]

    def origins_for(self, request: Request[Any, Any, Any]) -> list[str]:
        """As `origins`, but an address that has worked for the caller is the best guess."""
        if is_through_tunnel(request.scope):
            return []  # the home network is nothing to someone abroad
        name = request.url.hostname or ""
        if self.public_url or is_loopback(name) or is_wildcard(name):
            return self.origins()
        secure = request.headers.get("x-forwarded-proto") == "https"
        return [f"{'https' if secure else 'http'}://{request.url.netloc}"]

    def current_origin(self, earlier: str) -> str | None:
        """Today's address for a player who came by `earlier`. None while their tunnel is down."""
        if self.public_url:
            return self.public_url
        return self.tunnel.origin if cloudflared.ADDRESS.fullmatch(earlier) else earlier

    def require_open_to_newcomers(self, request: Request[Any, Any, Any]) -> None:
        """Refuses a caller who may not become a new player now."""
        own_address, _ = request.scope["server"] or ("", 0)
        if not (self.is_fixed or own_address == LOOPBACK or self.permit.holds()):
            raise Forbidden(*reason("no_newcomers"))

    def may_be_changed_by(self, request: Request[Any, Any, Any]) -> bool:
        return not self.is_fixed and is_from_own_machine(request)

    async def change(self, request: Request[Any, Any, Any], admits: Admits) -> None:
        require_own_machine(request)
        if self.is_fixed:
            if admits == "anyone" == self.admits() and not self.public_url:
                return
            raise Forbidden(*reason("reach_fixed"))
        async with self._changing:
            if admits != "anyone":
                self.permit.withdraw()
            # The socket comes first, so that a failing database cannot keep it open.
            await self._move_to(LOOPBACK if admits == "nobody" else EVERYWHERE)
            if admits == "anyone":
                self.permit.give()
            elif admits == "nobody":
                await self._close_tunnel()
            opened = None if admits == "nobody" else "yes"
            await self.database.preferences.set_setting(OPENED, opened)

    def may_tunnel_for(self, request: Request[Any, Any, Any]) -> bool:
        return not self.public_url and is_from_own_machine(request)

    async def change_tunnel(self, request: Request[Any, Any, Any], open: bool) -> None:
        require_own_machine(request)
        if self.public_url:
            raise Forbidden(*reason("reach_fixed"))
        async with self._changing:
            if open:
                await self.database.preferences.set_setting(TUNNEL_OPENED, "yes")
                self.tunnel.open()
            else:
                await self._close_tunnel()

    async def _close_tunnel(self) -> None:
        await self.tunnel.close()
        await self.database.preferences.set_setting(TUNNEL_OPENED, None)

    async def _move_to(self, host: str) -> None:
        if host == self.host:
            return
        try:
            await self.listen_on(host)
        except OSError as error:
            await self.listen_on(self.host)
            raise Unavailable(
                *reason("cannot_listen", port=self.port, cause=error.strerror)
            ) from None
        self.host = host


def own_origin(host: str, port: int) -> str:
    """Where the server's own computer finds it."""
    return http_origin(LOOPBACK if is_wildcard(host) else host, port)


async def should_reopen(database: Database, setting: str = OPENED) -> bool:
    """Only what the host had left open, and only while friends have a game to come back to."""
    if await database.preferences.setting(setting) is None:
        return False
    if await database.tables.awaits_friends(time.time() - REOPEN_SECONDS):
        return True
    await database.preferences.set_setting(setting, None)
    return False


def require_own_machine(request: Request[Any, Any, Any]) -> None:
    if not is_from_own_machine(request):
        raise Forbidden(*reason("not_own_machine"))


def is_from_own_machine(request: Request[Any, Any, Any]) -> bool:
    """A proxy on this machine also connects from loopback, so look for every sign of one."""
    direct = f"http://{request.url.netloc}"
    return (
        not is_through_tunnel(request.scope)
        and request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(request.url.hostname or "")
        and request.headers.get("origin", direct) == direct
        and request.scope["http_version"] != "1.0"  # what nginx speaks when it adds no header
        and not any(name.lower().startswith(PROXY_HEADERS) for name in request.headers)
    )
