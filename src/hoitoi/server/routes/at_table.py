"""All that people do at a table, other than move. The websocket shows what comes of it."""

import time
from typing import Any

from litestar import get, post
from litestar.params import JSONBody

from hoitoi.server.routes.dependencies import (
    AnyRequest,
    Caller,
    Live,
    TheGuard,
    TheRegistry,
    Visitor,
    WantedSeat,
)
from hoitoi.tables import app_shapes
from hoitoi.tables.bots import thinking
from hoitoi.tables.errors import Forbidden, reason
from hoitoi.tables.log.entries import Entry
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import chat, claims, moving, rematches, seating
from hoitoi.tables.shapes import Update
from hoitoi.tables.typed_text import clean_line, clean_name
from hoitoi.tables.updates.game import update_for
from hoitoi.tables.updates.room import room_for


def action(name: str) -> post:
    return post(f"/tables/{{id:str}}/{name}", status_code=204)


@get("/tables/{id:str}/room")
async def room(live: Live, visitor: Visitor) -> app_shapes.Room:
    """What the websocket pushes to a page that asks for it."""
    return room_for(live, visitor)


@action("guest")
async def add_guest(live: Live, player: Caller, data: JSONBody[app_shapes.Guest]) -> None:
    name = clean_name(data.name)
    await live.change(lambda table: seating.add_guest(table, player, name, data.seat))


@action("swap")
async def swap(live: Live, player: Caller, data: JSONBody[app_shapes.Swap]) -> None:
    await live.change(lambda table: seating.swap(table, player, data.seat, data.other))


@action("start")
async def start_with_bots(live: Live, player: Caller) -> None:
    await live.change(lambda table: seating.start_with_bots(table, player))


@action("remove")
async def remove(live: Live, player: Caller, data: JSONBody[app_shapes.Removal]) -> None:
    def request(table: Table) -> list[Entry]:
        if data.while_waiting:  # once lots are drawn, the seat may be another's
            table.require_status("waiting")
        return seating.remove(table, player, data.seat, data.for_good)

    await live.change(request)


@action("close")
async def close(live: Live, player: Caller, registry: TheRegistry) -> None:
    await registry.close_table(live, player)


@action("take-over")
async def take_over(live: Live, player: Caller) -> None:
    await live.change(lambda table: rematches.take_over(table, player, live.present(), time.time()))


@action("stand-in")
async def stand_in(live: Live, player: Caller, data: JSONBody[app_shapes.ChosenSeat]) -> None:
    await live.change(lambda table: seating.stand_in(table, player, data.seat, live.present()))


@action("back")
async def come_back(live: Live, player: Caller) -> None:
    await live.change(lambda table: seating.come_back(table, player))


@action("claim")
async def claim(live: Live, player: Caller, data: JSONBody[app_shapes.ChosenSeat]) -> None:
    await live.change(lambda table: claims.claim(table, player, data.seat))


@action("answer-claim")
async def answer_claim(live: Live, player: Caller, data: JSONBody[app_shapes.ClaimAnswer]) -> None:
    await live.change(lambda table: claims.answer(table, player, data.claimant, data.yes))


@action("undo")
async def undo(live: Live, player: Caller, data: JSONBody[app_shapes.Undo]) -> None:
    await live.change(
        lambda table: moving.undo_freely(table, player, data.seat, data.turn, time.time())
    )


@action("ask-undo")
async def ask_to_undo(live: Live, player: Caller, seat: WantedSeat = None) -> None:
    await live.change(lambda table: moving.ask_to_undo(table, player, seat))


@action("answer-undo")
async def answer_undo(live: Live, player: Caller, data: JSONBody[app_shapes.UndoAnswer]) -> None:
    await live.change(lambda table: moving.answer_undo(table, player, data.yes, data.seat))


@action("say")
async def say(
    live: Live, player: Caller, data: JSONBody[app_shapes.Remark], guard: TheGuard
) -> None:
    guard.quotas.lines.take(player.id)
    text = data.reaction or clean_line(data.text)
    await live.change(lambda table: chat.say(table, player, text, data.reaction is not None))


@action("mute")
async def mute(live: Live, player: Caller, data: JSONBody[app_shapes.Answer]) -> None:
    await live.change(lambda table: chat.mute_spectators(table, player, data.yes))


@action("point")
async def point(live: Live, player: Caller, data: JSONBody[app_shapes.Pointing]) -> None:
    live.point(live.table.require_seat(player, data.seat), data.at)


@post("/tables/{id:str}/rematch", status_code=200)
async def rematch(
    live: Live, player: Caller, request: AnyRequest, registry: TheRegistry, guard: TheGuard
) -> Update:
    async with guard.room_for_a_table(player, request):
        return update_for((await registry.rematch(live, player)).table, player)


@get("/tables/{id:str}/hints")
async def hints(
    live: Live, player: Caller, registry: TheRegistry, guard: TheGuard, seat: WantedSeat = None
) -> dict[str, Any]:
    asker = live.table.require_seat(player, seat)
    if not live.table.allows_hints(asker):
        raise Forbidden(*reason("no_hints"))
    guard.quotas.work.take(player.id)
    view = live.table.started().state.view(asker)
    return await registry.executor.run(thinking.hints, view, quick=True, owner=player.id)


ROUTES = [
    *(add_guest, swap, start_with_bots, remove, close, stand_in, come_back, claim, answer_claim),
    *(undo, ask_to_undo, answer_undo, say, mute, point, rematch, take_over, hints, room),
]
