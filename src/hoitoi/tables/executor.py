"""Where work is done that is too long for the event loop: bots' moves, hints, uploads, reviews."""

import asyncio
import pickle
from collections.abc import Callable
from typing import Protocol, TypeVar

from hoitoi.tables.limits import LONGEST_WORK

Argument = TypeVar("Argument")
Answer = TypeVar("Answer")


class Executor(Protocol):
    async def warm_up(self, game: str) -> None:
        """Returns once a search in that game would not spend its time on starting."""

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
        """What `work` returns or raises for a copy of `argument`. All of them can be pickled.

        `quick` is for work of a few milliseconds, and `background` for what nobody is waiting
        for. `owner` is the id of the player who asked, or of the table's host. It may raise `Busy`
        if too much is waiting, and `Unavailable` if the work dies or runs for more than `seconds`.
        """


class InlineExecutor:
    """For a host with no other process. Each job holds up the event loop, and none is cut short."""

    async def warm_up(self, game: str) -> None:
        pass

    async def run(
        self, work: Callable[[Argument], Answer], argument: Argument, **_: object
    ) -> Answer:
        copy = pickle.loads(pickle.dumps(argument))
        await asyncio.sleep(0)  # requests are heard between jobs
        return work(copy)
