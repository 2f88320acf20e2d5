"""A player's own things: name, devices, tables, saved rules, past games and ratings."""

from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody

from hoitoi._catalog import find_game
from hoitoi.core.errors import Refusal
from hoitoi.server.given import AnyRequest, Caller, TheDatabase, TheDoor, TheHall, TheReach, Visitor
from hoitoi.server.players import shapes
from hoitoi.server.private.lobby import Invitation, invitation_to
from hoitoi.server.shapes import Chair, Identity, Name
from hoitoi.server.typed_text import clean_name
from hoitoi.server.updates import chairs_of
from hoitoi.storage.history import PastGame
from hoitoi.storage.preferences import HouseRules
from hoitoi.tables.entries import Player
from hoitoi.tables.errors import NotFound, Unavailable, reasons_of
from hoitoi.tables.limits import MOST_SAVED_RULES

LISTED = 30

reason = reasons_of(__package__)


@post("/me", status_code=200)
async def rename(data: JSONBody[Name], player: Caller, database: TheDatabase) -> Name:
    """For the tables that the caller sits down at from now on."""
    name = clean_name(data.name)
    await database.players.rename(player, name)
    return Name(name)


@post("/me/link", status_code=200, cost=20)
async def make_link(
    request: AnyRequest, player: Caller, database: TheDatabase, reach: TheReach
) -> Invitation:
    """The code follows a `#`, so that it reaches no log."""
    return invitation_to(f"/link#{await database.players.make_link(player)}", request, reach)


@post("/link", status_code=200)
async def follow_link(
    data: JSONBody[shapes.Code], database: TheDatabase, door: TheDoor
) -> Identity:
    if (found := await database.players.follow_link(data.code)) is None:
        raise NotFound(*reason("link"))
    player, token = found
    return Identity(player.name, door.password.stamped(token))


@get("/me/tables", cost=10)
async def my_tables(player: Caller, database: TheDatabase, hall: TheHall) -> list[shapes.MyTable]:
    """Those that are not over; first those that wait for the caller."""
    listed = []
    for id, changed_at in await database.tables.open_for(player, LISTED):
        try:
            table = (await hall.find(id)).table
        except Unavailable:
            continue
        held = table.chairs.held_by(player)
        if held or table.chairs.host == player.id:
            my_turn = any(seat in held and not table.chairs[seat].bot for seat in table.actors())
            game, chairs = table.setup.game.id, chairs_of(table)
            listed.append(shapes.MyTable(id, game, table.status, chairs, my_turn, changed_at))
    return sorted(listed, key=lambda table: not table.my_turn)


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


@get("/me/games", cost=5)
async def my_games(
    player: Caller,
    database: TheDatabase,
    game: FromQuery[str | None] = None,
    before: FromQuery[float | None] = None,
) -> list[shapes.PastGame]:
    games = await database.history.games_of(player, game and find_game(game).id, before, LISTED)
    return [_as_seen_by(player, each) for each in games]


def _as_seen_by(player: Player, past: PastGame) -> shapes.PastGame:
    own = [standing for standing in past.standings if standing.who == player.id]
    return shapes.PastGame(
        *past[:-1],
        chairs=[_chair(standing.who, standing.name) for standing in past.standings],
        winners=[standing.seat for standing in past.standings if standing.won],
        place=min((standing.place for standing in own if standing.place), default=None),
        won=any(standing.won for standing in own),
    )


@get("/me/rivals", cost=10)
async def rivals(
    player: Caller, database: TheDatabase, game: FromQuery[str | None] = None
) -> list[shapes.Rivalry]:
    rivalries = await database.history.rivalries_of(player, game and find_game(game).id)
    return [shapes.Rivalry(*each) for each in rivalries]


@get("/ladders/{game:str}", cost=10)
async def ladder(game: FromPath[str], visitor: Visitor, database: TheDatabase) -> list[shapes.Rung]:
    me = visitor.id if visitor else None
    return [
        shapes.Rung(place, _chair(who, name), skill.shown(), games, who == me)
        for place, (who, name, skill, games) in await database.history.ladder(
            find_game(game).id, visitor, LISTED
        )
    ]


def _chair(who: str | None, name: str | None) -> Chair:
    return Chair(name, None if name else (who or "").removeprefix("bot:"))


ROUTES = [
    *(rename, make_link, follow_link, my_tables, saved_rules, save_rules, forget_rules),
    *(my_games, rivals, ladder),
]
