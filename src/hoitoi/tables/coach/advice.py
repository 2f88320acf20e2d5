"""The coach's suggestions, as they are sent and stored, and a seat's hint."""

import asyncio
import hashlib
import time
from collections import OrderedDict
from typing import Any

from msgspec import Struct, json

from hoitoi._catalog import find_game
from hoitoi.bots.coach import advise
from hoitoi.bots.search import QUICK_BUDGETS_A_SECOND
from hoitoi.core.guide import WAIT
from hoitoi.core.state import State
from hoitoi.tables.bots.levels import FULL_SECONDS
from hoitoi.tables.executor import Executor

HINTS_KEPT = 1000


class Words(Struct):
    """A text's key, and its arguments."""

    key: str
    args: dict[str, Any]


class Suggestion(Struct):
    move: str | None  # None advises against interrupting
    meaning: Words | None
    chance: float  # of the seat's side winning
    reason: Words | None


def suggestion(
    state: State, seat: int, action: int, chance: float, reason: tuple[str, dict[str, Any]] | None
) -> Suggestion:
    meaning = None if action == WAIT else state.meaning(seat, action)
    return Suggestion(
        move=None if action == WAIT else state.spell(seat, action),
        meaning=meaning and Words(*meaning),
        chance=round(min(1.0, max(0.0, chance)), 4),
        reason=reason and Words(*reason),
    )


def digest_of(view: dict[str, Any]) -> int:
    return int.from_bytes(hashlib.sha256(json.encode(view)).digest()[:16])


def hint_for(view: dict[str, Any]) -> list[Suggestion]:
    """A job for the executor. Even its seed follows from the view."""
    game, seat, seed = find_game(view["game"]), view["seat"], digest_of(view) >> 98
    sample, playouts = game.from_view(view, seed), game.playouts * QUICK_BUDGETS_A_SECOND
    best = advise(sample, seat, seed, playouts, time.monotonic() + FULL_SECONDS)
    return [suggestion(sample, seat, *each) for each in best]


class Hints:
    """Works out the hint for a view once, however often it is asked for meanwhile or soon after."""

    def __init__(self, executor: Executor) -> None:
        self._executor = executor
        self._known: OrderedDict[int, asyncio.Task[list[Suggestion]]] = OrderedDict()

    async def for_view(self, view: dict[str, Any], asker: str) -> list[Suggestion]:
        key = digest_of(view)
        if (task := self._known.get(key)) is None:
            task = asyncio.create_task(self._executor.run(hint_for, view, owner=asker))
            task.add_done_callback(lambda _: self._forget_failure(key, task))
            self._known[key] = task
            if len(self._known) > HINTS_KEPT:
                self._known.popitem(last=False)
        return await asyncio.shield(task)

    def _forget_failure(self, key: int, task: asyncio.Task[list[Suggestion]]) -> None:
        if task.cancelled() or task.exception():
            self._known.pop(key, None)
