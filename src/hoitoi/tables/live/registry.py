"""All the tables of one service: opens new ones, and finds or loads the others."""

import asyncio
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

from msgspec.structs import replace

from hoitoi._catalog import find_game
from hoitoi.core.record_json import read_setup
from hoitoi.tables.errors import Conflict, NotFound, Unavailable, reason
from hoitoi.tables.executor import Executor
from hoitoi.tables.live.live_table import LiveTable
from hoitoi.tables.live.peers import Peers
from hoitoi.tables.live.recent import Recent, weight_of
from hoitoi.tables.live.relay import Deleted, Relay, TokensWithdrawn
from hoitoi.tables.live.scheduler import Scheduler
from hoitoi.tables.log.changes import write_for
from hoitoi.tables.log.entries import Closed, Entry, Plan, Player, Seated
from hoitoi.tables.log.loading import follow, reading
from hoitoi.tables.log.standings import finish_of
from hoitoi.tables.log.stops import Stops
from hoitoi.tables.log.table import Table
from hoitoi.tables.requests import claims, rematches, seating
from hoitoi.tables.store import Change, StoreError, TableStore, Write

TABLE_ID = re.compile(r"[\w-]{16}", re.ASCII)
SWEEP_SECONDS = 10
SET_ASIDE_SECONDS = 60  # before an unreadable table is tried again


class Registry:
    def __init__(
        self,
        store: TableStore,
        executor: Executor,
        pace: float = 1.0,
        relay: Relay | None = None,
    ) -> None:
        """With a `relay`, other nodes share the store."""
        self.executor = executor
        self.pace = pace
        self._store = store
        # Weak, so that there is never a second copy of a table that is still in use.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent = Recent()
        self._stops = Stops(last_beat=0)  # no time counts until the database has been asked
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._set_aside: dict[str, float] = {}  # until when
        self._observers: list[Callable[[LiveTable], None]] = []
        self._peers = Peers(relay, self._live, self._obey) if relay else None
        self._scheduler = Scheduler(store, self.executor, self.find, self._stops, self._show_clocks)
        self._sweeper = asyncio.create_task(self._keep_sweeping())

    def __len__(self) -> int:
        """How many tables are in memory."""
        return len(self._live)

    def weight(self) -> int:
        """Of all that are in memory, in moves."""
        return sum(map(weight_of, self._live.values()))

    def observe(self, observer: Callable[[LiveTable], None]) -> None:
        """It is called when a table is loaded, changed or looked at, and must return at once."""
        self._observers.append(observer)

    async def open(self, plan: Plan, seated: list[Seated], id: str | None = None) -> LiveTable:
        table = self._table(id or secrets.token_urlsafe(12), plan)
        write = write_for(table, seating.sit(table, seated))
        await _follow(table, write)
        await self._store.add(plan, write)
        return self._keep(table)

    async def add_upload(self, plan: Plan) -> LiveTable:
        """A table that nobody sits at: it keeps an uploaded record."""
        table = self._table(secrets.token_urlsafe(12), plan)
        write = write_for(table, [*seating.sit(table, []), Closed()])
        await _follow(table, write)
        change = Change(write.change.entries, "over", finish_of(table, table.started().state))
        await self._store.add(plan, replace(write, change=change))
        return self._keep(table)

    async def find(self, id: str) -> LiveTable:
        """With all that had been acknowledged, by any node, when it was asked for."""
        live = self._live.get(id) or await self._load_once(id)
        if self._peers:
            with suppress(StoreError):  # the last that is known is still worth showing
                await live.catch_up()
        self._recent.touch(live)
        return live

    async def rematch(self, old: LiveTable, player: Player) -> LiveTable:
        """The first to ask opens the same table anew, and the others then sit down as before."""
        async with old.rematching:
            table = old.table
            table.require_seat(player, None)
            if table.status != "over":
                raise Conflict(*reason("not_over"))
            seated = rematches.seats_of(table, player)
            while True:
                linked = table.rematch
                if live := await self._unfinished(linked):
                    await live.change(lambda new: rematches.sit_again(new, player, seated))
                    return live
                fresh = await self.open(rematches.plan_after(table), seated)
                await old.change(partial(rematches.link, old=linked, new=fresh.table.id))
                if table.rematch == fresh.table.id:
                    return fresh
                await fresh.change(lambda spare: [] if spare.status == "over" else [Closed()])

    async def close_table(self, live: LiveTable, player: Player) -> None:
        """The table before it then has no rematch to offer."""
        table = live.table
        table.require_host(player)
        if table.plan.follows and table.status == "waiting":
            with suppress(NotFound, Unavailable):
                before = await self.find(table.plan.follows)
                await before.change(partial(rematches.link, old=table.id, new=None))
        await live.change(lambda table: seating.close(table, player))

    def is_played(self) -> bool:
        """Whether someone who has a seat is connected to a game in progress on this node."""
        return any(
            live.table.chairs.held_by(watcher.player)
            for live in self._live.values()
            if live.table.status == "playing"
            for watcher in live.watchers
        )

    async def announce_recovery(self, table_ids: list[str], player_id: str, reversed: bool) -> None:
        """At those of the tables that are unfinished, and at which the player has a seat."""
        await self._change_each(
            table_ids, lambda table: claims.announce_recovery(table, player_id, reversed)
        )

    async def unseat(self, table_ids: list[str], player: Player) -> None:
        """Their seats are freed, or go to bots where the game has begun."""
        await self._change_each(table_ids, lambda table: seating.unseat(table, player))

    def disconnect(self, player_id: str) -> None:
        """Closes, on every node, those of the player's websockets whose token is no longer good."""
        self._on_every_node(TokensWithdrawn(player_id))

    def forget(self, id: str) -> None:
        """For a table that has been deleted from the store."""
        self._on_every_node(Deleted(id))

    async def close(self) -> None:
        self._sweeper.cancel()
        await self._scheduler.close()
        if self._peers:
            await self._peers.close()

    async def _change_each(self, ids: list[str], request: Callable[[Table], list[Entry]]) -> None:
        for id in ids:
            try:
                live = await self.find(id)
            except (NotFound, Unavailable):
                continue  # nobody can open it, and so there is no hand to read
            await live.change(request)

    async def _unfinished(self, id: str | None) -> LiveTable | None:
        """That table, or else the first of its rematches that is not over."""
        while id is not None:
            live = await self.find(id)
            if live.table.status != "over":
                return live
            id = live.table.rematch
        return None

    def _on_every_node(self, news: TokensWithdrawn | Deleted) -> None:
        self._obey(news)
        if self._peers:
            self._peers.tell(news)

    def _obey(self, news: TokensWithdrawn | Deleted) -> None:
        if isinstance(news, TokensWithdrawn):
            for live in self._live.values():
                live.recheck_token(news.player)
        else:
            self._live.pop(news.table, None)
            self._recent.drop(news.table)

    def _table(self, id: str, plan: Plan) -> Table:
        return Table(id, plan, read_setup(plan.setup, find_game), self.pace, self._stops)

    def _show_clocks(self) -> None:
        for live in self._live.values():
            if live.table.running_clocks():
                live.wake_watchers()

    async def _load_once(self, id: str) -> LiveTable:
        """However many ask for it meanwhile."""
        if not TABLE_ID.fullmatch(id):
            raise NotFound(*reason("no_table"))
        if id in self._set_aside:
            raise Unavailable(*reason("unreadable_table"))
        if id not in self._loading:
            self._loading[id] = asyncio.create_task(self._load(id))
        return await asyncio.shield(self._loading[id])

    async def _load(self, id: str) -> LiveTable:
        try:
            with reading(id):
                if (stored := await self._store.load(id)) is not None:
                    table = self._table(id, stored[0])
                    await follow(table, stored[1])
                    return self._keep(table)
        except Unavailable:
            self._set_aside[id] = time.monotonic() + SET_ASIDE_SECONDS
            raise
        finally:
            del self._loading[id]
        raise NotFound(*reason("no_table"))

    def _keep(self, table: Table) -> LiveTable:
        live = self._live.get(table.id) or LiveTable(table, self._store, self._attend, self._peers)
        self._live[table.id] = live
        self._attend(live)
        return live

    def _attend(self, live: LiveTable) -> None:
        self._recent.touch(live)
        self._scheduler.attend(live)
        for observer in self._observers:
            observer(live)

    async def _keep_sweeping(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._recent.sweep()
            now = time.monotonic()
            self._set_aside = {id: until for id, until in self._set_aside.items() if until > now}


async def _follow(table: Table, write: Write) -> None:
    await follow(table, [(entry, write.at) for entry in write.change.entries])
