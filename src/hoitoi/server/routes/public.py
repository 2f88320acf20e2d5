"""The public HTTP API. Programs are written against it, so it only ever gains."""

from time import perf_counter
from typing import Any

from litestar import Response, Router, get, post
from litestar.openapi import ResponseSpec
from litestar.params import JSONBody

from hoitoi import __version__
from hoitoi.core.errors import IllegalMove
from hoitoi.core.record_json import write_record
from hoitoi.server import metrics
from hoitoi.server.guards.guard import address_of
from hoitoi.server.guards.password import secret_in
from hoitoi.server.problems import problems
from hoitoi.server.routes.dependencies import (
    AnyRequest,
    Caller,
    Live,
    Since,
    TheDatabase,
    TheExposure,
    TheGuard,
    TheRegistry,
    Visitor,
    WantedSeat,
)
from hoitoi.tables import shapes
from hoitoi.tables.limits import LARGEST_UPLOAD
from hoitoi.tables.log.entries import HUMAN, Seated
from hoitoi.tables.log.table import Table
from hoitoi.tables.opening.new_tables import plan_for
from hoitoi.tables.requests import seating
from hoitoi.tables.shapes import Update
from hoitoi.tables.typed_text import clean_name
from hoitoi.tables.updates.game import chairs_of, update_for


@get("/health", summary="Whether the server is ready", responses=problems(), security=[])
async def health(database: TheDatabase) -> shapes.Health:
    """It is not, and answers 503, while moves cannot be stored."""
    await database.health.check()
    return shapes.Health("ok", __version__)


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
        exposure.require_open_to_newcomers(request)
        guard.quotas.players.take(address_of(request))
        player, secret = await database.players.add(clean_name(data.name))
    return shapes.Identity(player.name, guard.password.stamped(secret))


@post(
    "/tables",
    summary="Open a table",
    status_code=200,
    responses=problems(401, 422),
    request_max_body_size=LARGEST_UPLOAD,
)
async def open_table(
    data: JSONBody[shapes.NewTable],
    request: AnyRequest,
    player: Caller,
    registry: TheRegistry,
    guard: TheGuard,
) -> Update:
    """The caller has the first human seat. The game starts when all seats are full."""
    async with guard.room_for_a_table(player, request):
        if data.record is not None:
            guard.quotas.work.take(player.id)
        plan = await plan_for(data, player, registry.executor)
        seated = [Seated(plan.seats.index(HUMAN), player)] if HUMAN in plan.seats else []
        return update_for((await registry.open(plan, seated)).table, player)


@get("/tables/{id:str}", summary="Look at a table", responses=problems(401, 403, 404))
async def look(
    live: Live,
    visitor: Visitor,
    seat: WantedSeat = None,
    since: Since = None,
) -> Update:
    """Without a seat, or without a token, the update is a spectator's."""
    return update_for(live.table, visitor, seat, since)


@post(
    "/tables/{id:str}/join",
    summary="Sit down",
    status_code=200,
    responses=problems(401, 403, 404, 409, 422),
)
async def join(
    live: Live, player: Caller, data: JSONBody[shapes.Join | None] = None, seat: WantedSeat = None
) -> Update:
    """Takes the first free seat. Joining again changes nothing, unless it names another `seat`."""
    wanted = _either(data.seat if data else None, seat)
    await live.change(lambda table: seating.join(table, player, wanted))
    # Drawing lots at the start can move the player out of the seat that they named.
    return update_for(
        live.table, player, wanted if wanted in live.table.chairs.held_by(player) else None
    )


@post(
    "/tables/{id:str}/moves",
    summary="Make a move",
    status_code=200,
    responses=problems(401, 403, 404, 409, 422),
)
async def move(
    live: Live,
    player: Caller,
    data: JSONBody[shapes.Move],
    request: AnyRequest,
    guard: TheGuard,
    seat: WantedSeat = None,
    since: Since = None,
) -> Update:
    """Answers once the move is stored. Sending an accepted move again changes nothing."""
    wanted, seq, began = _either(data.seat, seat), live.table.seq, perf_counter()
    await live.person_moves(player, wanted, data.turn, data.move)
    if live.table.seq != seq:
        metrics.MOVES.observe(perf_counter() - began)
        guard.quotas.requests.charge(address_of(request), -1)  # play itself is never slowed
    return update_for(live.table, player, wanted, since)


@post(
    "/tables/{id:str}/check",
    summary="Ask about a move",
    status_code=200,
    responses=problems(401, 403, 404, 409),
)
async def check(
    live: Live, player: Caller, data: JSONBody[shapes.Check], seat: WantedSeat = None
) -> shapes.Verdict:
    """What the move would be, or why it would be refused. Changes nothing."""
    mover = live.table.require_seat(player, _either(data.seat, seat))
    live.table.require_open()
    state = live.table.started().state
    try:
        action = state.parse(mover, data.move)
    except IllegalMove as error:
        key, args = error.reason
        return shapes.Verdict(legal=False, reason=str(error), key=key, args=args)
    verdict = shapes.Verdict(legal=True, move=state.notation(mover, action))
    if (meaning := state.meaning(mover, action)) is not None:
        verdict.meaning = shapes.Phrase(state.setup.game.english(meaning), *meaning)
    return verdict


@get(
    "/tables/{id:str}/record",
    summary="Download the record",
    responses={200: ResponseSpec(dict[str, Any], False, "The record."), **problems(403, 404)},
    security=[{}, {"token": []}],
    cost=10,
)
async def record(live: Live) -> Response[bytes]:
    """It shows every card, so it is refused until the game is over."""
    return record_file(live.table)


def record_file(table: Table) -> Response[bytes]:
    play = table.finished()
    names = [chair.name or f"{chair.bot} {seat}" for seat, chair in enumerate(chairs_of(table))]
    return Response(
        write_record(play.record, names).encode(),
        media_type="application/json",
        headers={"Content-Disposition": f'attachment; filename="hoitoi-{table.id}.json"'},
    )


def _either(in_body: int | None, in_query: int | None) -> int | None:
    return in_query if in_body is None else in_body


router = Router(
    "/api",
    route_handlers=[health, add_player, open_table, look, join, move, check, record],
    tags=["Public"],
)
