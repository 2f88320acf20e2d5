"""All the tables of one server: opens new ones, and finds or loads the others."""

import asyncio
import logging
import secrets
from collections import OrderedDict
from weakref import WeakValueDictionary

from hoitoi._catalog import find_game
from hoitoi.bots.names import bot_for
from hoitoi.bots.search import SearchBot
from hoitoi.core.errors import BadOptions
from hoitoi.core.game import Game, Setup
from hoitoi.core.record_json import read_setup
from hoitoi.tables.bot_turns import take_turns
from hoitoi.tables.entries import HUMAN, Plan, Player, Rematched
from hoitoi.tables.errors import Conflict, NotFound, Unavailable, reason
from hoitoi.tables.live import LiveTable
from hoitoi.tables.store import TableStore
from hoitoi.tables.table import Table
from hoitoi.tables.workers import Workers

log = logging.getLogger(__name__)

TABLES_KEPT = 256  # in memory, besides those that someone is watching
MOST_PLAYOUTS = 2000


class Hall:
    def __init__(self, store: TableStore, pace: float = 1.0) -> None:
        self.workers = Workers()
        self.pace = pace
        self._store = store
        # Weak, so that there is never a second copy of a table that is still in use.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LiveTable] = OrderedDict()
        self._bot_tasks: dict[str, asyncio.Task[None]] = {}

    async def open(
        self, host: Player, plan: Plan, host_seats: list[int] | None = None
    ) -> LiveTable:
        """A new table, with the host in its first human seat unless others are named."""
        table = Table(secrets.token_urlsafe(12), plan, read_setup(plan.setup, find_game))
        entries = table.sit(host, host_seats or table.free_seats()[:1])
        for entry in entries:
            table.append(entry)
        await self._store.add_table(table.id, plan, entries, table.status)
        return self._keep(table)

    async def find(self, id: str) -> LiveTable:
        live = self._live.get(id)
        if live is None:
            table = await self._load(id)
            live = self._live.get(id) or self._keep(table)  # another request may have been quicker
        self._touch(live)
        return live

    async def rematch(self, old: LiveTable, player: Player) -> LiveTable:
        """The first to ask opens the same table anew, and the others then sit down as before."""
        async with old.rematching:
            table = old.table
            table.require_seat(player, None)
            if table.status != "over":
                raise Conflict(*reason("not_over"))
            held = table.seats_of(player)
            if table.rematch is None:
                setup = table.setup
                fresh = setup.game.set_up(setup.players, setup.preset, setup.options)
                seats = [chair.bot or HUMAN for chair in table.chairs]
                plan = plan_table(fresh, seats, player, table.plan.shuffle_seats, table.plan.hints)
                live = await self.open(player, plan, held)
                await old.change(lambda _: [Rematched(live.table.id)])
                return live
            live = await self.find(table.rematch)
            if not live.table.seats_of(player):
                free = set(held) <= set(live.table.free_seats())
                await live.change(
                    lambda new: new.sit(player, held) if free else new.join(player, None)
                )
            return live

    async def close(self) -> None:
        tasks = list(self._bot_tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self.workers.close()

    async def _load(self, id: str) -> Table:
        try:
            stored = await self._store.load_table(id)
            if stored is not None:
                plan, entries = stored
                table = Table(id, plan, read_setup(plan.setup, find_game))
                for entry in entries:
                    table.append(entry)
                return table
        except (ValueError, LookupError) as error:
            log.error("A stored table cannot be read, and is left as it is: %s", error)
            raise Unavailable(*reason("unreadable_table")) from None
        raise NotFound(*reason("no_table"))

    def _keep(self, table: Table) -> LiveTable:
        live = self._live[table.id] = LiveTable(table, self._store, self.pace, self._wake_bots)
        self._touch(live)
        self._wake_bots(live)
        return live

    def _touch(self, live: LiveTable) -> None:
        self._recent[live.table.id] = live
        self._recent.move_to_end(live.table.id)
        if len(self._recent) > TABLES_KEPT:
            self._recent.popitem(last=False)

    def _wake_bots(self, live: LiveTable) -> None:
        if live.table.id not in self._bot_tasks:
            self._bot_tasks[live.table.id] = asyncio.create_task(self._run_bots(live))

    async def _run_bots(self, live: LiveTable) -> None:
        try:
            await take_turns(live, self.workers)
        except Exception:
            log.exception("The bots of a table have stopped until its next change.")
        finally:
            del self._bot_tasks[live.table.id]


def plan_table(
    setup: Setup, seats: list[str], host: Player, shuffle_seats: bool, hints: bool | None
) -> Plan:
    checked = [HUMAN if seat.lower() == HUMAN else table_bot(setup.game, seat) for seat in seats]
    return Plan(setup.describe(), checked, host.id, shuffle_seats, hints)


def table_bot(game: Game, name: str) -> str:
    """The name, if that bot may sit at a live table; otherwise `BadOptions`."""
    bot = bot_for(game, name, 0)
    if isinstance(bot, SearchBot) and bot.playouts > MOST_PLAYOUTS:
        raise BadOptions(*reason("budget", value=bot.playouts, most=MOST_PLAYOUTS))
    family, colon, argument = name.strip().partition(":")
    return family.lower() + colon + argument


def default_bot(game: Game) -> str:
    return "heuristic" if "heuristic" in game.bots else "random"
