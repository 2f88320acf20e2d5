"""The host's buttons for friends abroad. They work only on the server's own computer."""

from typing import Annotated

from litestar import get, post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from hoitoi.server.network.exposure import require_own_machine
from hoitoi.server.players.shapes import Id
from hoitoi.server.routes.dependencies import (
    AnyRequest,
    Caller,
    TheDatabase,
    TheExposure,
    TheService,
    Visitor,
)
from hoitoi.server.routes.invitations import Link, link_abroad
from hoitoi.server.tunnel.installation import Installer, installer
from hoitoi.server.tunnel.tunnel import State
from hoitoi.tables.errors import Unidentified, reason


class TunnelStatus(Struct):
    state: State
    cause: Annotated[str | None, Meta(description="The program's last words, if it has failed.")]
    link: Annotated[Link | None, Meta(description="An invitation to the home page.")]
    installer: Annotated[Installer | None, Meta(description="While the program is missing.")]


class TunnelChange(Struct):
    open: bool


class InvitedPlayer(Struct):
    id: str
    name: str
    joined_at: float
    by_this_key: Annotated[bool, Meta(description="Or else by one that was revoked earlier.")]


class UnwantedPlayers(Struct):
    players: list[Id]


@get("/tunnel", cost=20)
async def tunnel_status(request: AnyRequest, exposure: TheExposure) -> TunnelStatus:
    require_own_machine(request)
    link, tunnel = await link_abroad("/", exposure), exposure.tunnel
    missing = tunnel.state == "missing"
    return TunnelStatus(tunnel.state, tunnel.cause, link, installer() if missing else None)


@post("/tunnel", status_code=204)
async def change_tunnel(
    data: JSONBody[TunnelChange], request: AnyRequest, visitor: Visitor, exposure: TheExposure
) -> None:
    """Opening needs a token, which another site's page cannot send."""
    if visitor is None and data.open:
        raise Unidentified(*reason("no_token"))
    await exposure.change_tunnel(request, data.open)


@post("/tunnel/revoke", status_code=200, cost=20)
async def revoke_invitation(
    request: AnyRequest, player: Caller, database: TheDatabase
) -> list[InvitedPlayer]:
    """Invitations get a new key. The answer lists those who could now be removed."""
    require_own_machine(request)
    invited = await database.invitations.revoke()
    return [InvitedPlayer(*each) for each in invited if each.id != player.id]


@post("/tunnel/remove", status_code=204, cost=20)
async def remove_invited(
    data: JSONBody[UnwantedPlayers],
    request: AnyRequest,
    player: Caller,
    database: TheDatabase,
    service: TheService,
) -> None:
    require_own_machine(request)
    removed = await database.invitations.remove(set(data.players) - {player.id})
    for each in removed:
        service.tables.disconnect(each.id)
    for each in removed:
        tables = await database.tables.open_for(each, None)
        await service.tables.unseat([id for id, _ in tables], each)


ROUTES = [tunnel_status, change_tunnel, revoke_invitation, remove_invited]
