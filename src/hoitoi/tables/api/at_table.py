"""All that people do at a table, other than move. The websocket shows what comes of it."""

import sys
import time
from typing import Any

from hoitoi.tables import app_shapes
from hoitoi.tables.api.endpoint import Endpoints, Meter, WantedSeat
from hoitoi.tables.bots import thinking
from hoitoi.tables.errors import Forbidden, Malformed, reason
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Entry, Player
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import chat, claims, moving, rematches, seating
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Happening, Update
from hoitoi.tables.typed_text import clean_line, clean_name
from hoitoi.tables.updates.game import Updates, update_for
from hoitoi.tables.updates.room import room_for

MOST_EVENTS = 1000

api = Endpoints("/api/app")


@api.get("/tables/{id}/room")
async def room(live: LiveTable, visitor: Player | None) -> app_shapes.Room:
    """What the websocket pushes to a page that asks for it."""
    return room_for(live, visitor)


@api.get("/tables/{id}/events", cost=10)
async def events(
    live: LiveTable,
    visitor: Player | None,
    until: int | None = None,
    skip: int = 0,
    count: int = MOST_EVENTS,
    seat: int | None = None,
) -> list[Happening]:
    """The log of a table, from its end backwards. Without a `seat` it is a spectator's."""
    table = live.table
    table.seat_for(visitor, seat)  # refuses a seat that is not theirs
    if not (0 <= skip < sys.maxsize - MOST_EVENTS and 0 <= count <= MOST_EVENTS):
        raise Malformed(*reason("bad_request", detail="skip or count is out of range"))
    updates = Updates(table, visitor, seat, watching=seat is None)
    return updates.events_until(table.seq if until is None else until, skip, count)


@api.post("/tables/{id}/guest")
async def add_guest(live: LiveTable, player: Player, data: app_shapes.Guest) -> None:
    name = clean_name(data.name)
    await live.change(lambda table: seating.add_guest(table, player, name, data.seat))


@api.post("/tables/{id}/swap")
async def swap(live: LiveTable, player: Player, data: app_shapes.Swap) -> None:
    await live.change(lambda table: seating.swap(table, player, data.seat, data.other))


@api.post("/tables/{id}/start")
async def start_with_bots(live: LiveTable, player: Player) -> None:
    await live.change(lambda table: seating.start_with_bots(table, player))


@api.post("/tables/{id}/remove")
async def remove(live: LiveTable, player: Player, data: app_shapes.Removal) -> None:
    def request(table: Table) -> list[Entry]:
        if data.while_waiting:  # once lots are drawn, the seat may be another's
            table.require_status("waiting")
        return seating.remove(table, player, data.seat, data.for_good)

    await live.change(request)


@api.post("/tables/{id}/close")
async def close(service: TableService, live: LiveTable, player: Player) -> None:
    await service.tables.close_table(live, player)


@api.post("/tables/{id}/take-over")
async def take_over(live: LiveTable, player: Player) -> None:
    await live.change(lambda table: rematches.take_over(table, player, live.present(), time.time()))


@api.post("/tables/{id}/stand-in")
async def stand_in(live: LiveTable, player: Player, data: app_shapes.ChosenSeat) -> None:
    await live.change(lambda table: seating.stand_in(table, player, data.seat, live.present()))


@api.post("/tables/{id}/back")
async def come_back(live: LiveTable, player: Player) -> None:
    await live.change(lambda table: seating.come_back(table, player))


@api.post("/tables/{id}/claim")
async def claim(live: LiveTable, player: Player, data: app_shapes.ChosenSeat) -> None:
    await live.change(lambda table: claims.claim(table, player, data.seat))


@api.post("/tables/{id}/answer-claim")
async def answer_claim(live: LiveTable, player: Player, data: app_shapes.ClaimAnswer) -> None:
    await live.change(lambda table: claims.answer(table, player, data.claimant, data.yes))


@api.post("/tables/{id}/undo")
async def undo(live: LiveTable, player: Player, data: app_shapes.Undo) -> None:
    await live.change(
        lambda table: moving.undo_freely(table, player, data.seat, data.turn, time.time())
    )


@api.post("/tables/{id}/ask-undo")
async def ask_to_undo(live: LiveTable, player: Player, seat: WantedSeat = None) -> None:
    await live.change(lambda table: moving.ask_to_undo(table, player, seat))


@api.post("/tables/{id}/answer-undo")
async def answer_undo(live: LiveTable, player: Player, data: app_shapes.UndoAnswer) -> None:
    await live.change(lambda table: moving.answer_undo(table, player, data.yes, data.seat))


@api.post("/tables/{id}/say")
async def say(
    service: TableService, live: LiveTable, player: Player, data: app_shapes.Remark
) -> None:
    service.chat_quota.take(player.id)
    text = data.reaction or clean_line(data.text)
    await live.change(lambda table: chat.say(table, player, text, data.reaction is not None))


@api.post("/tables/{id}/mute")
async def mute(live: LiveTable, player: Player, data: app_shapes.Answer) -> None:
    await live.change(lambda table: chat.mute_spectators(table, player, data.yes))


@api.post("/tables/{id}/point")
async def point(live: LiveTable, player: Player, data: app_shapes.Pointing) -> None:
    live.point(live.table.require_seat(player, data.seat), data.at)


@api.post("/tables/{id}/rematch")
async def rematch(service: TableService, live: LiveTable, player: Player, meter: Meter) -> Update:
    meter.opens_a_table()
    async with service.room_for_a_table(player):
        return update_for((await service.tables.rematch(live, player)).table, player)


@api.get("/tables/{id}/hints")
async def hints(
    service: TableService, live: LiveTable, player: Player, seat: WantedSeat = None
) -> dict[str, Any]:
    asker = live.table.require_seat(player, seat)
    if not live.table.allows_hints(asker):
        raise Forbidden(*reason("no_hints"))
    service.work_quota.take(player.id)
    view = live.table.started().state.view(asker)
    return await service.executor.run(thinking.hints, view, quick=True, owner=player.id)
