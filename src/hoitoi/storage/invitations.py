"""The key that admits new players through the tunnel, and those whom it has admitted."""

import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import Connection, Select, delete, select, update

from hoitoi.storage.owner import OWNER
from hoitoi.storage.players import Players, add_player, hashed
from hoitoi.storage.preferences import read_setting, write_setting
from hoitoi.storage.schema import links, player_keys, players, recoveries, recovery_requests, tokens
from hoitoi.storage.transactions import Transactions
from hoitoi.tables.log.entries import Player

KEY = "invitation_key"  # a setting. It is kept as it is, since every invitation shows it.
KEY_BYTES = 16


class Invited(NamedTuple):
    id: str
    name: str
    joined_at: float
    by_this_key: bool


class Invitations:
    def __init__(self, transactions: Transactions, players: Players) -> None:
        self._run = transactions.run
        self._players = players

    async def key(self) -> str:
        return await self._run(lambda connection: read_setting(connection, KEY) or _new(connection))

    async def admit(self, key: str, name: str) -> tuple[Player, str] | None:
        """A new player and their token, if that is the key."""

        def work(connection: Connection) -> tuple[Player, str] | None:
            true = read_setting(connection, KEY)
            if true is None or hashed(key) != hashed(true):  # hashes, whose timing tells nothing
                return None
            return add_player(connection, name, invitation=hashed(true))

        return await self._run(work)

    async def revoke(self) -> list[Invited]:
        """Replaces the key. Returns all whom it or an earlier one admitted, the latest first."""

        def work(connection: Connection) -> list[Invited]:
            old = hashed(read_setting(connection, KEY) or "")
            _new(connection)
            query = _removable(connection).order_by(players.c.created_at.desc())
            return [
                Invited(row.id, row.name, row.created_at, row.invitation == old)
                for row in connection.execute(query)
            ]

        return await self._run(work)

    async def remove(self, ids: Iterable[str]) -> list[Player]:
        """Voids every way in of those who were invited. Their past games stay."""
        wanted = set(ids)

        def work(connection: Connection) -> list[Player]:
            rows = connection.execute(_removable(connection)).all()
            removed = [Player(row.id, row.name) for row in rows if row.id in wanted]
            for id in (player.id for player in removed):
                for table in (tokens, player_keys, links, recoveries):
                    connection.execute(delete(table).filter_by(player_id=id))
                connection.execute(delete(recovery_requests).filter_by(asker=id))
                connection.execute(update(players).filter_by(id=id).values(invitation=None))
            return removed

        removed = await self._run(work)
        self._players.recheck_token()
        return removed


def _new(connection: Connection) -> str:
    key = secrets.token_hex(KEY_BYTES)  # chat apps cut a closing - or _ off a link
    write_setting(connection, KEY, key)
    return key


def _removable(connection: Connection) -> Select[Any]:
    owner = read_setting(connection, OWNER) or ""
    return select(players).where(players.c.invitation.is_not(None), players.c.id != owner)
