"""Links for inviting friends, and who is let in from the network."""

from typing import Annotated

import segno
from litestar import get, post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from hoitoi.server.network.exposure import Admits, Exposure
from hoitoi.server.routes.dependencies import AnyRequest, Live, TheExposure, Visitor
from hoitoi.tables.errors import Unidentified, reason


class Link(Struct):
    url: str
    qr: Annotated[str, Meta(description="A picture of it, as a data URL.")]


class Network(Struct):
    admits: Annotated[Admits, Meta(description="Who is let in from other devices.")]
    can_change: Annotated[bool, Meta(description="The caller is at the server's own computer.")]


class NetworkChange(Struct):
    admits: Admits = "anyone"


class Invitation(Struct):
    links: Annotated[list[Link], Meta(description="The likeliest first.")]
    can_open: Annotated[bool, Meta(description="The caller may let new players join.")]


def invitation_to(path: str, request: AnyRequest, exposure: Exposure) -> Invitation:
    urls = [origin + path for origin in exposure.origins_for(request)]
    links = [
        Link(url, segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True))
        for url in urls
    ]
    return Invitation(links, exposure.may_be_changed_by(request) and exposure.admits() != "anyone")


@get("/tables/{id:str}/invitation", cost=20)
async def invitation(live: Live, request: AnyRequest, exposure: TheExposure) -> Invitation:
    return invitation_to(f"/t/{live.table.id}", request, exposure)


@get("/network", cost=20)
async def network(request: AnyRequest, exposure: TheExposure) -> Network:
    return Network(exposure.admits(), exposure.may_be_changed_by(request))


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
