"""No table goes on for ever, whatever its players or their bots do."""

from hoitoi.tables.errors import Conflict, reason
from hoitoi.tables.limits import LONGEST_GAME, MOST_ENTRIES, MOST_MOVES
from hoitoi.tables.log.entries import Closed, Entry, Recovered, Rematched
from hoitoi.tables.log.table import Table


def give_up(table: Table) -> list[Entry]:
    """What closes a game that its bots or clocks should not carry on."""
    if table.status != "playing":
        return []
    if _is_full(table):
        return [Closed("full")]
    unattended = table.moves_by_bots >= MOST_MOVES and not table.chairs.people()
    return [Closed("unattended")] if unattended else []


def require_room(table: Table, entries: list[Entry]) -> None:
    """A full table can still be closed, and then played again."""
    if entries and _is_full(table) and not _only_winds_up(entries):
        raise Conflict(*reason("table_full", most=MOST_ENTRIES, moves=LONGEST_GAME))


def _is_full(table: Table) -> bool:
    moves = len(table.play.record.moves) if table.play else 0
    return table.seq >= MOST_ENTRIES or moves >= LONGEST_GAME


def _only_winds_up(entries: list[Entry]) -> bool:
    return all(isinstance(entry, Closed | Recovered | Rematched) for entry in entries)
