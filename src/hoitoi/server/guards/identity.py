"""Who is calling. There are no accounts: a player is a name and a secret token."""

from hoitoi.server.guards.guard import bearer_of
from hoitoi.server.guards.password import secret_in
from hoitoi.server.routes.dependencies import AnyRequest, TheDatabase, Visitor
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Unidentified, reason
from hoitoi.tables.log.entries import Player


async def player_with(token: str | None, database: Database) -> Player | None:
    """None without a token. A wrong one is refused, not quietly taken for a spectator's."""
    if token is None:
        return None
    player = await database.players.find(secret_in(token))
    if player is None:
        raise unknown_token()
    return player


def secret_of(request: AnyRequest) -> str:
    """For what concerns the caller's device, and not just their player."""
    return secret_in(bearer_of(request) or "")


def unknown_token() -> Unidentified:
    return Unidentified(*reason("no_token"))


async def provide_visitor(request: AnyRequest, database: TheDatabase) -> Player | None:
    return await player_with(bearer_of(request), database)


async def provide_player(visitor: Visitor) -> Player:
    if visitor is None:
        raise unknown_token()
    return visitor
