"""Workers on a Dask cluster. Needs the extra `cluster`.

Dask runs a lost worker's batches again elsewhere. Each batch has one future, whose answer is taken
once, so no game is lost or counted twice.
"""

import hashlib
import pickle
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial
from typing import Any

from distributed import CancelledError, Client, KilledWorker
from distributed.comm.core import CommClosedError

from hoitoi._build import PACKAGE
from hoitoi.core.errors import quote
from hoitoi.lab.batches import Answer, Workers
from hoitoi.lab.errors import LabError

# Dask takes other forms too, and for some it would start a cluster of its own.
ADDRESS = re.compile(r"((tcp|tls)://)?([\w.-]+|\[[0-9a-fA-F:]+\]):(?P<port>[0-9]{1,5})")
CONNECT_SECONDS = 10
RECOUNT_SECONDS = 2.0  # workers come and go


class Cluster(Workers):
    def __init__(self, address: str) -> None:
        parts = ADDRESS.fullmatch(address.strip().rstrip("/"))
        if parts is None or not 0 < int(parts["port"]) < 1 << 16:
            raise LabError(f'A scheduler\'s address is tcp://HOST:PORT, not "{quote(address)}".')
        try:
            self.client: Any = Client(parts[0], timeout=CONNECT_SECONDS, set_as_default=False)  # type: ignore[no-untyped-call]
        except (OSError, TypeError) as error:  # the second is for TLS without certificates
            raise LabError(f"Cannot reach a Dask scheduler at {parts[0]}: {error}") from None
        self.threads = 0
        self.counted_at = -RECOUNT_SECONDS

    def count(self) -> int:
        if time.monotonic() > self.counted_at + RECOUNT_SECONDS:
            with _in_our_words():
                self.threads = sum(self.client.nthreads().values())
            self.counted_at = time.monotonic()
        return max(1, self.threads)

    def is_empty(self) -> bool:
        self.count()
        return self.threads == 0

    def start(self, work: Callable[[], Answer]) -> Callable[[], Answer]:
        with _in_our_words():
            future = self.client.submit(play_batch, _fingerprint(), pickle.dumps(work), pure=False)
        return partial(_answer, future)

    def close(self) -> None:
        self.client.close(timeout=CONNECT_SECONDS)


def play_batch(fingerprint: str, work: bytes) -> bytes:
    """What a worker runs."""
    if fingerprint != _fingerprint():
        raise LabError(
            "A worker of the cluster has other rules or bots than this hoitoi: "
            "install the same one there, and restart the worker."
        )
    return pickle.dumps(pickle.loads(work)())


def _answer(future: Any) -> Any:
    with _in_our_words():
        return pickle.loads(future.result())


@cache
def _fingerprint() -> str:
    """A designer edits rules without raising a version, and old workers would give old results."""
    digest = hashlib.sha256()
    for folder in ("core", "games", "bots", "lab"):
        for path in sorted((PACKAGE / folder).rglob("*"), key=lambda path: path.parts):
            if path.suffix in (".py", ".csv", ".toml"):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()


@contextmanager
def _in_our_words() -> Iterator[None]:
    try:
        yield
    except LabError:
        raise
    except KilledWorker:
        raise LabError("Several workers in a row died on the same games.") from None
    except (CancelledError, CommClosedError):
        raise LabError("The cluster's scheduler was lost, or it cancelled the games.") from None
    except Exception as error:  # a worker's own, such as for a plug-in that it lacks
        raise LabError(f"The cluster failed: {type(error).__name__}: {error}") from None
