"""A player's past games and uploads, their results against each person, and the ladders."""

from litestar import get, post
from litestar.params import FromPath, FromQuery

from hoitoi._catalog import find_game
from hoitoi.server.players import shapes
from hoitoi.server.routes.dependencies import Caller, Live, TheDatabase, TheRegistry, Visitor
from hoitoi.storage.history import PastGame
from hoitoi.tables.errors import Forbidden, reasons_of
from hoitoi.tables.log.entries import Player
from hoitoi.tables.shapes import Chair

LISTED = 30
BOT = "bot:"

reason = reasons_of(__package__)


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
        sides=len({standing.team for standing in past.standings}),
        place=min((standing.place for standing in own if standing.place), default=None),
        won=any(standing.won for standing in own),
    )


@post("/tables/{id:str}/delete-upload", status_code=204, cost=10)
async def delete_upload(
    live: Live, player: Caller, database: TheDatabase, registry: TheRegistry
) -> None:
    """With its replay and its reviews."""
    if not await database.tables.delete_upload(live.table.id, player):
        raise Forbidden(*reason("not_own_upload"))
    registry.forget(live.table.id)


@get("/me/rivals", cost=10)
async def rivals(
    player: Caller, database: TheDatabase, game: FromQuery[str | None] = None
) -> list[shapes.Rivalry]:
    rivalries = await database.history.rivalries_of(player, game and find_game(game).id)
    return [shapes.Rivalry(*each) for each in rivalries]


@get("/ladders/{game:str}", cost=10)
async def ladder(game: FromPath[str], visitor: Visitor, database: TheDatabase) -> list[shapes.Rung]:
    """A stranger's chair has no name."""
    me = visitor.id if visitor else None
    return [
        shapes.Rung(place, _chair(who, name), skill.shown(), games, who == me)
        for place, (who, name, skill, games) in await database.history.ladder(
            find_game(game).id, visitor, LISTED
        )
    ]


def _chair(who: str | None, name: str | None) -> Chair:
    return Chair(name, who.removeprefix(BOT) if who and who.startswith(BOT) else None)


ROUTES = [my_games, delete_upload, rivals, ladder]
