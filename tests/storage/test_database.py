import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hoitoi.storage.database import Database
from hoitoi.storage.opening import open_database
from hoitoi.storage.schema import metadata
from hoitoi.tables.entries import Moved, Plan
from hoitoi.tables.store import AlreadyWritten, Change, StoreError, Write


def write(table, *entries):
    return Write(table, 0, Change(list(entries), "playing"), at=5.0, due_at=None)


def test_the_migrations_build_todays_schema(tmp_path):
    engine = open_database(tmp_path / "new.sqlite3")
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_newer_version_is_refused_untouched(tmp_path):
    path = tmp_path / "newer.sqlite3"
    open_database(path).dispose()
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '999'")
    before = path.read_bytes()
    with pytest.raises(StoreError, match="newer hoitoi"):
        open_database(path)
    assert path.read_bytes() == before


def test_of_two_writers_one_wins_and_the_rest_of_their_group_is_stored(tmp_path):
    async def race(database):
        host, _ = await database.players.add("Ada")
        for id in "ab":
            await database.tables.add(Plan({}, [], host.id), write(id))
        writes = [("a", "play 1"), ("a", "play 2"), ("b", "play 3")]
        outcomes = await asyncio.gather(
            *(database.tables.append(write(id, Moved(0, move))) for id, move in writes),
            return_exceptions=True,
        )
        return outcomes, [await database.tables.log_after(id, 0) for id in "ab"]

    with closing(Database(tmp_path / "race.sqlite3")) as database:
        outcomes, logs = asyncio.run(race(database))
    assert [type(outcome) for outcome in outcomes] == [type(None), AlreadyWritten, type(None)]
    assert logs == [[(Moved(0, "play 1"), 5.0)], [(Moved(0, "play 3"), 5.0)]]
