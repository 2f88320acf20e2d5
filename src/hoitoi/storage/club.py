"""Club nights and listed tables: the `ClubStore`."""

import time
from typing import Any

from msgspec import json
from sqlalchemy import Connection, Select, delete, insert, select, update

from hoitoi.club.evening import Evening
from hoitoi.storage.schema import evening_members, evenings, listed_tables, open_tables
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_if_absent
from hoitoi.tables.log.entries import Player

EVENING = json.Decoder(Evening)


class ClubRecords:
    def __init__(self, transactions: Transactions, long_reads: Transactions) -> None:
        self._run = transactions.run
        self._read = long_reads.run

    async def add(self, evening: Evening) -> None:
        season = evening.season
        row = {
            "id": evening.id,
            "organiser": evening.organiser.id,
            "season": season and season.id,
            "season_name": season and season.name,
            "created_at": evening.created_at,
            **_changing(evening, 1),
        }

        def work(connection: Connection) -> None:
            connection.execute(insert(evenings), row)
            _add_members(connection, evening)

        await self._run(work)

    async def load(self, id: str) -> tuple[Evening, int] | None:
        query = select(evenings.c.body, evenings.c.version).filter_by(id=id)
        row = await self._run(lambda connection: connection.execute(query).first())
        return None if row is None else (EVENING.decode(row.body), row.version)

    async def save(self, evening: Evening, version: int) -> bool:
        row = _changing(evening, version + 1)
        change = update(evenings).filter_by(id=evening.id, version=version).values(row)

        def work(connection: Connection) -> bool:
            if saved := connection.execute(change).rowcount == 1:
                _add_members(connection, evening)
            return saved

        return await self._run(work)

    async def of_season(self, season: str) -> list[Evening]:
        query = select(evenings.c.body).filter_by(season=season).order_by(evenings.c.created_at)
        return await self._evenings(query)

    async def for_home_page(self, player: Player | None, since: float, most: int) -> list[Evening]:
        own = select(evening_members.c.evening_id).filter_by(player_id=player.id if player else "")
        wanted = evenings.c.id.in_(own) | (evenings.c.listed_at > since)
        query = select(evenings.c.body).where(wanted).order_by(evenings.c.created_at.desc())
        return await self._evenings(query.limit(most))

    async def seasons_of(self, organiser: Player) -> dict[str, str]:
        query = (
            select(evenings.c.season_name, evenings.c.season)
            .where(evenings.c.organiser == organiser.id, evenings.c.season.is_not(None))
            .order_by(evenings.c.created_at.desc())
        )
        rows = await self._read(lambda connection: connection.execute(query).all())
        return {row.season_name: row.season for row in rows}

    async def list_table(self, table: str, listed: bool) -> None:
        def work(connection: Connection) -> None:
            if listed:
                connection.execute(insert_if_absent(connection, listed_tables), {"table_id": table})
            else:
                connection.execute(delete(listed_tables).filter_by(table_id=table))

        await self._run(work)

    async def is_listed(self, table: str) -> bool:
        query = select(listed_tables).filter_by(table_id=table)
        return await self._read(lambda connection: connection.scalar(query)) is not None

    async def listed_tables(self, since: float, most: int) -> list[tuple[str, float]]:
        query = (
            select(open_tables.c.table_id, open_tables.c.changed_at)
            .join(listed_tables, listed_tables.c.table_id == open_tables.c.table_id)
            .where(open_tables.c.status == "waiting", open_tables.c.changed_at > since)
            .order_by(open_tables.c.changed_at.desc())
            .limit(most)
        )
        rows = await self._read(lambda connection: connection.execute(query).all())
        return [(row.table_id, row.changed_at) for row in rows]

    async def _evenings(self, query: Select[Any]) -> list[Evening]:
        bodies = await self._read(lambda connection: connection.scalars(query).all())
        return [EVENING.decode(body) for body in bodies]


def _changing(evening: Evening, version: int) -> dict[str, Any]:
    listed_at = time.time() if evening.listed and not evening.is_over else None
    return {"version": version, "body": json.encode(evening).decode(), "listed_at": listed_at}


def _add_members(connection: Connection, evening: Evening) -> None:
    ids = {evening.organiser.id, *(each.player.id for each in evening.entrants)}
    rows = [{"player_id": id, "evening_id": evening.id} for id in sorted(ids)]
    connection.execute(insert_if_absent(connection, evening_members), rows)
