"""The table service: all that its endpoints (api/) and its connections share."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager

from hoitoi.tables.coach.advice import Hints
from hoitoi.tables.coach.reviewer import Reviewer
from hoitoi.tables.errors import Busy, TooMany, reason
from hoitoi.tables.executor import Executor
from hoitoi.tables.limits import TableLimits
from hoitoi.tables.live.registry import Registry
from hoitoi.tables.live.relay import Relay
from hoitoi.tables.log.entries import Player
from hoitoi.tables.quotas import ConcurrencyLimit, RateLimit
from hoitoi.tables.store import Store
from hoitoi.tables.updates.feed import Feed, Hello


class TableService:
    """It is made in a running event loop, and runs bots, clocks and reviews until it is closed."""

    def __init__(
        self,
        store: Store,
        executor: Executor,
        pace: float = 1.0,
        limits: TableLimits | None = None,
        relay: Relay | None = None,
        host_texts: Sequence[str] = (),
    ) -> None:
        """With a `relay`, other nodes share the store. `host_texts` are packages with texts."""
        self.store = store
        self.executor = executor
        self.pace = pace
        self.text_packages = ("hoitoi.tables", "hoitoi.adapters", *host_texts)
        self.tables = Registry(store.tables, executor, pace, relay)
        self.hints = Hints(executor)
        self._reviewer = Reviewer(store.reviews, self.tables)
        self._asking_for_a_review = asyncio.Lock()
        # By player
        self._limits = limits = limits or TableLimits()
        self.chat_quota = RateLimit(limits.lines_per_player)
        self.work_quota = RateLimit(limits.work_per_player)
        self._openings = ConcurrencyLimit(
            limits.tables_per_player, limits.tables_in_all, "too_many_tables"
        )
        self._playtests = ConcurrencyLimit(
            limits.playtests_per_player, limits.playtests_in_all, "too_much_work"
        )

    async def connect(self, id: str, player: Player | None, hello: Hello) -> Feed:
        live = await self.tables.find(id)
        live.table.seat_for(player, hello.seat)  # refuses a seat that is not theirs
        return Feed(live, player, hello)

    @asynccontextmanager
    async def room_for_a_table(self, player: Player) -> AsyncIterator[None]:
        most = self._limits.tables_per_player
        if len(self.tables) >= self._limits.tables_in_all:
            raise Busy(*reason("busy"))
        with self._openings.place_for(player.id):
            being_opened = self._openings.count(player.id)
            if being_opened + len(await self.store.tables.open_for(player, most)) > most:
                raise TooMany(*reason("too_many_tables", most=most))
            yield

    @contextmanager
    def room_for_a_playtest(self, player: Player) -> Iterator[None]:
        """For one piece of it."""
        self.work_quota.take(player.id)
        with self._playtests.place_for(player.id):
            yield

    async def ask_for_review(self, player: Player, table: str, parts: list[int]) -> None:
        self.work_quota.take(player.id)
        async with self._asking_for_a_review:
            if len(await self.store.reviews.find(table, parts)) < len(parts):
                unfinished = await self.store.reviews.unfinished()
                if unfinished.get(player.id, 0) >= self._limits.reviews_per_player:
                    raise TooMany(*reason("too_much_work"))
                if sum(unfinished.values()) >= self._limits.reviews_in_all:
                    raise Busy(*reason("busy"))
            await self._reviewer.ask(table, parts, player.id)

    async def close(self) -> None:
        await self._reviewer.close()
        await self.tables.close()
