"""A game that is over, move by move. Like its record, this is open to anyone with the link."""

from typing import Any

from litestar import get, post
from litestar.params import FromPath, FromQuery
from msgspec import Struct

from hoitoi._catalog import find_game
from hoitoi.core.errors import Refusal
from hoitoi.core.events import told_to
from hoitoi.server.guards.guard import address_of
from hoitoi.server.routes.dependencies import AnyRequest, Caller, Live, TheGuard, TheRegistry
from hoitoi.tables import app_shapes
from hoitoi.tables.errors import reason
from hoitoi.tables.limits import LARGEST_UPLOAD
from hoitoi.tables.log.entries import Plan
from hoitoi.tables.opening.planning import seat_named
from hoitoi.tables.opening.uploads import read_upload
from hoitoi.tables.shapes import Happening
from hoitoi.tables.typed_text import name_from_file


class Part(Struct):
    """A piece of a sentence. Its key is among the common texts, or else the `game`'s."""

    text: str
    key: str
    args: dict[str, Any]
    game: str | None


class Shelved(Struct):
    id: str
    warnings: list[list[Part]]


@get("/tables/{id:str}/steps", cost=20)
async def steps(live: Live, seat: FromQuery[int | None] = None) -> list[app_shapes.ReplayStep]:
    """The set-up and each move, with the events that this seat was told."""
    play = live.table.finished()
    moves = [(None, None), *((move.seat, move.notation) for move in play.record.moves)]
    return [
        app_shapes.ReplayStep(
            *move, [Happening(at, id, args) for id, args, _ in told_to(seat, events)]
        )
        for at, (move, events) in enumerate(zip(moves, play.told, strict=True))
    ]


@get("/tables/{id:str}/positions/{at:int}", cost=5)
async def position(
    live: Live, at: FromPath[int], seat: FromQuery[int | None] = None, open: FromQuery[bool] = False
) -> app_shapes.Position:
    play = live.table.finished()
    if not 0 <= at <= len(play.record.moves):
        raise Refusal(*reason("at", value=at, most=len(play.record.moves)))
    state = play.state_after(at)
    views = [state.view(each) for each in range(state.players)] if open else []
    return app_shapes.Position(at, state.view(seat), state.actors(), views)


@post("/records", status_code=200, request_max_body_size=LARGEST_UPLOAD, takes_a_file=True)
async def upload(
    request: AnyRequest, player: Caller, registry: TheRegistry, guard: TheGuard
) -> Shelved:
    """The body is a record's file, or a BrettspielWelt log."""
    guard.quotas.tables.take(address_of(request))
    guard.quotas.work.take(player.id)
    game = await registry.executor.run(read_upload, await request.body(), owner=player.id)
    seats = range(game.setup["players"])
    written = game.names if len(game.names) == len(seats) else [""] * len(seats)
    names = [name_from_file(written[seat], seat) for seat in seats]
    sitters = [seat_named(find_game(game.setup["game"]), names[seat], seat) for seat in seats]
    plan = Plan(game.setup, sitters, player.id, prelude=game.prelude, uploaded_names=names)
    warnings = [[Part(*each) for each in caveat.parts] for caveat in game.warnings]
    return Shelved((await registry.add_upload(plan)).table.id, warnings)


ROUTES = [steps, position, upload]
