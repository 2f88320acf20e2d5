"""Opens a database, and brings it up to today's schema."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from hoitoi.storage.address import Address, shown
from hoitoi.storage.engines import engine_for, take_time
from hoitoi.storage.faults import explaining
from hoitoi.tables.store import StoreError

MIGRATION_LOCK = 0x686F69746F69  # "hoitoi"


def open_database(address: Address, revision: str = "head") -> Engine:
    """Makes it if need be. Raises `StoreError` with a sentence for the host."""
    if isinstance(address, Path):
        make_private_file(address)
    engine = engine_for(address)
    try:
        with explaining(f"Cannot use {shown(address)}"):
            with engine.begin() as connection:
                _migrate(connection, revision)
            if isinstance(address, Path):
                with engine.connect() as connection:
                    connection.connection.cursor().execute("PRAGMA journal_mode=WAL")
    except StoreError:
        engine.dispose()
        raise
    return engine


def make_private_file(path: Path) -> None:
    """It will hold the cards of games in progress."""
    with writing_beside(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.exists():
            path.touch(mode=0o600)


@contextmanager
def writing_beside(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StoreError(f"Cannot write to {path.parent} ({error.strerror}).") from None


def revision_of(connection: Connection) -> str | None:
    """None for an empty database. Refuses one that this version does not know."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = ScriptDirectory.from_config(_config(connection)).walk_revisions()
    if revision not in {None, *(script.revision for script in known)}:
        raise StoreError("it was written by a newer hoitoi, so update this one")
    return revision


def is_current(connection: Connection) -> bool:
    latest = ScriptDirectory.from_config(_config(connection)).get_current_head()
    return revision_of(connection) == latest


def _migrate(connection: Connection, revision: str) -> None:
    if connection.dialect.name == "postgresql":
        take_time(connection)
        # Nodes that start together take turns.
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({MIGRATION_LOCK})")
        if connection.exec_driver_sql("SHOW server_encoding").scalar() not in ("UTF8", "SQL_ASCII"):
            raise StoreError("it cannot hold every name, so create it with the encoding UTF8")
    revision_of(connection)
    command.upgrade(_config(connection), revision)


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "hoitoi.storage:migrations")
    return config
