"""For a player with neither browser nor key: asking the owner, and undoing a wrong approval."""

from litestar import post
from litestar.params import JSONBody

from hoitoi.server.guards.guard import address_of
from hoitoi.server.guards.identity import secret_of
from hoitoi.server.players import shapes
from hoitoi.server.routes.dependencies import AnyRequest, TheDatabase, TheGuard, TheService
from hoitoi.storage.database import Database
from hoitoi.tables.errors import Conflict, reasons_of
from hoitoi.tables.log.entries import Player
from hoitoi.tables.service import TableService
from hoitoi.tables.typed_text import clean_name

reason = reasons_of(__package__)


@post("/recovery", status_code=200, cost=5)
async def ask(
    data: JSONBody[shapes.RecoveryWanted],
    request: AnyRequest,
    database: TheDatabase,
    guard: TheGuard,
) -> shapes.Asked:
    """It does not tell whether anyone here has that name."""
    guard.require_password(request, data.password)
    name = clean_name(data.name)
    guard.quotas.recoveries.take(address_of(request))
    asker = await database.players.find(secret_of(request))
    asked, secret = await database.recoveries.ask(name, asker)
    return shapes.Asked(guard.password.stamped(secret), name, asked.number)


@post("/recovery/answer", status_code=200)
async def answer(request: AnyRequest, database: TheDatabase) -> shapes.RecoveryAnswer:
    """The bearer is the token of the request."""
    secret = secret_of(request)
    if await database.recoveries.is_waiting(secret):  # first, since approval may come in between
        return shapes.RecoveryAnswer("waiting" if await database.owner.id() else "no_owner")
    return shapes.RecoveryAnswer("approved" if await database.players.find(secret) else "refused")


@post("/recovery/withdraw", status_code=204)
async def withdraw(request: AnyRequest, database: TheDatabase) -> None:
    """The bearer is the token of the request."""
    await database.recoveries.withdraw(secret_of(request))


@post("/recovery/accept", status_code=204)
async def accept(request: AnyRequest, database: TheDatabase) -> None:
    """The bearer is a token from before the recovery, even one that it has signed out."""
    await database.recoveries.accept(secret_of(request))


@post("/recovery/reverse", status_code=204, cost=20)
async def reverse(request: AnyRequest, database: TheDatabase, service: TheService) -> None:
    """The bearer is a token from before the recovery, even one that it has signed out."""
    if (player_id := await database.recoveries.reverse(secret_of(request))) is None:
        raise Conflict(*reason("not_reversible"))
    service.tables.disconnect(player_id)
    await announce(player_id, database, service, reversed=True)


async def announce(
    player_id: str, database: Database, service: TableService, reversed: bool
) -> None:
    tables = await database.tables.open_for(Player(player_id, ""), None)
    await service.tables.announce_recovery([id for id, _ in tables], player_id, reversed)


ROUTES = [ask, answer, withdraw, accept, reverse]
