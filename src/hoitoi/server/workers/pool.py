"""The processes in which bots think, so that none can hold up the event loop.

Quick work, slow work and background work each have a lane, with its own processes and its own
queue, so none waits for another. Within a lane, owners take turns.
"""

import asyncio
import os
import pickle
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple, cast

from hoitoi.server.limits import USUAL, Limits
from hoitoi.server.workers.process import WorkerProcess
from hoitoi.tables.errors import Busy, TooMany, Unavailable, reason
from hoitoi.tables.executor import Answer, Argument
from hoitoi.tables.limits import LONGEST_WORK

BACKGROUND_PATIENCE = 4  # it gives way to everything else, so it needs longer by the clock


class Workers:
    def __init__(self, limits: Limits = USUAL) -> None:
        count = min(limits.workers, os.cpu_count() or 1)
        self.lanes = {
            "quick": Lane(max(1, count // 2), limits),
            "slow": Lane(count, limits),
            "background": Lane(max(1, count // 2), limits, yielding=True),
        }
        self.lanes["quick"].warm_up()  # so that the first bot is not late

    async def warm_up(self, game: str) -> None:
        """A process starts quickly enough."""

    async def run(
        self,
        work: Callable[[Argument], Answer],
        argument: Argument,
        *,
        seconds: float = LONGEST_WORK,
        background: bool = False,
        quick: bool = False,
        owner: str = "",
    ) -> Answer:
        """As `Executor` describes it. Time in the queue does not count towards `seconds`."""
        lane = self.lanes["background" if background else "quick" if quick else "slow"]
        allowed = seconds * BACKGROUND_PATIENCE if background else seconds
        answer, error = pickle.loads(await lane.add(owner, pickle.dumps((work, argument)), allowed))
        if error is not None:
            raise error
        return cast(Answer, answer)

    def close(self) -> None:
        for lane in self.lanes.values():
            lane.close()


class Job(NamedTuple):
    pickled: bytes
    seconds: float
    outcome: asyncio.Future[bytes]


class Lane:
    def __init__(self, size: int, limits: Limits, yielding: bool = False) -> None:
        self.waiting = 0
        self.failures = 0
        self._limits = limits
        self._processes = [WorkerProcess(yielding) for _ in range(size)]
        self._idle = list(self._processes)  # a stack, so that spare ones are never started
        self._queues: dict[str, deque[Job]] = {}  # by owner; the first is served next
        self._threads = ThreadPoolExecutor(size, "worker")

    @property
    def running(self) -> int:
        return len(self._processes) - len(self._idle)

    def warm_up(self) -> None:
        self._idle[-1].start()

    def add(self, owner: str, pickled: bytes, seconds: float) -> asyncio.Future[bytes]:
        if len(self._queues.get(owner, ())) >= self._limits.jobs_per_player:
            raise TooMany(*reason("too_much_work"))
        if self.waiting >= self._limits.jobs_in_all:
            raise Busy(*reason("busy"))
        job = Job(pickled, seconds, asyncio.get_running_loop().create_future())
        self._queues.setdefault(owner, deque()).append(job)
        self.waiting += 1
        self._hand_out()
        return job.outcome

    def close(self) -> None:
        while self._queues:
            self._next().outcome.cancel()
        for process in self._processes:
            process.close()
        self._threads.shutdown(wait=False)

    def _next(self) -> Job:
        owner = next(iter(self._queues))
        queue = self._queues.pop(owner)
        if len(queue) > 1:
            self._queues[owner] = queue
        self.waiting -= 1
        return queue.popleft()

    def _hand_out(self) -> None:
        while self._idle and self._queues:
            job = self._next()
            if not job.outcome.cancelled():
                process, loop = self._idle.pop(), job.outcome.get_loop()
                doing = loop.run_in_executor(self._threads, process.do, job.pickled, job.seconds)
                doing.add_done_callback(partial(self._finish, process, job))

    def _finish(self, process: WorkerProcess, job: Job, doing: asyncio.Future[bytes]) -> None:
        self._idle.append(process)
        self._hand_out()
        cause = doing.exception()
        self.failures += cause is not None
        if job.outcome.cancelled():
            return
        if cause is None:
            job.outcome.set_result(doing.result())
        else:
            failure = Unavailable(*reason("not_worked_out"))
            failure.__cause__ = cause
            job.outcome.set_exception(failure)
