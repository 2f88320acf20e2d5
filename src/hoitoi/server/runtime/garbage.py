"""Collects cyclic garbage in short steps, since a collection stops every table."""

import asyncio
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

STEP_SECONDS = 0.1
STEPS_BETWEEN_WEIGHINGS = 100
GROWTH = 1.5  # of the heap, before all of it is looked through
NEVER = 1 << 30


@contextmanager
def collected_in_steps() -> Iterator[None]:
    """Once all is imported and set up.

    Python's own schedule counts new objects less freed ones. Here each move frees about as many
    as it makes, so the young ones pile up for seconds, and one look at them takes 50 ms or more.
    """
    usual = gc.get_threshold()
    gc.freeze()  # the program itself is never garbage
    gc.set_threshold(20_000, 1, NEVER)
    collector = asyncio.create_task(_collect())
    try:
        yield
    finally:
        collector.cancel()
        gc.set_threshold(*usual)


async def _collect() -> None:
    in_use = sys.getallocatedblocks()
    while True:
        for _ in range(STEPS_BETWEEN_WEIGHINGS):
            await asyncio.sleep(STEP_SECONDS)
            gc.collect(1)
        blocks = sys.getallocatedblocks()
        if blocks >= GROWTH * in_use:
            gc.collect()
            in_use = sys.getallocatedblocks()
        else:
            in_use = min(in_use, blocks)
