"""Opens a database, and brings it up to today's schema."""

import sqlite3
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from hoitoi.tables.store import StoreError

FILE_NAME = "hoitoi.sqlite3"


def database_file(url: str) -> Path:
    try:
        parsed = make_url(url)
    except (ArgumentError, ValueError):
        parsed = None
    # The URL is not repeated: it may hold a password.
    if (
        not parsed
        or parsed.get_backend_name() != "sqlite"
        or parsed.database in (None, "", ":memory:")
    ):
        raise StoreError("--database takes an SQLite file, written sqlite:///PATH.")
    return Path(str(parsed.database))


def open_database(path: Path) -> Engine:
    """Raises `StoreError` with a sentence for the host."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(mode=0o600)  # it holds the cards of games in progress
    except OSError as error:
        raise StoreError(f"Cannot write to {path.parent} ({error.strerror}).") from None
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _prepare)
    event.listen(engine, "begin", _begin)
    try:
        with engine.begin() as connection:
            _migrate(connection)
        with engine.connect() as connection:
            connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
    except (DBAPIError, sqlite3.Error, StoreError) as error:
        engine.dispose()
        raise StoreError(f"Cannot use {path}: {getattr(error, 'orig', error)}.") from None
    return engine


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out schema changes
    for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _migrate(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "hoitoi.storage:migrations")
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if MigrationContext.configure(connection).get_current_revision() not in {None, *known}:
        raise StoreError("it was written by a newer hoitoi, so update this one")
    command.upgrade(config, "head")
