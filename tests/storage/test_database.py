import asyncio
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from hoitoi.storage.address import parse_address, shown
from hoitoi.storage.database import Database
from hoitoi.storage.opening import open_database
from hoitoi.storage.schema import metadata
from hoitoi.tables.log.entries import Moved, Plan
from hoitoi.tables.store import AlreadyWritten, Change, Due, StoreError, Write
from tests.databases import PASSWORD, sql


def write(table, *entries, due_at=None):
    return Write(table, 0, Change(list(entries), "playing"), at=5.0, due_at=due_at)


async def add_tables(database, ids):
    host, _ = await database.players.add("Ada")
    for id in ids:
        await database.tables.add(Plan({}, [], host.id), write(id))


def test_the_migrations_build_todays_schema(new_database):
    engine = open_database(new_database())
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_a_database_from_a_newer_version_is_refused_untouched(new_database):
    def traces():
        if isinstance(address, Path):
            return address.read_bytes(), address.stat().st_mtime_ns, list(address.parent.iterdir())
        tables = sql(address, "SELECT relname, xmin FROM pg_class ORDER BY oid")
        return tables, sql(address, "SELECT *, xmin FROM alembic_version")

    address = new_database()
    open_database(address).dispose()
    sql(address, "UPDATE alembic_version SET version_num = '999'")
    before = traces()
    with pytest.raises(StoreError, match="newer hoitoi"):
        open_database(address)
    assert traces() == before


def test_of_two_writers_one_wins_and_the_rest_of_their_group_is_stored(new_database):
    async def race(database):
        await add_tables(database, "ab")
        writes = [("a", "play 1"), ("a", "play 2"), ("b", "play 3")]
        outcomes = await asyncio.gather(
            *(database.tables.append(write(id, Moved(0, move))) for id, move in writes),
            return_exceptions=True,
        )
        return outcomes, [await database.tables.log_after(id, 0) for id in "ab"]

    with closing(Database(new_database())) as database:
        outcomes, logs = asyncio.run(race(database))
    assert [type(outcome) for outcome in outcomes] == [type(None), AlreadyWritten, type(None)]
    assert logs == [[(Moved(0, "play 1"), 5.0)], [(Moved(0, "play 3"), 5.0)]]


def test_a_table_that_falls_due_goes_to_one_node_until_its_lease_runs_out(new_database):
    async def take(one, other):
        await add_tables(one, "ab")
        for id, due_at in [("a", 10), ("b", 50)]:
            await one.tables.append(write(id, Moved(0, "play 1"), due_at=due_at))
        taken = await asyncio.gather(*(node.tables.take_due([], 11, 13) for node in (one, other)))
        assert sorted(taken) == [[], [Due("a", 1, 13)]]
        assert await other.tables.take_due([Due("a", 1, 16)], 14, 16) == []  # renewed
        assert await other.tables.take_due([Due("a", 0, 99)], 17, 19) == [Due("a", 1, 19)]

    address = new_database()
    with closing(Database(address)) as one, closing(Database(address)) as other:
        asyncio.run(take(one, other))


def test_a_commit_is_durable_even_where_postgresql_is_set_not_to_wait(postgresql):
    address = postgresql.new_database()
    postgresql.sql(f"ALTER DATABASE {address.database} SET synchronous_commit = off")
    engine = open_database(address)
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SHOW synchronous_commit").scalar() == "on"
    engine.dispose()


def test_a_database_that_cannot_hold_chinese_is_refused(postgresql):
    with pytest.raises(StoreError, match="UTF8"):
        open_database(postgresql.new_database("ENCODING LATIN1 TEMPLATE template0"))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"password": PASSWORD + "x"}, "authentication failed"),
        ({"database": "nowhere"}, "does not exist"),
        ({"query": {"password": PASSWORD, "colour": "red"}}, "colour"),
    ],
)
def test_a_failure_to_connect_names_its_cause_and_not_the_password(postgresql, change, cause):
    with pytest.raises(StoreError, match=cause) as failure:
        open_database(postgresql.address("postgres").set(**change))
    assert PASSWORD not in str(failure.value)


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("postgresql://ada:secret@db.example:6432/games", "postgresql://db.example:6432/games"),
        (" postgres://ada:se%40cret@db.example/games\n", "postgresql://db.example/games"),
        ("postgresql+psycopg2://db.example/games?password=secret", "postgresql://db.example/games"),
        ("postgresql:///games?host=/run/postgresql", "postgresql:///games?host=/run/postgresql"),
        ("sqlite:///games.sqlite3", "games.sqlite3"),
    ],
)
def test_an_address_is_shown_without_its_secrets(typed, named):
    assert shown(parse_address(typed)) == named


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "secret",
        "sqlite://",
        "postgresql://ada:my@secret@db.example/games",
        "postgresql://ada:my@own/secret@db.example/games",
        "postgresql://ada:my@secret?x@db.example/games",
        "postgresql://ada:secret/games",
    ],
)
def test_a_bad_address_is_refused_and_not_repeated(typed):
    with pytest.raises(StoreError, match="--database") as refusal:
        parse_address(typed)
    assert "secret" not in str(refusal.value)
