"""A game that is over, move by move. Like its record, this is open to anyone with the link."""

from typing import Any

from msgspec import Struct

from hoitoi._catalog import find_game
from hoitoi.core.errors import Refusal
from hoitoi.core.events import told_to
from hoitoi.tables import app_shapes
from hoitoi.tables.api.endpoint import Endpoints, Meter, ReadFile
from hoitoi.tables.errors import reason
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Plan, Player
from hoitoi.tables.opening.planning import seat_named
from hoitoi.tables.opening.uploads import Upload, read_upload
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Happening
from hoitoi.tables.typed_text import name_from_file

api = Endpoints("/api/app")


class Part(Struct):
    """A piece of a sentence. Its key is among the common texts, or else the `game`'s."""

    text: str
    key: str
    args: dict[str, Any]
    game: str | None


class Shelved(Struct):
    id: str
    warnings: list[list[Part]]


@api.get("/tables/{id}/steps", cost=20, compressed=True)
async def steps(live: LiveTable, seat: int | None = None) -> list[app_shapes.ReplayStep]:
    """The set-up and each move, with the events that this seat was told."""
    play = live.table.finished()
    moves = [(None, None), *((move.seat, move.notation) for move in play.record.moves)]
    return [
        app_shapes.ReplayStep(
            *move, [Happening(at, id, args) for id, args, _ in told_to(seat, events)]
        )
        for at, (move, events) in enumerate(zip(moves, play.told, strict=True))
    ]


@api.get("/tables/{id}/positions/{at}", cost=5)
async def position(
    live: LiveTable, at: int, seat: int | None = None, open: bool = False
) -> app_shapes.Position:
    play = live.table.finished()
    if not 0 <= at <= len(play.record.moves):
        raise Refusal(*reason("at", value=at, most=len(play.record.moves)))
    state = play.state_after(at)
    views = [state.view(each) for each in range(state.players)] if open else []
    return app_shapes.Position(at, state.view(seat), state.actors(), views)


@api.post("/records", large_body=True)
async def upload(
    service: TableService, player: Player, meter: Meter, read_file: ReadFile
) -> Shelved:
    """The body is a record's file, or a BrettspielWelt log."""
    meter.opens_a_table()
    service.work_quota.take(player.id)
    game = await service.executor.run(read_upload, await read_file(), owner=player.id)
    return await shelve(service, player, game)


async def shelve(service: TableService, player: Player, game: Upload) -> Shelved:
    seats = range(game.setup["players"])
    written = game.names if len(game.names) == len(seats) else [""] * len(seats)
    names = [name_from_file(written[seat], seat) for seat in seats]
    sitters = [seat_named(find_game(game.setup["game"]), names[seat], seat) for seat in seats]
    plan = Plan(game.setup, sitters, player.id, prelude=game.prelude, uploaded_names=names)
    warnings = [[Part(*each) for each in caveat.parts] for caveat in game.warnings]
    return Shelved((await service.tables.add_upload(plan)).table.id, warnings)
