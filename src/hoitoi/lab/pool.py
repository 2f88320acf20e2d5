"""Worker processes on this machine."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from functools import partial

from hoitoi.lab.batches import Answer, Workers
from hoitoi.lab.errors import LabError

MOST_ON_WINDOWS = 61


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def local_workers(count: int) -> Workers:
    return Workers() if count == 1 else Pool(count)


class Pool(Workers):
    def __init__(self, size: int) -> None:
        self.size = min(size, MOST_ON_WINDOWS) if sys.platform == "win32" else size
        self.others = set(multiprocessing.active_children())
        self.pool = ProcessPoolExecutor(self.size, multiprocessing.get_context("spawn"), _prepare)

    def count(self) -> int:
        return self.size

    def start(self, work: Callable[[], Answer]) -> Callable[[], Answer]:
        future: Future[Answer] = Future()
        try:
            with _ctrl_c_blocked():
                future = self.pool.submit(work)
        except BrokenProcessPool as error:
            future.set_exception(error)  # in its turn, after the batches that did finish
        return partial(_answer, future)

    def close(self) -> None:
        # Left to itself, the pool would first finish the games under way.
        for process in set(multiprocessing.active_children()) - self.others:
            process.terminate()
        self.pool.shutdown(cancel_futures=True)


def _answer(future: Future[Answer]) -> Answer:
    while not future.done():
        wait([future], timeout=0.25)  # Windows does not break into an endless wait for Ctrl-C
    try:
        return future.result()
    except BrokenProcessPool:
        raise LabError(
            "A worker process died: it was killed, ran out of memory, or a bot crashed it."
        ) from None


@contextmanager
def _ctrl_c_blocked() -> Iterator[None]:
    """A process started meanwhile inherits the block, so that it cannot be hit as it starts up."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _prepare() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    sys.stdout = sys.stderr  # what a bot prints is no part of the result
    threading.Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
