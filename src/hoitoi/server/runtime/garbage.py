"""Collects cyclic garbage in short steps, since a collection stops every table.

A look through the whole heap takes a second when there are a thousand tables. So tables and
connections leave no cycles behind, and that look is taken only when they do not explain the heap.
"""

import asyncio
import gc
import sys
from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager
from time import thread_time

from hoitoi.server import metrics
from hoitoi.tables.live.registry import Registry

STEP_SECONDS = 0.1
WORK_BETWEEN_STEPS = 0.2  # seconds of CPU time, with which the young objects grow in number
STEPS_BETWEEN_WEIGHINGS = 100
GROWTH = 1.5  # of the heap, before all of it is looked through
NEVER = 1 << 30
# About twice what they take, in Python's blocks of memory
BLOCKS_A_MOVE = 50
BLOCKS_A_CONNECTION = 500


def load_of(tables: Registry, connections: Sized) -> int:
    """The blocks that they may account for."""
    return BLOCKS_A_MOVE * tables.weight() + BLOCKS_A_CONNECTION * len(connections)


@contextmanager
def collected_in_steps(load: Callable[[], int]) -> Iterator[None]:
    """Once all is imported and set up.

    Python's own schedule counts new objects less freed ones. Here each move frees about as many
    as it makes, so the young ones pile up for seconds, and one look at them takes 50 ms or more.
    """
    usual, stopwatch = gc.get_threshold(), Stopwatch()
    gc.freeze()  # the program itself is never garbage
    gc.set_threshold(20_000, 1, NEVER)
    gc.callbacks.append(stopwatch)
    collector = asyncio.create_task(_collect(load))
    try:
        yield
    finally:
        collector.cancel()
        gc.callbacks.remove(stopwatch)
        gc.set_threshold(*usual)


class Stopwatch:
    """A collection can begin inside any lock, so this takes none."""

    _began = 0.0

    def __call__(self, phase: str, _: object) -> None:
        if phase == "start":
            self._began = thread_time()
        else:
            metrics.longest_pause = max(metrics.longest_pause, thread_time() - self._began)


async def _collect(load: Callable[[], int]) -> None:
    at_rest = in_use = sys.getallocatedblocks()
    stepped_at = thread_time()
    while True:
        for _ in range(STEPS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(STEP_SECONDS)
            if thread_time() - stepped_at >= WORK_BETWEEN_STEPS:
                gc.collect(1)
                stepped_at = thread_time()
        blocks = sys.getallocatedblocks()
        if blocks >= GROWTH * in_use and blocks >= GROWTH * at_rest + load():
            gc.collect()
            in_use = sys.getallocatedblocks()
        else:
            in_use = min(in_use, blocks)
