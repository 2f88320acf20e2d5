"""Makes reviews in the background. Each piece is stored, so any server can take up the rest.

As with a table's bots, a lease says who is at work on a part. Should two ever be, the database
takes one's piece and refuses the other's.
"""

import asyncio
import logging
import time
from contextlib import suppress

from msgspec.structs import replace

from hoitoi.core.errors import Refusal
from hoitoi.tables.coach.review import (
    STEPS_A_PIECE,
    Findings,
    Job,
    begun,
    next_piece,
    steps_of,
    work_on,
)
from hoitoi.tables.errors import Busy
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.log.play import Play
from hoitoi.tables.store import ReviewStore, StoreError

log = logging.getLogger(__name__)

TICK_SECONDS = 1
LEASE_SECONDS = 5
PARTS_AT_ONCE = 16  # on one server; each holds its table in memory
MOST_FAILURES = 3  # in a row, after which the rest of a part is given up


class Reviewer:
    def __init__(self, store: ReviewStore, registry: Registry) -> None:
        self._store = store
        self._registry = registry
        self._running: dict[tuple[str, int], asyncio.Task[None]] = {}
        self._called = asyncio.Event()
        self._ticker = asyncio.create_task(self._tick())

    async def ask(self, table: str, parts: list[int], asker: str) -> None:
        await self._store.ask(table, parts, asker)
        self._called.set()

    async def close(self) -> None:
        tasks = [self._ticker, *self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _tick(self) -> None:
        while True:
            self._called.clear()
            now, held = time.time(), list(self._running)
            with suppress(StoreError):  # the tables' scheduler reports that
                room = PARTS_AT_ONCE - len(held)
                for job in await self._store.take_due(held, now, now + LEASE_SECONDS, room):
                    if job[:2] not in self._running:
                        self._running[job.table, job.part] = asyncio.create_task(self._run(job))
            with suppress(TimeoutError):
                async with asyncio.timeout(TICK_SECONDS):
                    await self._called.wait()

    async def _run(self, job: Job) -> None:
        try:
            await self._finish(job, (await self._registry.find(job.table)).table.finished())
        except (Refusal, StoreError):
            pass  # the lease runs out, and the part is taken up again
        finally:
            del self._running[job.table, job.part]

    async def _finish(self, job: Job, play: Play) -> None:
        total, failures = len(steps_of(play, job.part)), 0
        if total == 0:
            await self._store.save(job, job.findings, finished=True)
        job = job._replace(findings=begun(job.findings, total))
        while (left := job.findings.left(total)) > 0:
            findings = await self._try_piece(job, play, 1 if failures else STEPS_A_PIECE)
            failures = 0 if findings else failures + 1
            if failures == 1:
                continue  # a step at a time, to find the one that fails
            findings = findings or _passing_over(job, left if failures > MOST_FAILURES else 1)
            if not await self._store.save(job, findings, findings.left(total) == 0):
                return
            job = job._replace(findings=findings)

    async def _try_piece(self, job: Job, play: Play, steps: int) -> Findings | None:
        try:
            piece = next_piece(play, job.part, job.findings, steps)
            return await self._registry.executor.run(
                work_on, piece, background=True, owner=job.asker
            )
        except Busy:
            raise
        except Exception as error:
            log.error("A piece of a review failed (%r).", error.__cause__ or error)
            return None


def _passing_over(job: Job, steps: int) -> Findings:
    before = job.findings
    done = before.done + steps
    missed = max(0, done - max(before.done, before.rough))  # a rough step comes round again
    return replace(before, done=done, unjudged=before.unjudged + missed)
