"""How SQLite and PostgreSQL are connected to, so that a commit is on the disk when it returns."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, create_engine, event

from hoitoi._extras import how_to_install
from hoitoi.storage.address import Address
from hoitoi.tables.store import StoreError

# Unless the URL says otherwise. They notice within seconds that a database has vanished.
LIBPQ_DEFAULTS = {
    "application_name": "hoitoi",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "keepalives_count": "5",
    "tcp_user_timeout": "10000",
}
DURABLE = """SELECT set_config('synchronous_commit', 'on', false)
             WHERE current_setting('synchronous_commit') = 'off'"""
# A node that freezes or loses power in mid-write must not keep its locks from the others.
IMPATIENT = "SET idle_in_transaction_session_timeout = '3s'"


def engine_for(address: Address) -> Engine:
    """It has not connected yet."""
    return _sqlite(address) if isinstance(address, Path) else _postgresql(address)


def for_reading(engine: Engine) -> Engine:
    """Each transaction sees one moment of the database, and holds up no writer."""
    if engine.dialect.name == "sqlite":
        return engine.execution_options(reading=True)
    return engine.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)


def take_time(connection: Connection) -> None:
    """For a transaction with long pauses, as a migration, a backup or a restore has."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")


def cause_of(error: Exception) -> str:
    """The driver's own words, without the lines that quote a statement or a row."""
    lines = str(getattr(error, "orig", error)).strip().splitlines() or [type(error).__name__]
    return " ".join(lines[0].split()).rstrip(".")


def _sqlite(path: Path) -> Engine:
    engine = create_engine(URL.create("sqlite", database=str(path)), hide_parameters=True)
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.isolation_level = None  # the driver's own transactions leave out schema changes
    for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    reading = connection.get_execution_options().get("reading")
    connection.connection.cursor().execute("BEGIN" if reading else "BEGIN IMMEDIATE")


def _postgresql(url: URL) -> Engine:
    query = {**LIBPQ_DEFAULTS, **url.query, "client_encoding": "utf8"}
    try:
        engine = create_engine(
            url.set(query=query), hide_parameters=True, isolation_level="READ COMMITTED"
        )
    except ImportError:
        raise StoreError(
            f"PostgreSQL needs a driver. Run: {how_to_install('postgresql')}"
        ) from None
    event.listen(engine, "connect", _prepare_postgresql)
    return engine


def _prepare_postgresql(connection: Any, _: object) -> None:
    connection.execute(DURABLE)
    connection.execute(IMPATIENT)
    connection.commit()
