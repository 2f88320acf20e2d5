"""Becoming the server's owner, and answering those who say that they have played here before."""

from litestar import get, post
from litestar.params import FromQuery, JSONBody

from hoitoi.server.players import shapes
from hoitoi.server.players.recovery import announce
from hoitoi.server.routes.dependencies import Caller, TheDatabase, TheService
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Forbidden, NotFound, reasons_of
from hoitoi.tables.log.entries import Player
from hoitoi.tables.typed_text import clean_name

LISTED = 30

reason = reasons_of(__package__)


@post("/owner", status_code=204, cost=5)
async def become_owner(data: JSONBody[shapes.Code], player: Caller, database: TheDatabase) -> None:
    if not await database.owner.follow_link(data.code, player):
        raise NotFound(*reason("owner_link"))


@get("/owner/players", cost=10)
async def candidates(
    player: Caller, database: TheDatabase, name: FromQuery[str] = ""
) -> list[shapes.Candidate]:
    await _require_owner(player, database)
    found = await database.recoveries.candidates(name.strip() and clean_name(name), LISTED)
    return [shapes.Candidate(*each) for each in found]


@post("/owner/approve", status_code=204, cost=20)
async def approve(
    data: JSONBody[shapes.Approval], player: Caller, database: TheDatabase, service: TheService
) -> None:
    await _require_owner(player, database)
    if data.request not in {each.id for each in await database.recoveries.waiting()}:
        raise NotFound(*reason("no_request"))
    # The tables are told first, so that no fault in between lets a device in unannounced.
    await announce(data.player, database, service, reversed=False)
    if not await database.recoveries.approve(data.request, data.player):
        raise NotFound(*reason("no_request"))


@post("/owner/refuse", status_code=204)
async def refuse(data: JSONBody[shapes.RequestId], player: Caller, database: TheDatabase) -> None:
    await _require_owner(player, database)
    await database.recoveries.refuse(data.request)


async def _require_owner(player: Player, database: Database) -> None:
    if await database.owner.id() != player.id:
        raise Forbidden(*reason("not_owner"))


ROUTES = [become_owner, candidates, approve, refuse]
