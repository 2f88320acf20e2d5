"""Backups. One is an SQLite database of hoitoi's own, whichever kind it was taken from.

The schema is read from the backup itself, so whatever a migration adds is carried too.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Column, Connection, Engine, MetaData, Table, func, select
from sqlalchemy.exc import OperationalError

from hoitoi.storage import schema
from hoitoi.storage.address import Address, shown
from hoitoi.storage.engines import engine_for, for_reading, take_time
from hoitoi.storage.faults import Damaged, DiskFull, ReadOnly, explaining, fault_of
from hoitoi.storage.lock import InUse, sole_use
from hoitoi.storage.opening import is_current, open_database, revision_of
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
    with (
        _writing(file),
        explaining(f"Cannot back up {shown(source)}"),
        tempfile.TemporaryDirectory(prefix=".hoitoi-", dir=file.parent) as folder,
    ):
        draft = Path(folder, "draft")
        _snapshot(_readable(source, Path(folder)), draft)
        with _reading(draft) as copy:
            contents = _contents(copy)
        with draft.open("rb+") as written:
            os.fsync(written.fileno())
        draft.replace(file)
    return contents


def restore(file: Path, target: Address) -> Restored:
    """Adds what the database lacks, all or nothing. It changes nothing that is there."""
    failure = f"Cannot restore {file}"
    with ExitStack() as stack:
        with _writing("A working copy in the temporary folder"), explaining(failure, remedy=False):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hoitoi-")))
            backup = stack.enter_context(_reading(_up_to_date(file, folder)))
        engine = stack.enter_context(_disposing(_open_in_play(target)))
        stack.enter_context(explaining(f"{failure} into {shown(target)}"))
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


def _up_to_date(file: Path, folder: Path) -> Address:
    """The file is only read: an earlier version's is brought up to date in a copy."""
    with _reading(source := _readable(file, folder)) as backup:
        _own_revision(backup)
        if backup.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
            raise Damaged("it is damaged")
        if is_current(backup):
            return source
    _snapshot(source, draft := folder / "draft")
    open_database(draft).dispose()
    return draft


def _readable(source: Address, folder: Path) -> Address:
    """Itself, or a copy in `folder` if SQLite cannot make the files that it needs beside it.

    A running server would have made them, so nothing changes while it is copied.
    """
    if not isinstance(source, Path):
        return source
    try:
        with _reading(source) as original:
            revision_of(original)
    except OperationalError as error:
        if not isinstance(fault_of(error), ReadOnly | DiskFull):
            raise
    else:
        return source
    real = os.path.realpath(source)
    for suffix in ("", "-wal"):  # a killed server's last moves are in its log
        if Path(real + suffix).exists():
            if not os.access(real + suffix, os.R_OK):
                raise StoreError("you have no permission to read it")
            shutil.copyfile(real + suffix, folder / f"copy{suffix}")
    return folder / "copy"


def _open_in_play(target: Address) -> Engine:
    """Opening brings a database up to date, which an earlier version's server would not survive."""
    try:
        with sole_use(target):
            return open_database(target)
    except InUse as error:
        with explaining(f"Cannot use {shown(target)}"), _reading(target) as running:
            is_same_version = is_current(running)
        if not is_same_version:
            raise InUse(f"{error} It is an earlier version: stop it first.") from None
    return open_database(target)


@contextmanager
def _writing(what: Path | str) -> Iterator[None]:
    """Round work in which the database is only read, so that it is not the one to blame."""
    try:
        yield
    except OSError as error:
        raise StoreError(f"{what} cannot be written ({error.strerror}).") from None
    except DiskFull:
        raise DiskFull(f"{what} cannot be written: its disk is full or failing.") from None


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
