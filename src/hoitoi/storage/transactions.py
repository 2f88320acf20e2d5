"""Runs database work on one thread, and commits whatever has queued up together."""

import asyncio
import sqlite3
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from contextlib import suppress
from itertools import chain
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from msgspec import Struct
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from hoitoi.storage.faults import Damaged, fault_of, with_remedy

Answer = TypeVar("Answer")
Item = TypeVar("Item")
Batch = Callable[[Connection, list[Any]], list[Any] | None]  # the items' answers, if they have any

GATHER_SECONDS = 0.0015  # until the next commit, for each write that shared the last
LONGEST_GATHERING = 0.02
TRIES = 3
PASSING_FAULTS = ("40001", "40P01")  # PostgreSQL's codes for a transaction that lost to another


class Job(Struct):
    batch: Batch
    item: Any
    done: asyncio.Future[Any]


class Transactions:
    def __init__(self, engine: Engine) -> None:
        self.failures = 0
        self.damage: dict[Batch, Damaged] = {}  # met by each kind of work, when last tried
        self._engine = engine
        self._connection: Connection | None = None
        self._queue: SimpleQueue[list[Job] | None] = SimpleQueue()
        self._arriving: list[Job] = []  # in this turn of the event loop
        self._thread = Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[Connection], Answer]) -> Answer:
        """The answer, once it is committed. `work` runs again if another in its group fails."""
        answer: Answer = await self._submit(_each_in_turn, work)
        return answer

    def run_batched(
        self, work: Callable[[Connection, list[Item]], None], item: Item
    ) -> Awaitable[None]:
        """As `run`, but `work` is called once, for all of its items that have queued up.

        It runs even if the caller is cancelled, and before all that is asked for after it.
        """
        return self._submit(work, item)

    def close(self) -> None:
        self._hand_over()
        self._queue.put(None)
        self._thread.join()

    def _submit(self, batch: Batch, item: object) -> asyncio.Future[Any]:
        loop = asyncio.get_running_loop()
        if not self._arriving:
            loop.call_soon(self._hand_over)
        self._arriving.append(job := Job(batch, item, loop.create_future()))
        return job.done

    def _hand_over(self) -> None:
        self._queue.put(self._arriving)
        self._arriving = []

    def _serve(self) -> None:
        queued: list[list[Job] | None] = []
        while None not in queued:
            queued = [self._queue.get()]
            while not self._queue.empty():
                queued.append(self._queue.get())
            began, groups = time.monotonic(), defaultdict(list)
            for job in chain.from_iterable(filter(None, queued)):
                groups[job.batch].append(job)
            others = groups.pop(_each_in_turn, [])
            for jobs in filter(None, [*groups.values(), others]):
                self._commit(jobs)
            # A commit costs as much as dozens of rows. So a crowd waits a moment; one player never.
            company = sum(len(jobs) - 1 for jobs in groups.values())
            until = began + min(LONGEST_GATHERING, company * GATHER_SECONDS)
            if (left := until - time.monotonic()) > 0:
                time.sleep(left)
        self._disconnect()

    def _commit(self, group: list[Job]) -> None:
        left = [(group, TRIES)]
        while left:
            jobs, tries = left.pop()
            try:
                connection = self._begin()
            except Exception as error:  # trying each job would only keep them all waiting
                self._disconnect()
                self._fail([*jobs, *(job for others, _ in left for job in others)], error)
                return
            try:
                answers = jobs[0].batch(connection, [job.item for job in jobs])
                connection.commit()
            except Exception as error:
                self._disconnect()  # which rolls back, even after a commit that failed
                if _may_pass(error) and tries > 1:
                    left.append((jobs, tries - 1))
                elif half := len(jobs) // 2:  # until only the culprit fails
                    left += [(jobs[half:], tries), (jobs[:half], tries)]
                else:
                    self._fail(jobs, error)
            else:
                self.damage.pop(jobs[0].batch, None)
                _settle(jobs, asyncio.Future.set_result, answers or [None] * len(jobs))

    def _fail(self, jobs: list[Job], error: Exception) -> None:
        errors = [error] * len(jobs)
        if isinstance(error, (SQLAlchemyError, sqlite3.Error)):
            errors = [with_remedy(fault_of(error)) for _ in jobs]
            self.failures += 1
            if isinstance(errors[0], Damaged):
                self.damage[jobs[0].batch] = errors[0]
        _settle(jobs, asyncio.Future.set_exception, errors)

    def _begin(self) -> Connection:
        if self._connection is None:
            self._connection = self._engine.connect()
        self._connection.begin()
        return self._connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            with suppress(SQLAlchemyError):
                connection.rollback()
            with suppress(SQLAlchemyError):
                connection.close()


def _each_in_turn(connection: Connection, works: list[Callable[[Connection], Any]]) -> list[Any]:
    return [work(connection) for work in works]


def _may_pass(error: Exception) -> bool:
    """A connection from before the database was restarted, or a deadlock with another node."""
    return isinstance(error, DBAPIError) and (
        error.connection_invalidated or getattr(error.orig, "sqlstate", None) in PASSING_FAULTS
    )


def _settle(jobs: list[Job], setter: Callable[[Any, Any], None], outcomes: list[Any]) -> None:
    """Wakes the event loop once for the whole group."""

    def on_the_loop() -> None:
        for job, outcome in zip(jobs, outcomes, strict=True):
            if not job.done.cancelled():
                setter(job.done, outcome)

    with suppress(RuntimeError):  # the loop has closed
        jobs[0].done.get_loop().call_soon_threadsafe(on_the_loop)
