"""Keeps a bot's token on disk, so that the same command takes up the same seat again."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout


@contextmanager
def ticket(folder: Path, table: str, name: str) -> Iterator[Path]:
    """The first token file for that table and name that no running bot is using."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    key = hashlib.sha256(f"{table} {name}".encode(errors="replace")).hexdigest()[:32]
    for number in count():
        lock = FileLock(folder / f"{key}-{number}.lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            continue
        path = folder / f"{key}-{number}.token"
        try:
            path.touch(0o600)
            yield path
        finally:
            lock.release()
        path.unlink()  # only once the game has ended
        Path(lock.lock_file).unlink(missing_ok=True)
        return
