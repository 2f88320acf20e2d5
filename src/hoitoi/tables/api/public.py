"""The public API at a table. Programs are written against it, so it only ever gains."""

from time import perf_counter
from typing import Annotated

from msgspec import Meta

from hoitoi.core.record_json import write_record
from hoitoi.tables import shapes
from hoitoi.tables.api.endpoint import Endpoints, Meter, RecordFile, WantedSeat
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import HUMAN, Player, Seated
from hoitoi.tables.opening.new_tables import plan_for
from hoitoi.tables.requests import seating
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Update
from hoitoi.tables.updates.game import chairs_of, update_for
from hoitoi.tables.updates.verdicts import verdict_on

Since = Annotated[int | None, Meta(description="Adds the events after this `seq`.")]

api = Endpoints("/api")


@api.post(
    "/tables",
    summary="Open a table",
    refusals=(401, 422),
    large_body=True,
)
async def open_table(
    service: TableService, data: shapes.NewTable, meter: Meter, player: Player
) -> Update:
    """The caller has the first human seat. The game starts when all seats are full."""
    meter.opens_a_table()
    async with service.room_for_a_table(player):
        if data.record is not None:
            service.work_quota.take(player.id)
        plan = await plan_for(data, player, service.executor)
        seated = [Seated(plan.seats.index(HUMAN), player)] if HUMAN in plan.seats else []
        return update_for((await service.tables.open(plan, seated)).table, player)


@api.get("/tables/{id}", summary="Look at a table", refusals=(401, 403, 404))
async def look(
    live: LiveTable, visitor: Player | None, seat: WantedSeat = None, since: Since = None
) -> Update:
    """Without a seat, or without a token, the update is a spectator's."""
    return update_for(live.table, visitor, seat, since)


@api.post(
    "/tables/{id}/join",
    summary="Sit down",
    refusals=(401, 403, 404, 409, 422),
)
async def join(
    live: LiveTable, player: Player, data: shapes.Join | None = None, seat: WantedSeat = None
) -> Update:
    """Takes the first free seat. Joining again changes nothing, unless it names another `seat`."""
    wanted = _either(data.seat if data else None, seat)
    await live.change(lambda table: seating.join(table, player, wanted))
    # Drawing lots at the start can move the player out of the seat that they named.
    return update_for(
        live.table, player, wanted if wanted in live.table.chairs.held_by(player) else None
    )


@api.post(
    "/tables/{id}/moves",
    summary="Make a move",
    refusals=(401, 403, 404, 409, 422),
)
async def move(
    live: LiveTable,
    player: Player,
    data: shapes.Move,
    meter: Meter,
    seat: WantedSeat = None,
    since: Since = None,
) -> Update:
    """Answers once the move is stored. Sending an accepted move again changes nothing."""
    wanted, seq, began = _either(data.seat, seat), live.table.seq, perf_counter()
    await live.person_moves(player, wanted, data.turn, data.move)
    if live.table.seq != seq:
        meter.has_moved(perf_counter() - began)
    return update_for(live.table, player, wanted, since)


@api.post(
    "/tables/{id}/check",
    summary="Ask about a move",
    refusals=(401, 403, 404, 409),
)
async def check(
    live: LiveTable, player: Player, data: shapes.Check, seat: WantedSeat = None
) -> shapes.Verdict:
    """What the move would be, or why it would be refused. Changes nothing."""
    return verdict_on(live.table, player, _either(data.seat, seat), data.move)


@api.get(
    "/tables/{id}/record",
    summary="Download the record",
    refusals=(403, 404),
    token_optional=True,
    cost=10,
)
async def record(live: LiveTable) -> RecordFile:
    """It shows every card, so it is refused until the game is over."""
    table, play = live.table, live.table.finished()
    names = [chair.name or f"{chair.bot} {seat}" for seat, chair in enumerate(chairs_of(table))]
    return RecordFile(f"hoitoi-{table.id}.json", write_record(play.record, names).encode())


def _either(in_body: int | None, in_query: int | None) -> int | None:
    return in_query if in_body is None else in_body
