"""The requests that a device answers in its own way."""

from typing import cast

from msgspec import Struct

from hoitoi.bots.names import POLICY
from hoitoi.browser.store import DeviceStore
from hoitoi.core.record_json import write_record
from hoitoi.tables.api import games as lobby
from hoitoi.tables.api.endpoint import Endpoints, RecordFile
from hoitoi.tables.api.own import MyTable
from hoitoi.tables.app_shapes import GameFacts
from hoitoi.tables.bots.levels import MASTER, STRONG
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.chairs import Chairs
from hoitoi.tables.log.entries import Plan, SeatEntry, Started
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Chair
from hoitoi.tables.store import Log
from hoitoi.tables.typed_text import clean_name
from hoitoi.tables.updates.game import as_shown, chairs_of

# In a second, a device searches a small part of what a server does. So only one bot
# searches, and neither the pages nor a record call it Strong or Master.
THOUGHTFUL = "thoughtful"

api = Endpoints("/api")


class Name(Struct):
    name: str


@api.post("/app/me")
async def rename(data: Name) -> Name:
    """The page keeps it."""
    return Name(clean_name(data.name))


@api.get("/app/games")
async def games(service: TableService) -> list[GameFacts]:
    listed = await lobby.games(service)
    for game in listed:
        # A network needs no time to think, so it takes the place of the quick search.
        game.bots = [bot for bot in game.bots if bot != STRONG]
        game.levels = [*[bot for bot in game.levels if bot not in (POLICY, STRONG, MASTER)], POLICY]
    return listed


@api.get("/app/me/tables")
async def my_tables(service: TableService) -> list[MyTable]:
    """Without importing their games, and so without whose turn it is."""
    tables, lines = cast(DeviceStore, service.store).tables, []
    for row in await tables.unfinished():
        try:
            stored = await tables.read(row.id)
        except ValueError:
            continue
        if stored is not None:
            game, chairs = stored[0].setup["game"], _chairs(*stored)
            lines.append(
                MyTable(row.id, game, row.status, chairs, row.changed_at, False, False, False)
            )
    return lines


def _chairs(plan: Plan, log: Log) -> list[Chair]:
    chairs = Chairs(plan)
    for entry, _ in log:
        if isinstance(entry, Started):
            chairs.reorder(entry.order)
        elif isinstance(entry, SeatEntry):
            chairs.follow(entry)
    return as_shown(chairs)


@api.get("/tables/{id}/record")
async def record(live: LiveTable) -> RecordFile:
    table, play = live.table, live.table.finished()
    names = [
        chair.name or f"{THOUGHTFUL if chair.bot == MASTER else chair.bot} {seat}"
        for seat, chair in enumerate(chairs_of(table))
    ]
    return RecordFile(f"hoitoi-{table.id}.json", write_record(play.record, names).encode())
