"""Who has to do with which table: it fills their home page, their history and their ladder."""

from collections.abc import Iterable

from msgspec import json
from sqlalchemy import Connection, select

from hoitoi.storage.schema import entries, members, tables
from hoitoi.storage.upserts import insert_if_absent, insert_or_replace
from hoitoi.tables.log.entries import Entry, Plan, Started
from hoitoi.tables.log.standings import who_played, who_sat_down
from hoitoi.tables.store import Write

ENTRY = json.Decoder(Entry)


def add_members(
    connection: Connection, table_id: str, player_ids: Iterable[str], played: bool = False
) -> None:
    rows = [{"table_id": table_id, "player_id": id, "played": played} for id in sorted(player_ids)]
    upsert = insert_or_replace if played else insert_if_absent
    connection.execute(upsert(connection, members), rows)


def note_members(connection: Connection, write: Write) -> None:
    """Once the write's entries are in the log."""
    for entry in write.change.entries:
        if isinstance(entry, Started):
            add_members(connection, write.table, players_of(connection, write.table), played=True)
        elif seated := list(who_sat_down([entry])):
            add_members(connection, write.table, seated, write.change.status == "playing")


def players_of(connection: Connection, table_id: str) -> set[str]:
    """Raises `ValueError` if the table cannot be read."""
    plan = connection.scalars(select(tables.c.plan).where(tables.c.id == table_id)).one()
    log = select(entries.c.body).where(entries.c.table_id == table_id).order_by(entries.c.seq)
    return who_played(
        json.decode(plan, type=Plan), map(ENTRY.decode, connection.scalars(log).all())
    )
