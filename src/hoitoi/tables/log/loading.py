"""Rebuilds a table from its plan and log, a little at a time so that no other has to wait."""

import logging
import time
from asyncio import sleep
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from hoitoi.tables.errors import Unavailable, reason
from hoitoi.tables.log.entries import Entry
from hoitoi.tables.log.table import Table
from hoitoi.tables.store import StoreError

log = logging.getLogger(__name__)

SLICE_SECONDS = 0.002
LOGGED_LETTERS = 6  # of a table's id; the whole of it is an invitation


async def follow(table: Table, stored: Iterable[tuple[Entry, float]]) -> None:
    """For a table that is not in use yet."""
    pause_at = time.perf_counter() + SLICE_SECONDS
    for _ in _steps(table, stored):
        if time.perf_counter() > pause_at:
            await sleep(0)
            pause_at = time.perf_counter() + SLICE_SECONDS


def _steps(table: Table, stored: Iterable[tuple[Entry, float]]) -> Iterator[None]:
    yield from table.rehearse()
    for entry, at in stored:
        table.append(entry, at)
        yield


@contextmanager
def reading(id: str) -> Iterator[None]:
    """Whatever is wrong with one stored table is that table's trouble alone."""
    try:
        yield
    except StoreError:
        raise
    except Exception as error:
        name = id[:LOGGED_LETTERS]
        log.error("The table %s... cannot be read, and is set aside as it is: %r", name, error)
        raise Unavailable(*reason("unreadable_table")) from None
