"""Every query."""

import hashlib
import secrets
import time
from pathlib import Path

from msgspec import json
from sqlalchemy import Connection, Select, delete, func, insert, select, update
from sqlalchemy.exc import IntegrityError

from hoitoi.storage.opening import open_database
from hoitoi.storage.schema import entries, members, players, settings, tables
from hoitoi.storage.transactions import Transactions
from hoitoi.tables.entries import Entry, Plan, Player, Seated, Status
from hoitoi.tables.store import AlreadyWritten

ENTRY = json.Decoder(Entry)


class Database:
    def __init__(self, path: Path) -> None:
        transactions = Transactions(open_database(path))
        self._run = transactions.run
        self.close = transactions.close

    async def add_player(self, name: str) -> tuple[Player, str]:
        """The player and their token, of which only a hash is kept."""
        player, token = Player(secrets.token_hex(12), name), secrets.token_urlsafe(32)
        row = {"id": player.id, "name": name, "token_hash": _hash(token), "created_at": time.time()}
        await self._run(lambda connection: connection.execute(insert(players), row))
        return player, token

    async def find_player(self, token: str) -> Player | None:
        query = select(players.c.id, players.c.name).where(players.c.token_hash == _hash(token))
        row = await self._run(lambda connection: connection.execute(query).first())
        return row and Player(*row)

    async def rename_player(self, player: Player, name: str) -> None:
        change = update(players).where(players.c.id == player.id).values(name=name)
        await self._run(lambda connection: connection.execute(change))

    async def add_table(self, id: str, plan: Plan, added: list[Entry], status: Status) -> None:
        def work(connection: Connection) -> None:
            now = time.time()
            row = {"id": id, "plan": json.encode(plan).decode(), "status": status}
            connection.execute(insert(tables), {**row, "created_at": now, "changed_at": now})
            _add_member(connection, id, plan.host)
            if added:
                _append(connection, id, 0, added, status)

        await self._run(work)

    async def append(self, id: str, seq: int, added: list[Entry], status: Status) -> None:
        await self._run(lambda connection: _append(connection, id, seq, added, status))

    async def load_table(self, id: str) -> tuple[Plan, list[Entry]] | None:
        def work(connection: Connection) -> tuple[str | None, list[str]]:
            bodies = select(entries.c.body).where(entries.c.table_id == id).order_by(entries.c.seq)
            plan = connection.scalar(select(tables.c.plan).where(tables.c.id == id))
            return plan, list(connection.scalars(bodies))

        plan, bodies = await self._run(work)
        if plan is None:
            return None
        return json.decode(plan, type=Plan), [ENTRY.decode(body) for body in bodies]

    async def tables_of(self, player: Player, most: int) -> list[tuple[str, float]]:
        """Ids and the times of their last change: unfinished tables first, then the latest."""
        query: Select[str, float] = (
            select(tables.c.id, tables.c.changed_at)
            .join(members)
            .where(members.c.player_id == player.id)
            .order_by(tables.c.status == "over", tables.c.changed_at.desc())
            .limit(most)
        )
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [(id, changed_at) for id, changed_at in rows]

    async def awaits_friends(self, changed_since: float) -> bool:
        """Whether a recent table waits for people to join, or is being played by several."""
        people = select(func.count()).where(members.c.table_id == tables.c.id).scalar_subquery()
        shared = (tables.c.status == "waiting") | ((tables.c.status == "playing") & (people > 1))
        query = select(tables.c.id).where(tables.c.changed_at > changed_since, shared).limit(1)
        return await self._run(lambda connection: connection.scalar(query)) is not None

    async def setting(self, name: str) -> str | None:
        query = select(settings.c.value).where(settings.c.name == name)
        value: str | None = await self._run(lambda connection: connection.scalar(query))
        return value

    async def set_setting(self, name: str, value: str | None) -> None:
        def work(connection: Connection) -> None:
            connection.execute(delete(settings).where(settings.c.name == name))
            if value is not None:
                connection.execute(insert(settings), {"name": name, "value": value})

        await self._run(work)


def _hash(token: str) -> str:
    # A token is 256 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(token.encode()).hexdigest()


def _append(connection: Connection, id: str, seq: int, added: list[Entry], status: Status) -> None:
    now = time.time()
    rows = [
        {"table_id": id, "seq": number, "body": json.encode(entry).decode(), "created_at": now}
        for number, entry in enumerate(added, seq + 1)
    ]
    try:
        connection.execute(insert(entries), rows)
    except IntegrityError:
        raise AlreadyWritten from None
    connection.execute(
        update(tables).where(tables.c.id == id).values(status=status, changed_at=now)
    )
    for entry in added:
        if isinstance(entry, Seated):
            _add_member(connection, id, entry.player.id)


def _add_member(connection: Connection, table_id: str, player_id: str) -> None:
    row = {"table_id": table_id, "player_id": player_id}
    if connection.execute(select(members).filter_by(**row)).first() is None:
        connection.execute(insert(members), row)
