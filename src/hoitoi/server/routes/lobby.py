"""The games, their texts, and the ways to invite friends."""

from typing import Annotated, Literal

import msgspec
import segno
from litestar import get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from hoitoi._catalog import catalog
from hoitoi.core.game import Game
from hoitoi.core.texts import Texts, load_texts
from hoitoi.server.network.exposure import Admits, Exposure
from hoitoi.server.routes.dependencies import AnyRequest, Live, TheExposure, TheRegistry, Visitor
from hoitoi.tables import app_shapes
from hoitoi.tables.bots.levels import levels_of
from hoitoi.tables.errors import Unidentified, reason

SPEAKERS = ("hoitoi.tables", "hoitoi.adapters", "hoitoi.server", "hoitoi.server.players")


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


@get("/games")
async def games(registry: TheRegistry) -> list[app_shapes.GameFacts]:
    return [_facts(game, registry.pace) for game in catalog().values()]


def _facts(game: Game, pace: float) -> app_shapes.GameFacts:
    extra = {
        "bots": list(dict.fromkeys([*levels_of(game), "random", *game.bots])),
        "reference": game.reference,
        "beats": {event: seconds * pace for event, seconds in game.beats.items()},
    }
    return msgspec.convert({**game.describe(), **extra}, app_shapes.GameFacts)


@get("/texts/{language:str}", cost=5)
async def texts(language: FromPath[Literal["en", "zh-Hant", "zh-Hans"]]) -> app_shapes.TextBook:
    def in_language(texts: Texts, known: Texts) -> dict[str, str]:
        new = {key: text for key, text in texts.items() if known.get(key) != text}
        return {key: text.get(language, text["en"]) for key, text in new.items()}

    common = {key: text for package in SPEAKERS for key, text in load_texts(package).items()}
    own = {id: in_language(game.texts(), common) for id, game in catalog().items()}
    return app_shapes.TextBook(in_language(common, {}), own)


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


ROUTES = [games, texts, invitation, network, change_network]
