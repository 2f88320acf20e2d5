"""Many tables playing at once, and what that costs the server."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from statistics import quantiles
from typing import TypeVar

from .processes import Server
from .tables import SEATS, Table

AT_ONCE = 50  # tables that sit down, or play ahead
Item = TypeVar("Item")


@dataclass
class Cost:
    """Several measurements can be added to one."""

    cpu_seconds: float = 0.0
    seconds: float = 0.0
    moves: int = 0
    update_bytes: int = 0
    view_bytes: int = 0
    waits: list[float] = field(default_factory=list)

    @property
    def microseconds(self) -> float:
        return self.cpu_seconds / self.moves * 1e6

    @property
    def sizes(self) -> tuple[float, float]:
        """Of an average view, and of the update that holds it."""
        updates = self.moves * len(SEATS)
        return self.view_bytes / updates, self.update_bytes / updates

    def wait_ms(self, percentile: int) -> float:
        return quantiles(self.waits, n=100)[percentile - 1] * 1000


class Crowd:
    def __init__(self, server: Server, tables: list[Table]) -> None:
        self.server = server
        self.tables = tables

    async def flat_out(self, moves: int, cost: Cost | None = None) -> Cost:
        """So many at each table, each sent as soon as the last has been shown."""

        async def play(table: Table, waits: list[float]) -> None:
            waits += [await table.move() for _ in range(moves)]

        return await self._measure(play, cost or Cost())

    async def play_out(self, cost: Cost) -> Cost:
        """Flat out, each to the end of its game."""

        async def play(table: Table, waits: list[float]) -> None:
            while not table.is_over:
                waits.append(await table.move())

        return await self._measure(play, cost)

    async def open_new_tables(self, cost: Cost) -> Cost:
        return await self._measure(lambda table, _: table.start_again(), cost)

    async def load_pages(self, cost: Cost) -> Cost:
        return await self._measure(lambda table, _: table.load_pages(), cost)

    async def paced(self, moves: int, every: float) -> Cost:
        """The tables' moves are spread evenly. One that is sent late counts as slow."""
        start = time.perf_counter() + 0.1
        offsets = {table: every * n / len(self.tables) for n, table in enumerate(self.tables)}

        async def play(table: Table, waits: list[float]) -> None:
            for number in range(moves):
                due = start + offsets[table] + number * every
                late = max(0.0, time.perf_counter() - due)
                await asyncio.sleep(due - time.perf_counter())
                waits.append(late + await table.move())

        return await self._measure(play, Cost())

    async def spread_over(self, moves: int) -> None:
        """Plays ahead, so that the games are at every stage up to so many moves."""

        async def play(numbered: tuple[int, Table]) -> None:
            for _ in range(moves * numbered[0] // len(self.tables)):
                await numbered[1].move()

        await some_at_once(play, enumerate(self.tables))

    async def _measure(
        self, play: Callable[[Table, list[float]], Awaitable[None]], cost: Cost
    ) -> Cost:
        for table in self.tables:
            table.moves = table.update_bytes = table.view_bytes = 0
        cpu, start = self.server.cpu_seconds(), time.perf_counter()
        await asyncio.gather(*(play(table, cost.waits) for table in self.tables))
        cost.seconds += time.perf_counter() - start
        cost.cpu_seconds += self.server.cpu_seconds() - cpu
        for table in self.tables:
            cost.moves += table.moves
            cost.update_bytes += table.update_bytes
            cost.view_bytes += table.view_bytes
        return cost


@asynccontextmanager
async def seated(server: Server, count: int, make: Callable[[int], Table]) -> AsyncIterator[Crowd]:
    tables = [make(server.port) for _ in range(count)]
    await some_at_once(lambda table: table.sit_down(), tables)
    yield Crowd(server, tables)
    await some_at_once(lambda table: table.leave(), tables)


async def some_at_once(work: Callable[[Item], Awaitable[None]], items: Iterable[Item]) -> None:
    left = iter(items)

    async def keep_working() -> None:
        for item in left:
            await work(item)

    await asyncio.gather(*(keep_working() for _ in range(AT_ONCE)))
