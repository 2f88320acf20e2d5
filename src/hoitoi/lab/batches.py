"""Cuts a run into batches, hands them to workers, and gives the results back in order."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from hoitoi.lab.errors import Fault, GameFailed

BATCH_SECONDS = 0.3  # long enough to hide the cost of sending it, and short enough for Ctrl-C
LARGEST_BATCH = 5000
BATCHES_AHEAD = 4  # for each worker; no more are out at once, so memory stays flat


class Findings(Protocol):
    games: int
    cpu_seconds: float

    def add(self, other: Self) -> None: ...


Found = TypeVar("Found", bound=Findings)
Answer = TypeVar("Answer")


class Experiment(Protocol[Found]):
    """It is pickled, and sent with each batch."""

    @property
    def numbers(self) -> range: ...

    def blank(self) -> Found: ...

    def play(self, number: int, found: Found) -> None:
        """Play that game and note it, or raise `GameFailed` and note nothing."""


class Workers:
    """This process alone. Its subclasses have others to give work to."""

    def count(self) -> int:
        return 1

    def start(self, work: Callable[[], Answer]) -> Callable[[], Answer]:
        """Returns the function that waits for the answer."""
        return work

    def close(self) -> None:
        """Drop whatever is still running."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: Any) -> None:
        self.close()


class Batch(NamedTuple, Generic[Found]):
    found: Found
    fault: Fault | None  # which cut it short


def run(experiment: Experiment[Found], workers: Workers) -> Iterator[Found]:
    """What each batch found. Raises `GameFailed` after the last game before the first fault.

    Batches come in the order of their games. So wherever a run is stopped, it has given its first
    so many games, which are not the quickest ones, and are the same with any workers.
    """
    left = experiment.numbers
    out: deque[Callable[[], Batch[Found]]] = deque()
    games, seconds = 0, 0.0
    while left or out:
        count = workers.count()
        while left and len(out) < BATCHES_AHEAD * count:
            size = _batch_size(games, seconds, len(left) // count)
            out.append(workers.start(partial(_play_batch, experiment, left[:size])))
            left = left[size:]
        found, fault = out.popleft()()
        games, seconds = games + found.games, seconds + found.cpu_seconds
        yield found
        if fault is not None:
            raise GameFailed(fault)


def total_of(experiment: Experiment[Found], workers: Workers) -> Found:
    total = experiment.blank()
    for found in run(experiment, workers):
        total.add(found)
    return total


def _batch_size(games: int, seconds: float, left_for_each: int) -> int:
    """Small while the pace is unknown, and again near the end, so that all finish together."""
    usual = min(LARGEST_BATCH, 4 * games, int(BATCH_SECONDS * games / max(seconds, 1e-6)))
    return max(1, usual // 8, min(usual, left_for_each // 2))


def _play_batch(experiment: Experiment[Found], numbers: range) -> Batch[Found]:
    # A cluster's worker may have other batches in other threads.
    alone = threading.current_thread() is threading.main_thread()
    clock = time.process_time if alone else time.thread_time
    found, fault, started = experiment.blank(), None, clock()
    try:
        for number in numbers:
            experiment.play(number, found)
    except GameFailed as failure:
        fault = failure.fault
    found.cpu_seconds = clock() - started
    return Batch(found, fault)
