"""Becoming a player again without a key: the request, the owner's answer, and its reversal."""

import secrets
import time
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, insert, select, update

from hoitoi.storage.devices import locked, reversible_by
from hoitoi.storage.owner import pass_on
from hoitoi.storage.players import IS_OFFERED, Players, hashed, new_token
from hoitoi.storage.schema import links, members, player_keys, players, recoveries, tables, tokens
from hoitoi.storage.schema import recovery_requests as requests
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_or_replace
from hoitoi.tables.log.entries import Player

REQUEST_SECONDS = 24 * 3600
MOST_REQUESTS = 20  # the oldest makes way, so that nobody can fill the list for good
OF_RECOVERED_PLAYERS = select(tokens).where(
    IS_OFFERED, tokens.c.player_id.in_(select(recoveries.c.player_id))
)


class Request(NamedTuple):
    id: str
    name: str
    number: str  # both screens show it, so that the owner can tell whose request this is
    asked_at: float


class Candidate(NamedTuple):
    id: str
    name: str
    games: int
    last_played: float


class Recoveries:
    def __init__(
        self, transactions: Transactions, long_reads: Transactions, players: Players
    ) -> None:
        self._run = transactions.run
        self._read = long_reads.run
        self._players = players

    async def ask(self, name: str, asker: Player | None) -> tuple[Request, str]:
        """The request, and a token that is good once the owner approves."""
        number, token = f"{secrets.randbelow(10_000):04}", new_token()
        request = Request(secrets.token_hex(8), name, number, time.time())
        row = {**request._asdict(), "hash": hashed(token), "asker": asker and asker.id}
        latest = select(requests.c.id).order_by(requests.c.asked_at.desc()).limit(MOST_REQUESTS)

        def work(connection: Connection) -> None:
            connection.execute(insert(requests), row)
            connection.execute(delete(requests).where(requests.c.id.not_in(latest) | ~_is_fresh()))

        await self._run(work)
        return request, token

    async def waiting(self) -> list[Request]:
        """The earliest first."""
        columns = (requests.c[name] for name in Request._fields)
        query = select(*columns).where(_is_fresh()).order_by(requests.c.asked_at)
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [Request(*row) for row in rows]

    async def is_waiting(self, token: str) -> bool:
        query = select(requests.c.id).where(requests.c.hash == hashed(token), _is_fresh())
        return await self._run(lambda connection: connection.scalar(query)) is not None

    async def withdraw(self, token: str) -> None:
        gone = delete(requests).where(requests.c.hash == hashed(token))
        await self._run(lambda connection: connection.execute(gone))

    async def refuse(self, id: str) -> None:
        await self._run(lambda connection: connection.execute(delete(requests).filter_by(id=id)))

    async def candidates(self, name: str, most: int) -> list[Candidate]:
        """Players whose name holds `name`: those of that very name first, and then the latest."""
        games = func.count(members.c.table_id).filter(members.c.played)
        last = func.max(tables.c.created_at)
        query = (
            select(players.c.id, players.c.name, games, last)
            .join(members, members.c.player_id == players.c.id)
            .join(tables, tables.c.id == members.c.table_id)
            .where(players.c.name.icontains(name, autoescape=True))
            .group_by(players.c.id, players.c.name)
            .order_by(func.lower(players.c.name) != func.lower(name), last.desc(), players.c.id)
            .limit(most)
        )
        rows = await self._read(lambda connection: connection.execute(query).all())
        return [Candidate(*row) for row in rows]

    async def approve(self, id: str, player_id: str) -> bool:
        """False if there is no such request, or no such player."""
        holder = select(players.c.id).filter_by(id=player_id).with_for_update(key_share=True)
        take = delete(requests).where(requests.c.id == id, _is_fresh()).returning(requests)
        latest = select(func.max(tokens.c.generation)).where(tokens.c.player_id == player_id)

        def work(connection: Connection) -> bool:
            request = connection.scalar(holder) and connection.execute(take).first()
            if not request:
                return False
            row = {"player_id": player_id, "generation": (connection.scalar(latest) or 0) + 1}
            connection.execute(insert(tokens), {**row, "hash": request.hash})
            recovery = {**row, "approved_at": time.time()}
            connection.execute(insert_or_replace(connection, recoveries), recovery)
            if not connection.scalar(select(members).filter_by(player_id=request.asker).limit(1)):
                # An owner who lost their browser opens a new link as nobody, and then asks.
                pass_on(connection, request.asker, player_id)
            return True

        return await self._run(work)

    async def reversible(self, offered: list[str]) -> tuple[str, float] | None:
        """The first of the tokens that may reverse a recovery, and when that was approved."""
        by_hash = {hashed(token): token for token in offered}

        def work(connection: Connection) -> tuple[str, float] | None:
            found = connection.execute(OF_RECOVERED_PLAYERS, {"hashes": [*by_hash]})
            devices = {row.hash: row for row in found}
            for digest, token in by_hash.items():
                if digest in devices and (recovery := reversible_by(connection, devices[digest])):
                    return token, recovery.approved_at
            return None

        return await self._run(work)

    async def accept(self, token: str) -> None:
        """The older device says that the recovery was its player's own."""

        def work(connection: Connection) -> None:
            device = locked(connection, tokens, token)
            if device and (recovery := reversible_by(connection, device)):
                this = {"player_id": device.player_id, "generation": recovery.generation}
                connection.execute(delete(recoveries).filter_by(**this))

        await self._run(work)

    async def reverse(self, token: str) -> str | None:
        """Undoes all that came of a recovery, and of any later one. Returns the player's id."""

        def work(connection: Connection) -> str | None:
            device = locked(connection, tokens, token)
            if device is None or (recovery := reversible_by(connection, device)) is None:
                return None
            own, since = {"player_id": device.player_id}, recovery.generation
            for table in (tokens, player_keys, links, recoveries):
                connection.execute(
                    delete(table).filter_by(**own).where(table.c.generation >= since)
                )
            for table in (tokens, player_keys):
                ousted = update(table).filter_by(**own).where(table.c.signed_out_by >= since)
                connection.execute(ousted.values(signed_out_by=None))
            return str(device.player_id)

        player_id = await self._run(work)
        self._players.recheck_token()
        return player_id


def _is_fresh() -> ColumnElement[bool]:
    return requests.c.asked_at > time.time() - REQUEST_SECONDS
