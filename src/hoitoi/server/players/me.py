"""A player's name, and what waits for them as the server's owner."""

from litestar import get, post
from litestar.params import JSONBody

from hoitoi.server.guards.identity import secret_of
from hoitoi.server.players import shapes
from hoitoi.server.players.shapes import Name
from hoitoi.server.routes.dependencies import AnyRequest, Caller, TheDatabase
from hoitoi.tables.typed_text import clean_name


@get("/me", cost=2)
async def profile(request: AnyRequest, player: Caller, database: TheDatabase) -> shapes.Profile:
    is_owner = await database.owner.id() == player.id
    waiting = await database.recoveries.waiting() if is_owner else []
    has_key = await database.devices.has_key(secret_of(request))
    return shapes.Profile(
        player.name, has_key, is_owner, [shapes.RecoveryRequest(*each) for each in waiting]
    )


@post("/me", status_code=200)
async def rename(data: JSONBody[Name], player: Caller, database: TheDatabase) -> Name:
    """For the tables that the caller sits down at from now on."""
    name = clean_name(data.name)
    await database.players.rename(player, name)
    return Name(name)


ROUTES = [profile, rename]
