"""One server to an SQLite file. A second would run the first's clocks, and not tell it of moves."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from hoitoi.storage.address import Address
from hoitoi.storage.opening import make_private_file, writing_beside
from hoitoi.tables.store import StoreError


class InUse(StoreError):
    def __init__(self, message: str, origin: str | None = None) -> None:
        super().__init__(message)
        self.origin = origin  # of the server that has it, if it has said


@contextmanager
def sole_use(address: Address) -> Iterator[Callable[[str], None]]:
    """Gives a way to leave this server's address for whoever comes second.

    The operating system holds the lock, so a killed server leaves none behind. PostgreSQL is
    meant to be shared, and has none.
    """
    if not isinstance(address, Path):
        yield lambda _: None
        return
    make_private_file(address)
    real = os.path.realpath(address)
    # Two files, since Windows lets nobody read one that is locked.
    lock, note = FileLock(f"{real}.lock"), Path(f"{real}.address")

    def leave_address(origin: str) -> None:
        with suppress(OSError):  # a full disk is for the database to report
            note.write_text(origin, "utf-8")

    with writing_beside(address):
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise _taken(address, note) from None
    try:
        leave_address("")
        yield leave_address
    finally:
        lock.release()


def _taken(address: Path, note: Path) -> InUse:
    with suppress(OSError):
        if origin := note.read_text("utf-8", errors="replace"):
            message = f"A server is already running at {origin}, on the games in {address}."
            return InUse(message, origin)
    return InUse(f"Another hoitoi is using the games in {address}.")
