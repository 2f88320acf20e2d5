"""The server's own part of the public HTTP API. The rest is in tables/api/public.py."""

from typing import Literal

from litestar import get, post
from litestar.params import JSONBody
from msgspec import Struct

from hoitoi import __version__
from hoitoi.server.guards.guard import address_of
from hoitoi.server.guards.password import secret_in
from hoitoi.server.guards.tunnel_gate import uninvited
from hoitoi.server.network.listening import is_through_tunnel
from hoitoi.server.players import shapes
from hoitoi.server.problems import problems
from hoitoi.server.routes.dependencies import AnyRequest, TheDatabase, TheExposure, TheGuard
from hoitoi.tables.typed_text import clean_name


class Health(Struct):
    status: Literal["ok"]
    version: str


@get("/health", summary="Whether the server is ready", responses=problems(), security=[])
async def health(database: TheDatabase) -> Health:
    """It is not, and answers 503, while moves cannot be stored."""
    await database.health.check()
    return Health("ok", __version__)


@post("/players", summary="Become a player", status_code=200, responses=problems(422), security=[])
async def add_player(
    data: JSONBody[shapes.NewPlayer],
    request: AnyRequest,
    database: TheDatabase,
    guard: TheGuard,
    exposure: TheExposure,
) -> shapes.Identity:
    guard.check_password(data.password, address_of(request))
    secret = secret_in(data.token or "")
    if not (secret and (player := await database.players.find(secret))):
        is_abroad = is_through_tunnel(request.scope)
        if not is_abroad:
            exposure.require_open_to_newcomers(request)
        guard.quotas.players.take(address_of(request))
        if not is_abroad:
            player, secret = await database.players.add(clean_name(data.name))
        elif added := await database.invitations.admit(
            data.invitation or "", clean_name(data.name)
        ):
            player, secret = added
        else:
            raise uninvited(data.invitation)
    return shapes.Identity(player.name, guard.password.stamped(secret))


ROUTES = [health, add_player]
