"""A player's own things: unfinished tables, saved rules, past games and uploads."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from hoitoi._catalog import find_game
from hoitoi.core.errors import Refusal
from hoitoi.tables import store
from hoitoi.tables.api.endpoint import Endpoints, Meter
from hoitoi.tables.errors import Forbidden, NotFound, Unavailable, reason
from hoitoi.tables.limits import MOST_SAVED_RULES
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.log.entries import Player, Status
from hoitoi.tables.log.table import Table
from hoitoi.tables.service import TableService
from hoitoi.tables.shapes import Chair
from hoitoi.tables.store import Ending, HouseRules
from hoitoi.tables.typed_text import clean_name
from hoitoi.tables.updates.game import chairs_of

LISTED = 30
BOT = "bot:"

api = Endpoints("/api/app")


class MyTable(Struct):
    id: str
    game: str
    status: Status
    chairs: list[Chair]
    changed_at: float
    my_turn: bool
    invited: Annotated[bool, Meta(description="It is a rematch that waits for the caller to sit.")]
    lost: Annotated[bool, Meta(description="A claim has moved the caller's seat.")]


class SavedRules(Struct):
    game: str
    name: str
    preset: str
    options: dict[str, Any]


class TableRules(SavedRules):
    players: int


class RulesName(Struct):
    game: str
    name: str


class PastGame(Struct):
    id: str
    game: str
    ending: Ending
    rated: bool
    finished_at: float
    chairs: list[Chair]
    sides: Annotated[int, Meta(description="A team counts as one.")]
    place: Annotated[int | None, Meta(description="The caller's, from 1.")]
    won: bool


@api.get("/me/tables", cost=10)
async def my_tables(service: TableService, meter: Meter, player: Player) -> list[MyTable]:
    """All that are not over; first those that wait for the caller."""
    ids = await service.store.tables.open_for(player, None)
    meter.looks_at(len(ids))
    listed = []
    for id, changed_at in ids:
        try:
            table = (await service.tables.find(id)).table
        except (NotFound, Unavailable):
            continue
        if (line := _line_for(player, table, changed_at)) is not None:
            listed.append(line)
    return sorted(listed, key=lambda line: (not line.lost, not line.my_turn, not line.invited))


def _line_for(player: Player, table: Table, changed_at: float) -> MyTable | None:
    held, lost = table.chairs.held_by(player), bool(table.chairs.lost_by(player))
    hosted = table.chairs.host == player.id and table.plan.evening is None
    if not (held or lost or table.invites(player) or hosted):
        return None
    return MyTable(
        table.id,
        table.setup.game.id,
        table.status,
        chairs_of(table),
        changed_at,
        my_turn=any(seat in held and not table.chairs[seat].bot for seat in table.actors()),
        invited=table.invites(player),
        lost=lost,
    )


@api.get("/me/rules")
async def saved_rules(service: TableService, player: Player) -> list[SavedRules]:
    return [SavedRules(*rules) for rules in await service.store.preferences.rules_of(player)]


@api.post("/me/rules")
async def save_rules(service: TableService, data: TableRules, player: Player) -> None:
    """Replaces any of the same name."""
    setup = find_game(data.game).set_up(data.players, data.preset, data.options)
    rules = HouseRules(setup.game.id, clean_name(data.name), setup.preset, setup.options)
    others = [
        each for each in await service.store.preferences.rules_of(player) if each[:2] != rules[:2]
    ]
    if len(others) >= MOST_SAVED_RULES:
        raise Refusal(*reason("too_many_rules", most=MOST_SAVED_RULES))
    await service.store.preferences.save_rules(player, rules)


@api.post("/me/forget-rules")
async def forget_rules(service: TableService, data: RulesName, player: Player) -> None:
    await service.store.preferences.forget_rules(
        player, find_game(data.game).id, clean_name(data.name)
    )


@api.get("/me/games", cost=5)
async def my_games(
    service: TableService, player: Player, game: str | None = None, before: float | None = None
) -> list[PastGame]:
    games = await service.store.history.games_of(
        player, game and find_game(game).id, before, LISTED
    )
    return [_as_seen_by(player, each) for each in games]


def _as_seen_by(player: Player, past: store.PastGame) -> PastGame:
    own = [standing for standing in past.standings if standing.who == player.id]
    return PastGame(
        *past[:-1],
        chairs=[chair_of(standing.who, standing.name) for standing in past.standings],
        sides=len({standing.team for standing in past.standings}),
        place=min((standing.place for standing in own if standing.place), default=None),
        won=any(standing.won for standing in own),
    )


@api.post("/tables/{id}/delete-upload", cost=10)
async def delete_upload(service: TableService, live: LiveTable, player: Player) -> None:
    """With its replay and its reviews."""
    if not await service.store.tables.delete_upload(live.table.id, player):
        raise Forbidden(*reason("not_own_upload"))
    service.tables.forget(live.table.id)


def chair_of(who: str | None, name: str | None) -> Chair:
    return Chair(name, who.removeprefix(BOT) if who and who.startswith(BOT) else None)
