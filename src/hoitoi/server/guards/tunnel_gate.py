"""Through the tunnel, the API answers only players. An invitation's key makes one."""

from litestar.handlers import BaseRouteHandler

from hoitoi.server.guards.guard import OPEN_TO_STRANGERS, AnyConnection, bearer_of
from hoitoi.server.guards.identity import player_with
from hoitoi.server.network.listening import is_through_tunnel
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Unidentified, reasons_of

# A stranger may not put a request before the owner. These others carry a token that is not, or no
# longer, a player's, and do nothing without it.
OPEN_TO_THE_UNINVITED = OPEN_TO_STRANGERS - {"/api/app/recovery"} | {
    f"/api/app/recovery/{step}" for step in ("answer", "withdraw", "accept", "reverse")
}

reason = reasons_of("hoitoi.server")


class TunnelGate:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def admit(self, connection: AnyConnection, _: BaseRouteHandler) -> None:
        if is_through_tunnel(connection.scope):
            path = connection.scope["path_template"]
            is_closed = path.startswith("/api/") and path not in OPEN_TO_THE_UNINVITED
            if is_closed and await player_with(bearer_of(connection), self._database) is None:
                raise uninvited()


def uninvited(key: str | None = None) -> Unidentified:
    return Unidentified(*reason("invitation_revoked" if key else "invitation_needed"))
