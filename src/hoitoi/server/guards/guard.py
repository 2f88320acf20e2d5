"""The password and the limits, as the routes apply them."""

import logging
from typing import Any

from litestar.connection import ASGIConnection
from litestar.handlers import BaseRouteHandler

from hoitoi.server.guards.access import Access
from hoitoi.server.guards.password import Password
from hoitoi.server.guards.quotas import Quotas
from hoitoi.server.limits import Limits
from hoitoi.tables.errors import Unidentified, reason

log = logging.getLogger(__name__)

AnyConnection = ASGIConnection[Any, Any, Any, Any]

# All else under /api needs the password. The websocket asks for it in its first message.
OPEN_TO_STRANGERS = {
    "/api/health",
    "/api/players",
    "/api/docs",
    "/api/openapi.json",
    "/api/app/texts/{language}",
    "/api/app/session",
    # These ask for it in their own way.
    "/api/app/link",
    "/api/app/key",
    "/api/app/recovery",
    "/api/app/downloads/{id}",
}


class Guard:
    def __init__(self, access: Access, limits: Limits) -> None:
        self.access = access
        self.password = Password(access.password)
        self.quotas = Quotas(limits)

    async def admit(self, connection: AnyConnection, route: BaseRouteHandler) -> None:
        """Guards every route. One that is dear to answer has a `cost`, counted in requests."""
        if (cost := route.opt.get("cost", 1)) > 1:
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


def address_of(connection: AnyConnection) -> str:
    """As the request filter has worked it out."""
    return str(connection.scope["state"]["address"])


def bearer_of(connection: AnyConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
