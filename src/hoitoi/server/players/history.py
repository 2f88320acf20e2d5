"""A player's results against each person, and the ladders."""

from litestar import get
from litestar.params import FromPath, FromQuery

from hoitoi._catalog import find_game
from hoitoi.server.players import shapes
from hoitoi.server.routes.dependencies import Caller, TheDatabase, Visitor
from hoitoi.tables.api.own import chair_of

LISTED = 30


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
        shapes.Rung(place, chair_of(who, name), skill.shown(), games, who == me)
        for place, (who, name, skill, games) in await database.history.ladder(
            find_game(game).id, visitor, LISTED
        )
    ]


ROUTES = [rivals, ladder]
