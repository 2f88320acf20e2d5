"""No table goes on for ever, whatever its players or their bots do."""

from hoitoi.tables.entries import Closed, Entry, Recovered, Rematched
from hoitoi.tables.errors import Conflict, reason
from hoitoi.tables.limits import MOST_ENTRIES, MOST_MOVES
from hoitoi.tables.table import Table


def bots_should_give_up(table: Table) -> bool:
    too_long = len(table.started().record.moves) >= MOST_MOVES
    return table.seq >= MOST_ENTRIES or (too_long and not table.chairs.people())


def require_room(table: Table, entries: list[Entry]) -> None:
    """A full table can still be closed, and then played again."""
    if entries and table.seq >= MOST_ENTRIES and not _only_winds_up(entries):
        raise Conflict(*reason("table_full", most=MOST_ENTRIES))


def _only_winds_up(entries: list[Entry]) -> bool:
    return all(isinstance(entry, Closed | Recovered | Rematched) for entry in entries)
