"""What only the web app calls. These routes are private: they change together with the pages."""

from typing import Any, Literal

import msgspec
import segno
from litestar import Request, Router, get, post
from litestar.di import NamedDependency
from litestar.params import FromPath, JSONBody

from hoitoi._catalog import catalog
from hoitoi.core.game import Game
from hoitoi.core.texts import Texts, load_texts
from hoitoi.server import shapes
from hoitoi.server.identity import clean_name
from hoitoi.server.reach import Reach
from hoitoi.server.routes import Caller, Live, WantedSeat
from hoitoi.server.shapes import Update
from hoitoi.server.updates import chairs_of, update_for
from hoitoi.storage.database import Database
from hoitoi.tables import thinking
from hoitoi.tables.errors import Forbidden, Unavailable, reason
from hoitoi.tables.hall import Hall, default_bot

TABLES_LISTED = 20
TheHall = NamedDependency[Hall]


@get("/games")
async def games(hall: TheHall) -> list[shapes.GameFacts]:
    return [_facts(game, hall.pace) for game in catalog().values()]


def _facts(game: Game, pace: float) -> shapes.GameFacts:
    extra = {
        "bots": list(dict.fromkeys([default_bot(game), "random", *game.bots])),
        "has_hints": game.hints is not None,
        "reference": game.reference,
        "beats": {event: seconds * pace for event, seconds in game.beats.items()},
    }
    return msgspec.convert({**game.describe(), **extra}, shapes.GameFacts)


@get("/texts/{language:str}")
async def texts(language: FromPath[Literal["en", "zh-Hant", "zh-Hans"]]) -> shapes.TextBook:
    def in_language(texts: Texts, known: Texts) -> dict[str, str]:
        new = {key: text for key, text in texts.items() if known.get(key) != text}
        return {key: text.get(language, text["en"]) for key, text in new.items()}

    common = load_texts("hoitoi.tables")
    own = {id: in_language(game.texts(), common) for id, game in catalog().items()}
    return shapes.TextBook(in_language(common, {}), own)


@post("/me", status_code=200)
async def rename(
    data: JSONBody[shapes.Name], player: Caller, database: NamedDependency[Database]
) -> shapes.Name:
    """For the tables that the caller sits down at from now on."""
    name = clean_name(data.name)
    await database.rename_player(player, name)
    return shapes.Name(name)


@get("/me/tables")
async def my_tables(
    player: Caller, database: NamedDependency[Database], hall: TheHall
) -> list[shapes.MyTable]:
    listed = []
    for id, changed_at in await database.tables_of(player, TABLES_LISTED):
        try:
            table = (await hall.find(id)).table
        except Unavailable:
            continue
        my_turn = bool(table.play and table.seat_for(player) in table.play.state.actors())
        game = table.setup.game.id
        listed.append(shapes.MyTable(id, game, table.status, chairs_of(table), my_turn, changed_at))
    return listed


@get("/tables/{id:str}/invitation")
async def invitation(
    live: Live, request: Request[Any, Any, Any], reach: NamedDependency[Reach]
) -> shapes.Invitation:
    urls = [f"{origin}/t/{live.table.id}" for origin in reach.origins_for(request)]
    links = [
        shapes.Link(url, segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True))
        for url in urls
    ]
    return shapes.Invitation(links, reach.may_be_opened_by(request))


@post("/network", status_code=204)
async def open_to_network(
    request: Request[Any, Any, Any], player: Caller, reach: NamedDependency[Reach]
) -> None:
    """Lets friends join. It asks for a token, which another site's page cannot send."""
    await reach.open_for(request)


@post("/tables/{id:str}/start", status_code=200)
async def start_with_bots(live: Live, player: Caller) -> Update:
    await live.change(lambda table: table.start_with_bots(player, default_bot(table.setup.game)))
    return update_for(live.table, player)


@post("/tables/{id:str}/rematch", status_code=200)
async def rematch(live: Live, player: Caller, hall: TheHall) -> Update:
    return update_for((await hall.rematch(live, player)).table, player)


@post("/tables/{id:str}/undo", status_code=200)
async def undo(live: Live, player: Caller, data: JSONBody[shapes.Undo]) -> Update:
    seat = live.table.require_seat(player, data.seat, data.turn)
    await live.change(lambda table: table.undo(seat, data.turn))
    return update_for(live.table, player, seat)


@post("/tables/{id:str}/point", status_code=204)
async def point(live: Live, player: Caller, data: JSONBody[shapes.Point]) -> None:
    live.point(live.table.require_seat(player, data.seat), data.at)


@get("/tables/{id:str}/hints")
async def hints(
    live: Live, player: Caller, hall: TheHall, seat: WantedSeat = None
) -> dict[str, Any]:
    asker = live.table.require_seat(player, seat)
    if not live.table.allows_hints(asker):
        raise Forbidden(*reason("no_hints"))
    try:
        return await hall.workers.run(thinking.hints, live.table.started().state.view(asker))
    except TimeoutError:
        raise Unavailable(*reason("hints_failed")) from None


router = Router(
    "/api/app",
    route_handlers=[
        *(games, texts, rename, my_tables, invitation, open_to_network),
        *(start_with_bots, rematch, undo, point, hints),
    ],
    tags=["Private to the web app"],
)
