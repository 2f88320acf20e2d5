"""Links for inviting friends, and who is let in from the network."""

from typing import Annotated

import segno
from litestar import get, post
from litestar.params import FromQuery, JSONBody
from msgspec import Meta, Struct

from hoitoi.server.network.exposure import Admits, Exposure, is_from_own_machine
from hoitoi.server.routes.dependencies import AnyRequest, Live, TheExposure, Visitor
from hoitoi.tables.errors import Unidentified, reason
from hoitoi.tables.log.entries import Player


class Link(Struct):
    url: str
    qr: Annotated[str, Meta(description="A picture of it, as a data URL.")]
    abroad: Annotated[bool, Meta(description="It leads through the tunnel.")]


class Network(Struct):
    admits: Annotated[Admits, Meta(description="Who is let in from other devices.")]
    can_change: Annotated[bool, Meta(description="The caller is at the server's own computer.")]
    can_tunnel: Annotated[bool, Meta(description="The caller may open a tunnel.")]


class NetworkChange(Struct):
    admits: Admits = "anyone"


class Invitation(Struct):
    links: Annotated[list[Link], Meta(description="The likeliest first.")]
    can_open: Annotated[bool, Meta(description="The caller may let new players join.")]
    can_reveal: Annotated[bool, Meta(description="The caller may put the key on a big screen.")] = (
        False
    )


def _link(url: str, abroad: bool) -> Link:
    return Link(
        url, segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True), abroad
    )


async def link_abroad(path: str, exposure: Exposure) -> Link | None:
    """The key follows a `#`, so that it reaches no log and no chat app's preview."""
    if (origin := exposure.tunnel.origin) is None:
        return None
    return _link(f"{origin}{path}#invite={await exposure.database.invitations.key()}", abroad=True)


def invitation_to(path: str, request: AnyRequest, exposure: Exposure) -> Invitation:
    """Without the tunnel's key, so that its address serves only those who are players already."""
    links = [_link(origin + path, abroad=False) for origin in exposure.origins_for(request)]
    if exposure.tunnel.origin:
        links.append(_link(exposure.tunnel.origin + path, abroad=True))
    return Invitation(links, exposure.may_be_changed_by(request) and exposure.admits() != "anyone")


@get("/tables/{id:str}/invitation", cost=20)
async def invitation(
    live: Live,
    request: AnyRequest,
    visitor: Visitor,
    exposure: TheExposure,
    big_screen: FromQuery[bool] = False,
) -> Invitation:
    path, host = f"/t/{live.table.id}", live.table.chairs.host
    return await invitation_for(path, host, request, visitor, exposure, big_screen)


async def invitation_for(
    path: str,
    host: str,
    request: AnyRequest,
    visitor: Player | None,
    exposure: Exposure,
    big_screen: bool,
) -> Invitation:
    """The tunnel's key goes to players and to the server's own computer, but to no big screen."""
    is_own_machine = is_from_own_machine(request)
    found = invitation_to(path, request, exposure)
    if big_screen:
        is_host = visitor is not None and visitor.id == host
        found.can_reveal = exposure.tunnel.origin is not None and (is_host or is_own_machine)
    elif (visitor or is_own_machine) and (abroad := await link_abroad(path, exposure)):
        found.links = [abroad, *(link for link in found.links if not link.abroad)]
    return found


@get("/network", cost=20)
async def network(request: AnyRequest, exposure: TheExposure) -> Network:
    return Network(
        exposure.admits(), exposure.may_be_changed_by(request), exposure.may_tunnel_for(request)
    )


@post("/network", status_code=204)
async def change_network(
    request: AnyRequest,
    visitor: Visitor,
    exposure: TheExposure,
    data: JSONBody[NetworkChange | None] = None,
) -> None:
    """Opening needs a token, which another site's page cannot send."""
    admits = (data or NetworkChange()).admits
    if visitor is None and admits != "nobody":
        raise Unidentified(*reason("no_token"))
    await exposure.change(request, admits)


ROUTES = [invitation, network, change_network]
