"""Who can reach the server, and under which address."""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Any

from litestar import Request

from hoitoi.server.addresses import http_origin, is_loopback, is_wildcard, lan_addresses
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Forbidden, Unavailable, reasons_of

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
OPENED = "opened_to_network"
REOPEN_SECONDS = 7 * 24 * 3600
PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-", "true-client-ip")

reason = reasons_of(__package__)


@dataclass
class Reach:
    host: str
    port: int
    public_url: str | None
    database: Database
    listen_on: Callable[[str], Awaitable[None]]
    welcoming: bool = True

    def own_origin(self) -> str:
        return http_origin(LOOPBACK if is_wildcard(self.host) else self.host, self.port)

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
        name = request.url.hostname or ""
        if self.public_url or is_loopback(name) or is_wildcard(name):
            return self.origins()
        secure = request.headers.get("x-forwarded-proto") == "https"
        return [f"{'https' if secure else 'http'}://{request.url.netloc}"]

    def require_welcome(self, request: Request[Any, Any, Any]) -> None:
        """Refuses a caller who may not become a new player now."""
        if not (self.welcoming or (request.client and is_loopback(request.client.host))):
            raise Forbidden(*reason("no_newcomers"))

    def may_be_opened_by(self, request: Request[Any, Any, Any]) -> bool:
        return not self.public_url and is_loopback(self.host) and is_from_own_machine(request)

    async def open_for(self, request: Request[Any, Any, Any]) -> None:
        if self.public_url or not is_from_own_machine(request):
            raise Forbidden(*reason("not_own_machine"))
        if not is_loopback(self.host):
            return
        await self.database.preferences.set_setting(OPENED, "yes")
        before, self.host = self.host, EVERYWHERE
        try:
            await self.listen_on(EVERYWHERE)
        except OSError as error:
            self.host = before
            await self.listen_on(before)
            await self.database.preferences.set_setting(OPENED, None)
            raise Unavailable(
                *reason("cannot_listen", port=self.port, cause=error.strerror)
            ) from None


async def should_reopen(database: Database) -> bool:
    """The host's leave outlasts a restart only while friends have a game to come back to."""
    if await database.preferences.setting(OPENED) is None:
        return False
    if await database.tables.awaits_friends(time.time() - REOPEN_SECONDS):
        return True
    await database.preferences.set_setting(OPENED, None)
    return False


def is_from_own_machine(request: Request[Any, Any, Any]) -> bool:
    """A proxy on this machine also connects from loopback, so look for every sign of one."""
    direct = f"http://{request.url.netloc}"
    return (
        request.client is not None
        and is_loopback(request.client.host)
        and is_loopback(request.url.hostname or "")
        and request.headers.get("origin", direct) == direct
        and request.scope["http_version"] != "1.0"  # what nginx speaks when it adds no header
        and not any(name.lower().startswith(PROXY_HEADERS) for name in request.headers)
    )
