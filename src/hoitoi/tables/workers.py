"""The processes in which bots think, so that none can hold up the event loop."""

import asyncio
import multiprocessing
import os
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from hoitoi.tables.errors import Unavailable, reason
from hoitoi.tables.thinking import start_worker

Argument = TypeVar("Argument")
Answer = TypeVar("Answer")

MOST_WORKERS = 4
LONGEST_THOUGHT = 20  # seconds


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()

    async def run(self, work: Callable[[Argument], Answer], argument: Argument) -> Answer:
        pool = self._pool
        try:
            thought = asyncio.wrap_future(pool.submit(work, argument))
            return await asyncio.wait_for(thought, LONGEST_THOUGHT)
        except (BrokenProcessPool, TimeoutError) as error:
            if isinstance(error, BrokenProcessPool) and self._pool is pool:
                self._pool = _new_pool()
            raise Unavailable(*reason("not_worked_out")) from error

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, as Windows and macOS must; a fork would also copy the other seats' cards.
    count = min(MOST_WORKERS, os.cpu_count() or 1)
    pool = ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), start_worker)
    pool.submit(int)  # starts one now, so that the first bot is not late
    return pool
