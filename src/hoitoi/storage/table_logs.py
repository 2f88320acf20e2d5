"""Tables and their logs: the `TableStore`, and the searches among open tables."""

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

from msgspec import json
from sqlalchemy import Connection, bindparam, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from hoitoi.storage.history import record_finish
from hoitoi.storage.members import add_members, note_members
from hoitoi.storage.notifications import notify
from hoitoi.storage.schema import (
    entries,
    finishes,
    members,
    open_tables,
    reviews,
    standings,
    tables,
)
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.uptime import beat
from hoitoi.tables.live.relay import Written
from hoitoi.tables.log.entries import Entry, Plan, Player
from hoitoi.tables.log.stops import Uptime
from hoitoi.tables.store import AlreadyWritten, Due, Log, Write

ENTRY = json.Decoder(Entry)
ENCODE = json.Encoder().encode
MOST_TAKEN = 500  # due tables at a time

# Every move runs these two, and SQLAlchemy would spend longer on a row than the database does.
ADD_ENTRY = "INSERT INTO entries (table_id, seq, body, created_at) VALUES (?, ?, ?, ?)"
MOVE_ON = (
    "UPDATE open_tables SET status = ?, seq = ?, changed_at = ?, due_at = ? WHERE table_id = ?"
)

THIS_TABLE = open_tables.c.table_id == bindparam("id")
ADD_TABLE = insert(tables)
ADD_OPEN_TABLE = insert(open_tables)
CLOSE = delete(open_tables).where(THIS_TABLE)
PUT_OFF = update(open_tables).where(THIS_TABLE, open_tables.c.seq == bindparam("still_at"))
LOG_AFTER = (
    select(entries.c.seq, entries.c.body, entries.c.created_at)
    .where(entries.c.table_id == bindparam("id"), entries.c.seq > bindparam("seq"))
    .order_by(entries.c.seq)
)
IS_DUE = open_tables.c.due_at <= bindparam("now")
SOME_DUE = select(open_tables.c.table_id).where(IS_DUE).limit(MOST_TAKEN)
TAKE_DUE = (
    update(open_tables)
    .where(open_tables.c.table_id.in_(SOME_DUE.with_for_update(skip_locked=True)), IS_DUE)
    .values(due_at=bindparam("until"))
    .returning(open_tables.c.table_id, open_tables.c.seq)
)
OPEN_FOR = (
    select(open_tables.c.table_id, open_tables.c.changed_at)
    .join(members, members.c.table_id == open_tables.c.table_id)
    .where(members.c.player_id == bindparam("player"))
    .order_by(open_tables.c.changed_at.desc())
)


class TableLogs:
    def __init__(self, transactions: Transactions, long_reads: Transactions) -> None:
        self._run = transactions.run
        self._run_batched = transactions.run_batched
        self._read = long_reads.run

    async def add(self, plan: Plan, write: Write) -> None:
        def work(connection: Connection) -> None:
            row = {"id": write.table, "plan": json.encode(plan).decode(), "host": plan.host}
            connection.execute(ADD_TABLE, {**row, "created_at": write.at})
            opened = {"table_id": write.table, "status": "waiting", "seq": 0}
            connection.execute(ADD_OPEN_TABLE, {**opened, "changed_at": write.at})
            add_members(connection, write.table, [plan.host, *plan.invited])
            if write.change.entries:
                _append(connection, [write])

        await self._run(work)

    async def append(self, write: Write) -> None:
        await self._run_batched(_append, write)

    async def delete_upload(self, id: str, player: Player) -> bool:
        own_upload = (
            select(tables.c.id)
            .join(finishes)
            .where(tables.c.id == id, tables.c.host == player.id, finishes.c.ending == "uploaded")
        )

        def work(connection: Connection) -> bool:
            if connection.scalar(own_upload.with_for_update()) is None:
                return False
            for part in (reviews, standings, finishes, members, entries):
                connection.execute(delete(part).where(part.c.table_id == id))
            connection.execute(delete(tables).where(tables.c.id == id))
            return True

        return await self._run(work)

    async def load(self, id: str) -> tuple[Plan, Iterator[tuple[Entry, float]]] | None:
        def work(connection: Connection) -> tuple[str | None, Sequence[Any]]:
            plan = connection.scalar(select(tables.c.plan).where(tables.c.id == id))
            return plan, connection.execute(LOG_AFTER, {"id": id, "seq": 0}).all()

        plan, rows = await self._read(work)
        return None if plan is None else (json.decode(plan, type=Plan), _decoded(rows, 0))

    async def log_after(self, id: str, seq: int) -> Log:
        wanted = {"id": id, "seq": seq}
        rows = await self._run(lambda connection: connection.execute(LOG_AFTER, wanted).all())
        return list(_decoded(rows, seq))

    async def beat(self, now: float) -> Uptime:
        return await self._run(lambda connection: beat(connection, now))

    async def take_due(self, noted: list[Due], now: float, until: float) -> list[Due]:
        def work(connection: Connection) -> list[Due]:
            if noted:
                rows = [{"id": id, "still_at": seq, "due_at": at} for id, seq, at in sorted(noted)]
                connection.execute(PUT_OFF, rows)
            taken = connection.execute(TAKE_DUE, {"now": now, "until": until})
            return [Due(table, seq, until) for table, seq in taken]

        return await self._run(work)

    async def open_for(self, player: Player, most: int | None) -> list[tuple[str, float]]:
        query, wanted = OPEN_FOR.limit(most), {"player": player.id}
        rows = await self._run(lambda connection: connection.execute(query, wanted).all())
        return [(id, changed_at) for id, changed_at in rows]

    async def awaits_friends(self, changed_since: float) -> bool:
        """Whether a recent table waits for people to join, or is being played by several."""
        id = open_tables.c.table_id
        people = select(func.count()).where(members.c.table_id == id).scalar_subquery()
        shared = (open_tables.c.status == "waiting") | (people > 1)
        query = select(id).where(open_tables.c.changed_at > changed_since, shared).limit(1)
        return await self._run(lambda connection: connection.scalar(query)) is not None


def _decoded(rows: Sequence[Any], after: int) -> Iterator[tuple[Entry, float]]:
    for expected, (seq, body, at) in enumerate(rows, after + 1):
        if seq != expected:
            raise ValueError(f"entry {expected} is missing")
        yield ENTRY.decode(body), at


def _append(connection: Connection, writes: list[Write]) -> None:
    # Every node locks rows in the same order, so that none waits for one that waits for it.
    writes = sorted(writes, key=attrgetter("table"))
    rows = [
        (each.table, seq, ENCODE(entry).decode(), each.at)
        for each in writes
        for seq, entry in enumerate(each.change.entries, each.seq + 1)
    ]
    try:
        _execute_many(connection, ADD_ENTRY, rows)
    except IntegrityError:
        raise AlreadyWritten from None
    summaries = [(w.change.status, w.reaches, w.at, w.due_at, w.table) for w in writes]
    _execute_many(connection, MOVE_ON, summaries)
    for write in writes:
        id, change = write.table, write.change
        note_members(connection, write)
        if change.status == "over":
            connection.execute(CLOSE, {"id": id})
        if change.finish is not None:
            record_finish(connection, id, change.finish, write.at)
    if connection.dialect.name == "postgresql":
        notify(connection, None, [Written(write.table, write.reaches) for write in writes])


def _execute_many(connection: Connection, statement: str, rows: Sequence[tuple[Any, ...]]) -> None:
    mark = "?" if connection.dialect.paramstyle == "qmark" else "%s"
    connection.exec_driver_sql(statement.replace("?", mark), list(rows))
