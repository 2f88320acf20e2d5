"""Backups. One is an SQLite database of hoitoi's own, whichever kind it was taken from.

The schema is read from the backup itself, so whatever a migration adds is carried too.
"""

import os
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Column, Connection, Engine, MetaData, Table, func, select

from hoitoi.storage import schema
from hoitoi.storage.address import Address, shown
from hoitoi.storage.engines import engine_for, for_reading, take_time
from hoitoi.storage.opening import explaining, is_current, open_database, revision_of
from hoitoi.storage.upserts import insert_if_absent
from hoitoi.tables.store import StoreError

ROWS_AT_A_TIME = 2000
OWNERS = ("tables", "players")  # a row belongs to the first of these that it refers to


class Contents(NamedTuple):
    players: int
    tables: int
    unfinished: int


class Restored(NamedTuple):
    added: Contents
    tables_left: int  # as they were, since the database had them already


def back_up(source: Address, file: Path) -> Contents:
    """One moment of the database, which is only read. The file appears whole or not at all."""
    with explaining(f"Cannot back up {shown(source)}"):
        try:
            with tempfile.TemporaryDirectory(prefix=".hoitoi-", dir=file.parent) as folder:
                draft = Path(folder, "draft")
                _snapshot(source, draft)
                with _reading(draft) as copy:
                    contents = _contents(copy)
                with draft.open("rb+") as written:
                    os.fsync(written.fileno())
                draft.replace(file)
        except OSError as error:
            raise StoreError(f"{file} cannot be written ({error.strerror})") from None
    return contents


def restore(file: Path, target: Address) -> Restored:
    """Adds what the database lacks, all or nothing. It changes nothing that is there."""
    failure = f"Cannot restore {file}"
    with ExitStack() as stack:
        with explaining(failure):
            backup = stack.enter_context(_up_to_date(file))
        engine = stack.enter_context(_disposing(open_database(target)))
        stack.enter_context(explaining(failure))
        database = stack.enter_context(engine.begin())
        take_time(database)
        tables = _tables_of(backup)
        there = {name: set(database.scalars(select(tables[name].c.id))) for name in OWNERS}
        _copy(tables, backup, database, there)
        players, all_tables, unfinished = (
            set(backup.scalars(select(column)))
            for column in (schema.players.c.id, schema.tables.c.id, schema.open_tables.c.table_id)
        )
    new = all_tables - there["tables"]
    added = Contents(len(players - there["players"]), len(new), len(new & unfinished))
    return Restored(added, len(all_tables - new))


def _snapshot(source: Address, draft: Path) -> None:
    draft.touch(mode=0o600)
    if isinstance(source, Path):
        with _reading(source) as original:
            _own_revision(original)
            original.rollback()  # VACUUM takes a snapshot of its own
            original.connection.cursor().execute("VACUUM INTO ?", (str(draft),))
        return
    with _reading(source) as original:
        take_time(original)
        with _disposing(open_database(draft, _own_revision(original))) as engine:
            with engine.connect() as copy:  # one file, with no log beside it
                copy.connection.cursor().execute("PRAGMA journal_mode=DELETE")
            with engine.begin() as copy:
                _copy(_tables_of(copy), original, copy, {})


@contextmanager
def _up_to_date(file: Path) -> Iterator[Connection]:
    """The file is only read: an earlier version's is brought up to date in a copy."""
    with _reading(file) as backup:
        _own_revision(backup)
        if backup.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise StoreError("it is damaged")
        if is_current(backup):
            yield backup
            return
    with tempfile.TemporaryDirectory(prefix="hoitoi-") as folder:
        _snapshot(file, draft := Path(folder, "draft"))
        open_database(draft).dispose()
        with _reading(draft) as backup:
            yield backup


def _copy(
    tables: Mapping[str, Table], source: Connection, to: Connection, there: Mapping[str, set[str]]
) -> None:
    """Leaves out whatever belongs to a table or a player that is `there`."""
    for table in tables.values():
        owners = [(name, each) for name in there for each in table.c if _refers(each, name)]
        rows = source.execute(select(table), execution_options={"yield_per": ROWS_AT_A_TIME})
        for some in rows.mappings().partitions():
            wanted = [
                dict(row)
                for row in some
                if not any(row[column.name] in there[name] for name, column in owners[:1])
            ]
            if wanted:
                to.execute(insert_if_absent(to, table), wanted)


def _refers(column: Column[object], table: str) -> bool:
    return any(
        key.column.table.name == table or _refers(key.column, table) for key in column.foreign_keys
    )


def _tables_of(connection: Connection) -> dict[str, Table]:
    """Each comes after those that it refers to."""
    found = MetaData()
    found.reflect(connection)
    return {each.name: each for each in found.sorted_tables if each.name != "alembic_version"}


def _contents(connection: Connection) -> Contents:
    counted = (schema.players, schema.tables, schema.open_tables)
    counts = (connection.scalars(select(func.count()).select_from(each)).one() for each in counted)
    return Contents(*counts)


def _own_revision(connection: Connection) -> str:
    if (revision := revision_of(connection)) is None:
        raise StoreError("it holds nothing of hoitoi's")
    return revision


@contextmanager
def _reading(address: Address) -> Iterator[Connection]:
    if isinstance(address, Path) and not os.path.isfile(address):  # noqa: PTH113 (it never raises)
        raise StoreError("there is no such file")
    with _disposing(engine_for(address)) as engine, for_reading(engine).connect() as connection:
        yield connection


@contextmanager
def _disposing(engine: Engine) -> Iterator[Engine]:
    try:
        yield engine
    finally:
        engine.dispose()
