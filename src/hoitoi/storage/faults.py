"""A database's failures, in words that name the cause."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy.exc import SQLAlchemyError

from hoitoi.storage.engines import cause_of
from hoitoi.tables.store import StoreError

WAY_BACK = (
    'To go back to a backup, run "hoitoi restore BACKUP --data NEW-FOLDER", '
    "and serve from that folder"
)
# SQLite's names for them, and PostgreSQL's codes.
DAMAGE = ("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002")
NO_ROOM = (
    "SQLITE_FULL",
    "SQLITE_IOERR_WRITE",
    "SQLITE_IOERR_FSYNC",
    "SQLITE_IOERR_SHMSIZE",
    "53100",
)
READ_ONLY = ("SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR_SHMOPEN")


class Damaged(StoreError):
    """Part of the database cannot be read, and trying again will not help."""


class DiskFull(StoreError):
    """SQLite reports a quota, or a failing disk, in the same way."""


class ReadOnly(StoreError):
    """An SQLite file, or the folder in which it keeps its log, may not be written."""


def fault_of(error: Exception) -> StoreError:
    """Its text is a clause, with no full stop."""
    driver, cause = getattr(error, "orig", error), cause_of(error)
    if isinstance(error, StoreError):
        return type(error)(cause)
    code = getattr(driver, "sqlite_errorname", None) or getattr(driver, "sqlstate", None) or ""
    if code.startswith(DAMAGE):
        return Damaged(f"the database is damaged ({cause})")
    if code.startswith(NO_ROOM):
        return DiskFull(f"the disk is full or failing ({cause})")
    if code.startswith(READ_ONLY):
        return ReadOnly(f"the file or its folder is read-only, or another user's ({cause})")
    return StoreError(cause)


def with_remedy(fault: StoreError) -> StoreError:
    """For a fault of the database that is played on, as opposed to a backup."""
    return Damaged(f"{fault}. {WAY_BACK}") if isinstance(fault, Damaged) else fault


@contextmanager
def explaining(failure: str, remedy: bool = True) -> Iterator[None]:
    """Makes a sentence of any fault of a database."""
    try:
        yield
    except (SQLAlchemyError, sqlite3.Error, StoreError) as error:
        fault = with_remedy(fault_of(error)) if remedy else fault_of(error)
        raise type(fault)(f"{failure}: {fault}.") from None
