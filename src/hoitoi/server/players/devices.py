"""The same player on another device: by a personal link, or by their key."""

from litestar import post
from litestar.params import JSONBody

from hoitoi.server.guards.guard import address_of
from hoitoi.server.guards.identity import secret_of, unknown_token
from hoitoi.server.players import shapes
from hoitoi.server.players.key_text import new_key, read_key
from hoitoi.server.players.shapes import Identity
from hoitoi.server.routes.dependencies import (
    AnyRequest,
    Caller,
    TheDatabase,
    TheExposure,
    TheGuard,
    TheService,
)
from hoitoi.server.routes.invitations import Invitation, invitation_to
from hoitoi.tables.errors import Conflict, NotFound, reasons_of

reason = reasons_of(__package__)


@post("/me/link", status_code=200, cost=20)
async def make_link(
    request: AnyRequest, database: TheDatabase, exposure: TheExposure
) -> Invitation:
    """The code follows a `#`, so that it reaches no log."""
    if (code := await database.devices.make_link(secret_of(request))) is None:
        raise unknown_token()
    return invitation_to(f"/link#{code}", request, exposure)


@post("/link", status_code=200)
async def follow_link(
    data: JSONBody[shapes.WayIn], request: AnyRequest, database: TheDatabase, guard: TheGuard
) -> Identity:
    guard.require_password(request, data.password)
    secret = await database.devices.follow_link(data.code)
    secret = secret or await database.push.follow_code(data.code)
    if not (secret and (player := await database.players.find(secret))):
        raise NotFound(*reason("link"))
    return Identity(player.name, guard.password.stamped(secret))


@post("/me/key", status_code=200, cost=20)
async def make_key(
    data: JSONBody[shapes.KeyWanted],
    request: AnyRequest,
    player: Caller,
    database: TheDatabase,
    service: TheService,
) -> shapes.Code:
    """The server keeps only its hash. Replacing a key signs out every other device."""
    secret, key = secret_of(request), new_key()
    if not data.replace and await database.devices.has_key(secret):
        raise Conflict(*reason("has_key"))
    if not await database.devices.set_key(secret, key, sign_out_others=data.replace):
        raise unknown_token()
    if data.replace:
        service.tables.disconnect(player.id)
    return shapes.Code(key)


@post("/me/key-links", status_code=200, cost=20)
async def key_links(
    data: JSONBody[shapes.Code], request: AnyRequest, player: Caller, exposure: TheExposure
) -> Invitation:
    """A key as a QR code, under today's address."""
    return invitation_to(f"/key#{read_key(data.code)}", request, exposure)


@post("/key", status_code=200, cost=5)
async def use_key(
    data: JSONBody[shapes.WayIn], request: AnyRequest, database: TheDatabase, guard: TheGuard
) -> shapes.Token:
    guard.require_password(request, data.password)
    guard.quotas.players.take(address_of(request))
    if (secret := await database.devices.use_key(read_key(data.code))) is None:
        raise NotFound(*reason("key"))
    return shapes.Token(guard.password.stamped(secret))


ROUTES = [make_link, follow_link, make_key, key_links, use_key]
