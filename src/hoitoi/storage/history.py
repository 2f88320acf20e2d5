"""Games that are over, and the ratings that follow from them."""

from itertools import groupby
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, bindparam, case, func, insert, select, update

from hoitoi.storage.ratings import Skill, rate, sides_of
from hoitoi.storage.schema import finishes, members, players, ratings, standings
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_if_absent
from hoitoi.tables.log.entries import Player
from hoitoi.tables.store import Finish, PastGame, Standing

ADD_FINISH = insert(finishes)
ADD_STANDINGS = insert(standings)
OF_GAME = ratings.c.game == bindparam("of_game")
LOCK_RATINGS = (
    select(ratings)
    .where(OF_GAME, ratings.c.who.in_(bindparam("everyone", expanding=True)))
    .order_by(ratings.c.who)
    .with_for_update()
)
RATE = update(ratings).where(OF_GAME, ratings.c.who == bindparam("of_whom"))


class Rivalry(NamedTuple):
    """One player's finished games with another person."""

    name: str
    ahead: int
    level: int
    behind: int
    together: int


class Rung(NamedTuple):
    who: str
    name: str | None  # None for a bot, and for a stranger
    skill: Skill
    games: int


class History:
    def __init__(self, transactions: Transactions) -> None:
        self._run = transactions.run

    async def games_of(
        self, player: Player, game: str | None, before: float | None, most: int
    ) -> list[PastGame]:
        latest = (
            select(finishes)
            .join(members, members.c.table_id == finishes.c.table_id)
            .where(members.c.player_id == player.id, members.c.played, *_of_game(game))
            .where(*([] if before is None else [finishes.c.finished_at < before]))
            .order_by(finishes.c.finished_at.desc())
            .limit(most)
            .subquery()
        )
        query = (
            select(latest, *(standings.c[name] for name in Standing._fields))
            .join(standings, standings.c.table_id == latest.c.table_id)
            .order_by(latest.c.finished_at.desc(), latest.c.table_id, standings.c.seat)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        split = len(finishes.c)
        return [
            PastGame._make([*head, [Standing(*row[split:]) for row in seats]])
            for head, seats in groupby(rows, key=lambda row: row[:split])
        ]

    async def rivalries_of(self, player: Player, game: str | None) -> list[Rivalry]:
        mine, theirs = standings.alias(), standings.alias()
        opposed = mine.c.team != theirs.c.team

        def games_where(holds: ColumnElement[bool]) -> ColumnElement[int]:
            return func.count(case((holds, mine.c.table_id)).distinct())

        query = (
            select(
                players.c.name,
                games_where(opposed & (mine.c.place < theirs.c.place)),
                games_where(opposed & (mine.c.place == theirs.c.place)),
                games_where(opposed & (mine.c.place > theirs.c.place)),
                games_where(~opposed),
            )
            .select_from(mine)
            .join(finishes, finishes.c.table_id == mine.c.table_id)
            .join(theirs, theirs.c.table_id == mine.c.table_id)
            .join(players, players.c.id == theirs.c.who)
            .where(mine.c.who == player.id, theirs.c.who != player.id)
            .where(finishes.c.ending == "finished", *_of_game(game))
            .group_by(players.c.id, players.c.name)
            .order_by(func.count().desc(), players.c.name)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [Rivalry(*row) for row in rows]

    async def ladder(self, game: str, player: Player | None, most: int) -> list[tuple[int, Rung]]:
        """The best with their places, and the player wherever they stand.

        It names only the player, and those with whom they have played.
        """
        me, best_first = player.id if player else "", (ratings.c.mu - 3 * ratings.c.sigma).desc()
        line = func.row_number().over(order_by=[best_first, ratings.c.who != me, ratings.c.who])
        ranked = (
            select(
                func.rank().over(order_by=best_first).label("place"), line.label("line"), ratings
            )
            .where(ratings.c.game == game, ratings.c.who.not_like("rules:%"))
            .subquery()
        )
        mine, theirs = members.alias(), members.alias()
        known = (
            select(theirs.c.player_id)
            .join(mine, mine.c.table_id == theirs.c.table_id)
            .where(mine.c.player_id == me, mine.c.played, theirs.c.played)
        )
        query = (
            select(ranked, players.c.name)
            .select_from(ranked)
            .outerjoin(players, (players.c.id == ranked.c.who) & players.c.id.in_(known))
            .where((ranked.c.line <= most) | (ranked.c.who == me))
            .order_by(ranked.c.line)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [
            (row.place, Rung(row.who, row.name, Skill(row.mu, row.sigma), row.games))
            for row in rows
        ]


def _of_game(game: str | None) -> list[ColumnElement[bool]]:
    return [] if game is None else [finishes.c.game == game]


def record_finish(connection: Connection, table_id: str, finish: Finish, at: float) -> None:
    """In the transaction of the last move, so that a game counts exactly once."""
    row = {"game": finish.game, "ending": finish.ending, "rated": finish.rated, "finished_at": at}
    connection.execute(ADD_FINISH, {"table_id": table_id, **row})
    seats = [{"table_id": table_id, **each._asdict()} for each in finish.standings]
    connection.execute(ADD_STANDINGS, seats)
    if finish.rated:
        _update_ratings(connection, finish)


def _update_ratings(connection: Connection, finish: Finish) -> None:
    sides, of_game = sides_of(finish), {"of_game": finish.game}
    everyone = sorted({who for _, side in sides for who in side})
    newcomer = {"game": finish.game, **Skill()._asdict(), "games": 0}
    rows = [{"who": who, **newcomer} for who in everyone]
    connection.execute(insert_if_absent(connection, ratings), rows)
    locked = connection.execute(LOCK_RATINGS, {**of_game, "everyone": everyone}).all()
    after = rate(sides, {row.who: Skill(row.mu, row.sigma) for row in locked})
    changes = [
        {**of_game, "of_whom": row.who, **after[row.who]._asdict(), "games": row.games + 1}
        for row in locked
    ]
    connection.execute(RATE, changes)
