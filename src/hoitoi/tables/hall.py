"""All the tables of one server: opens new ones, and finds or loads the others."""

import logging
import re
import secrets
from collections import OrderedDict
from weakref import WeakValueDictionary

from msgspec.structs import replace

from hoitoi._catalog import find_game
from hoitoi.core.record_json import read_setup
from hoitoi.tables import seating
from hoitoi.tables.changes import write_for
from hoitoi.tables.entries import HUMAN, Closed, Entry, Plan, Player, Rematched, Seated
from hoitoi.tables.errors import Conflict, NotFound, Unavailable, reason
from hoitoi.tables.limits import USUAL, Limits
from hoitoi.tables.live import LiveTable
from hoitoi.tables.standings import finish_of
from hoitoi.tables.store import Change, TableStore, Write
from hoitoi.tables.table import Table
from hoitoi.tables.upkeep import Upkeep
from hoitoi.tables.workers import Workers

log = logging.getLogger(__name__)

TABLES_KEPT = 256  # in memory, besides those that someone is watching
TABLE_ID = re.compile(r"[\w-]{16}", re.ASCII)


class Hall:
    def __init__(self, store: TableStore, pace: float = 1.0, limits: Limits = USUAL) -> None:
        self.workers = Workers(limits)
        self.limits = limits
        self.pace = pace
        self._store = store
        # Weak, so that there is never a second copy of a table that is still in use.
        self._live: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, LiveTable] = OrderedDict()
        self._upkeep = Upkeep(store, self.workers, self.find)

    async def open(self, plan: Plan, seated: list[Seated]) -> LiveTable:
        table = self._table(secrets.token_urlsafe(12), plan)
        write = write_for(table, seating.sit(table, seated))
        _follow(table, write)
        await self._store.add(plan, write)
        return self._keep(table)

    async def shelve(self, plan: Plan) -> LiveTable:
        """A table that nobody sits at: it keeps an uploaded record."""
        table = self._table(secrets.token_urlsafe(12), plan)
        write = write_for(table, [*seating.sit(table, []), Closed()])
        _follow(table, write)
        change = Change(write.change.entries, "over", finish_of(table, table.started().state))
        await self._store.add(plan, write._replace(change=change))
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
            seated = [
                Seated(seat, chair.player, chair.guest)
                for seat, chair in enumerate(table.chairs)
                if chair.player and chair.player.id == player.id
            ]
            if table.rematch is None:
                fresh = (await self.open(_plan_again(table, player), seated)).table.id
                await old.change(lambda table: [] if table.rematch else [Rematched(fresh)])
            live = await self.find(table.rematch or "")
            await live.change(lambda new: _sit_again(new, player, seated))
            return live

    async def close(self) -> None:
        await self._upkeep.close()
        self.workers.close()

    def _table(self, id: str, plan: Plan) -> Table:
        return Table(id, plan, read_setup(plan.setup, find_game), self.pace)

    async def _load(self, id: str) -> Table:
        try:
            if TABLE_ID.fullmatch(id) and (stored := await self._store.load(id)) is not None:
                plan, entries = stored
                table = self._table(id, plan)
                for entry, at in entries:
                    table.append(entry, at)
                return table
        except (ValueError, LookupError) as error:
            log.error("A stored table cannot be read, and is left as it is: %s", error)
            raise Unavailable(*reason("unreadable_table")) from None
        raise NotFound(*reason("no_table"))

    def _keep(self, table: Table) -> LiveTable:
        live = self._live[table.id] = LiveTable(table, self._store, self._upkeep.attend)
        self._touch(live)
        self._upkeep.attend(live)
        return live

    def _touch(self, live: LiveTable) -> None:
        self._recent[live.table.id] = live
        self._recent.move_to_end(live.table.id)
        if len(self._recent) > TABLES_KEPT:
            self._recent.popitem(last=False)


def _follow(table: Table, write: Write) -> None:
    for entry in write.change.entries:
        table.append(entry, write.at)


def _plan_again(table: Table, host: Player) -> Plan:
    setup = table.setup
    return replace(
        table.plan,
        setup=setup.game.set_up(setup.players, setup.preset, setup.options).describe(),
        seats=[chair.bot if chair.bot and not chair.player else HUMAN for chair in table.chairs],
        host=host.id,
        shuffle_seats=seating.draws_lots(table),
        host_starts=False,
        prelude=None,
    )


def _sit_again(table: Table, player: Player, as_before: list[Seated]) -> list[Entry]:
    free = table.chairs.free()
    if not table.chairs.held_by(player) and all(each.seat in free for each in as_before):
        return seating.sit(table, as_before)
    return seating.join(table, player, None)
