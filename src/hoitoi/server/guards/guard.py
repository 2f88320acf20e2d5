"""The password and the limits, as the routes apply them."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from hoitoi.server.guards.access import Access
from hoitoi.server.guards.password import Password
from hoitoi.server.guards.quotas import Quotas
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Busy, TooMany, Unidentified, reason
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log.entries import Player

log = logging.getLogger(__name__)

AnyConnection = ASGIConnection[Any, Any, Any, Any]

# All else under /api needs the password. The websocket's token comes in its first message.
OPEN_TO_STRANGERS = {
    "/api/health",
    "/api/players",
    "/api/docs",
    "/api/openapi.json",
    "/api/app/texts/{language}",
    "/api/tables/{id}/live",
    "/api/app/session",
    # These ask for it in their own way.
    "/api/app/link",
    "/api/app/key",
    "/api/app/recovery",
    "/api/app/downloads/{id}",
}


class Guard:
    def __init__(self, access: Access, database: Database, registry: Registry) -> None:
        self.access = access
        self.password = Password(access.password)
        self.quotas = Quotas(registry.limits)
        self._database = database
        self._registry = registry
        self._asking_for_a_review = asyncio.Lock()

    async def admit(self, connection: AnyConnection, route: BaseRouteHandler) -> None:
        """Guards every route. One that is dear to answer has a `cost`, counted in requests."""
        if cost := route.opt.get("cost"):
            self.quotas.requests.charge(address_of(connection), cost - 1)
        if self.password.is_set:
            path = connection.scope["path_template"]
            if path.startswith("/api/") and path not in OPEN_TO_STRANGERS:
                self.password.require_stamp(bearer_of(connection))

    def require_password(self, request: AnyConnection, given: str | None) -> None:
        """Given now, or shown to have been given by the caller's token."""
        if given is None:
            self.password.require_stamp(bearer_of(request))
        else:
            self.check_password(given, address_of(request))

    def check_password(self, given: str | None, address: str) -> None:
        if not self.password.is_set:
            return
        if given is None:
            raise Unidentified(*reason("password_needed"))
        self.quotas.wrong_passwords.take(address)
        if not self.password.matches(given):
            log.warning("A wrong password came from %s.", address)
            raise Unidentified(*reason("wrong_password"))
        self.quotas.wrong_passwords.charge(address, -1)

    @asynccontextmanager
    async def room_for_a_table(self, player: Player, request: AnyConnection) -> AsyncIterator[None]:
        quotas, most = self.quotas, self.quotas.limits.tables_per_player
        quotas.tables.take(address_of(request))
        if len(self._registry) >= quotas.limits.tables_in_all:
            raise Busy(*reason("busy"))
        with quotas.openings.place_for(player.id):
            being_opened = quotas.openings.count(player.id)
            if being_opened + len(await self._database.tables.open_for(player, most)) > most:
                raise TooMany(*reason("too_many_tables", most=most))
            yield

    @asynccontextmanager
    async def room_for_a_review(
        self, player: Player, table: str, parts: list[int]
    ) -> AsyncIterator[None]:
        limits, reviews = self.quotas.limits, self._database.reviews
        self.quotas.work.take(player.id)
        async with self._asking_for_a_review:
            if len(await reviews.find(table, parts)) < len(parts):
                unfinished = await reviews.unfinished()
                if unfinished.get(player.id, 0) >= limits.reviews_per_player:
                    raise TooMany(*reason("too_much_work"))
                if sum(unfinished.values()) >= limits.reviews_in_all:
                    raise Busy(*reason("busy"))
            yield


def address_of(connection: AnyConnection) -> str:
    """As the request filter has worked it out."""
    return str(connection.scope["state"]["address"])


def bearer_of(connection: AnyConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
