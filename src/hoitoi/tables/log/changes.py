"""Works out all that is stored together with a request's entries."""

import time
from operator import attrgetter

from hoitoi.tables.log.entries import BotSeated, Closed, Entry, Started, StoodIn
from hoitoi.tables.log.length import require_room
from hoitoi.tables.log.standings import finish_of
from hoitoi.tables.log.table import Table
from hoitoi.tables.store import Change, Write

LEASE_SECONDS = 2.0
BOT_OF = attrgetter("bot")


def write_for(table: Table, answer: Change | list[Entry]) -> Write:
    change, now = answer if isinstance(answer, Change) else _change(table, answer), time.time()
    require_room(table, change.entries)
    by_itself = runs_by_itself(table)
    for entry in change.entries:
        by_itself |= isinstance(entry, (BotSeated, StoodIn))
    due_at = now + LEASE_SECONDS if by_itself and change.status == "playing" else None
    return Write(table.id, table.seq, change, now, due_at)


def runs_by_itself(table: Table) -> bool:
    """Whether anything happens at the table that nobody has asked for."""
    return table.plan.move_seconds is not None or any(map(BOT_OF, table.chairs))


def _change(table: Table, entries: list[Entry]) -> Change:
    kinds = {type(entry) for entry in entries}
    if Closed in kinds:
        return Change(entries, "over", finish_of(table, table.play.state) if table.play else None)
    return Change(entries, "playing" if Started in kinds else table.status)
