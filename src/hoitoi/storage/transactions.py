"""Runs database work on one thread, and commits whatever has queued up together."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from queue import SimpleQueue
from threading import Thread
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from hoitoi.tables.store import StoreError

Answer = TypeVar("Answer")
Job = tuple[Callable[[Connection], Any], Future[Any]]


class Transactions:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: SimpleQueue[Job | None] = SimpleQueue()
        self._thread = Thread(target=self._serve, name="database", daemon=True)
        self._thread.start()

    async def run(self, work: Callable[[Connection], Answer]) -> Answer:
        """The answer, once it is committed. `work` runs again if another in its group fails."""
        done: Future[Answer] = Future()
        done.set_running_or_notify_cancel()  # from here on, it cannot be cancelled
        self._queue.put((work, done))
        return await asyncio.wrap_future(done)

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()
        self._engine.dispose()

    def _serve(self) -> None:
        while True:
            queued = [self._queue.get()]
            while not self._queue.empty():
                queued.append(self._queue.get())
            self._commit([job for job in queued if job is not None])
            if None in queued:
                return

    def _commit(self, jobs: list[Job]) -> None:
        try:
            with self._engine.begin() as connection:
                answers = [work(connection) for work, _ in jobs]
        except Exception as error:
            if len(jobs) == 1:
                failed = isinstance(error, SQLAlchemyError)
                jobs[0][1].set_exception(
                    StoreError(getattr(error, "orig", error)) if failed else error
                )
                return
            for job in jobs:  # one by one, so that only the culprit fails
                self._commit([job])
        else:
            for (_, done), answer in zip(jobs, answers, strict=True):
                done.set_result(answer)
