"""The `Executor` of a device. Searches have one worker and the coach another, so neither waits."""

import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, Literal, cast

from hoitoi.bots.names import POLICY
from hoitoi.browser import jobs
from hoitoi.tables.bots.thinking import Question, first_move
from hoitoi.tables.errors import Unavailable, reason
from hoitoi.tables.executor import Answer, Argument, InlineExecutor
from hoitoi.tables.limits import LONGEST_WORK

Lane = Literal["bots", "coach"]
Think = Callable[[Lane, str, float], Awaitable[str]]  # `jobs.run` there, for at most those seconds

SLOWER = 5  # than a server, for the time after which work is given up
SEARCH_SHARE = 0.7  # of its time; a search stops only between worlds, and here those are long


class DeviceExecutor:
    def __init__(self, think: Think) -> None:
        self._think = think
        self._imported: set[str] = set()  # games, in the bots' worker

    async def warm_up(self, game: str) -> None:
        if game not in self._imported:
            with suppress(Unavailable):  # the heuristic will move
                await self._in_lane("bots", jobs.import_game, game, LONGEST_WORK)
            self._imported.add(game)

    async def run(
        self,
        work: Callable[[Argument], Answer],
        argument: Argument,
        *,
        seconds: float = LONGEST_WORK,
        quick: bool = False,
        **_: object,
    ) -> Answer:
        questions = cast(list[Question], argument) if cast(object, work) is first_move else []
        if quick and all(each.bot != POLICY for each in questions):  # only a thinker has NumPy
            return await InlineExecutor().run(work, argument)
        if questions:
            timed = [_by_the_wall_clock(each) for each in questions]
            return cast(Answer, await self._in_lane("bots", jobs.search, timed, seconds))
        return await self._in_lane("coach", work, argument, seconds)

    async def _in_lane(
        self, lane: Lane, work: Callable[[Any], Answer], argument: object, seconds: float
    ) -> Answer:
        try:
            outcome = await self._think(lane, jobs.to_text((work, argument)), seconds * SLOWER)
        except Exception as error:
            raise Unavailable(*reason("not_worked_out")) from error
        answer, raised = jobs.from_text(outcome)
        if raised is not None:
            raise raised
        return cast(Answer, answer)


def _by_the_wall_clock(question: Question) -> Question:
    left = question.deadline - time.monotonic()
    return question._replace(deadline=time.time() + left * SEARCH_SHARE)
