"""A player's own things: name, unfinished tables and saved rules."""

from litestar import get, post
from litestar.params import JSONBody

from hoitoi._catalog import find_game
from hoitoi.core.errors import Refusal
from hoitoi.server.guards.guard import address_of
from hoitoi.server.guards.identity import secret_of
from hoitoi.server.players import shapes
from hoitoi.server.routes.dependencies import AnyRequest, Caller, TheDatabase, TheGuard, TheRegistry
from hoitoi.storage.preferences import HouseRules
from hoitoi.tables.errors import NotFound, Unavailable, reasons_of
from hoitoi.tables.limits import MOST_SAVED_RULES
from hoitoi.tables.log.entries import Player
from hoitoi.tables.log.table import Table
from hoitoi.tables.shapes import Name
from hoitoi.tables.typed_text import clean_name
from hoitoi.tables.updates.game import chairs_of

reason = reasons_of(__package__)


@get("/me", cost=2)
async def profile(request: AnyRequest, player: Caller, database: TheDatabase) -> shapes.Profile:
    is_owner = await database.owner.id() == player.id
    waiting = await database.recoveries.waiting() if is_owner else []
    has_key = await database.devices.has_key(secret_of(request))
    return shapes.Profile(
        player.name, has_key, is_owner, [shapes.RecoveryRequest(*each) for each in waiting]
    )


@post("/me", status_code=200)
async def rename(data: JSONBody[Name], player: Caller, database: TheDatabase) -> Name:
    """For the tables that the caller sits down at from now on."""
    name = clean_name(data.name)
    await database.players.rename(player, name)
    return Name(name)


@get("/me/tables", cost=10)
async def my_tables(
    request: AnyRequest,
    player: Caller,
    database: TheDatabase,
    registry: TheRegistry,
    guard: TheGuard,
) -> list[shapes.MyTable]:
    """All that are not over; first those that wait for the caller."""
    ids = await database.tables.open_for(player, None)
    guard.quotas.requests.charge(address_of(request), len(ids))
    listed = []
    for id, changed_at in ids:
        try:
            table = (await registry.find(id)).table
        except (NotFound, Unavailable):
            continue
        if (line := _line_for(player, table, changed_at)) is not None:
            listed.append(line)
    return sorted(listed, key=lambda line: (not line.lost, not line.my_turn, not line.invited))


def _line_for(player: Player, table: Table, changed_at: float) -> shapes.MyTable | None:
    held, lost = table.chairs.held_by(player), bool(table.chairs.lost_by(player))
    if not (held or lost or table.invites(player) or table.chairs.host == player.id):
        return None
    return shapes.MyTable(
        table.id,
        table.setup.game.id,
        table.status,
        chairs_of(table),
        changed_at,
        my_turn=any(seat in held and not table.chairs[seat].bot for seat in table.actors()),
        invited=table.invites(player),
        lost=lost,
    )


@get("/me/rules")
async def saved_rules(player: Caller, database: TheDatabase) -> list[shapes.SavedRules]:
    return [shapes.SavedRules(*rules) for rules in await database.preferences.rules_of(player)]


@post("/me/rules", status_code=204)
async def save_rules(
    data: JSONBody[shapes.TableRules], player: Caller, database: TheDatabase
) -> None:
    """Replaces any of the same name."""
    setup = find_game(data.game).set_up(data.players, data.preset, data.options)
    rules = HouseRules(setup.game.id, clean_name(data.name), setup.preset, setup.options)
    others = [each for each in await database.preferences.rules_of(player) if each[:2] != rules[:2]]
    if len(others) >= MOST_SAVED_RULES:
        raise Refusal(*reason("too_many_rules", most=MOST_SAVED_RULES))
    await database.preferences.save_rules(player, rules)


@post("/me/forget-rules", status_code=204)
async def forget_rules(
    data: JSONBody[shapes.RulesName], player: Caller, database: TheDatabase
) -> None:
    await database.preferences.forget_rules(player, find_game(data.game).id, clean_name(data.name))


ROUTES = [profile, rename, my_tables, saved_rules, save_rules, forget_rules]
