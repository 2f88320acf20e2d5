"""How a player gets onto another device, by a link or a key, and signs devices out.

Every token, key and link has a generation. A recovery begins a new one, and whatever a device makes
is of its own. A recovered device may be an impostor's, so it cannot be rid of the earlier
generations: it signs them out, and they keep the power to reverse the recovery (recoveries.py).
"""

import secrets
import time
from typing import Any

from sqlalchemy import Connection, Row, Table, bindparam, delete, insert, select, update

from hoitoi.storage.players import Players, hashed, issue_token
from hoitoi.storage.schema import (
    links,
    player_keys,
    players,
    push_subscriptions,
    recoveries,
    tokens,
)
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_or_replace

LINK_SECONDS = 24 * 3600
REVERSAL_SECONDS = 30 * 24 * 3600  # for a device that the recovered one has signed out

KEY_OF = (
    select(player_keys.c.hash)
    .join(tokens, tokens.c.player_id == player_keys.c.player_id)
    .where(tokens.c.hash == bindparam("hash"), player_keys.c.generation >= tokens.c.generation)
    .limit(1)
)

Secret = Row[Any]  # of `tokens` or `player_keys`


class Devices:
    def __init__(self, transactions: Transactions, players: Players) -> None:
        self._run = transactions.run
        self._players = players

    async def make_link(self, token: str) -> str | None:
        """A code that `follow_link` takes once. It replaces the player's earlier one."""
        code = secrets.token_urlsafe(24)

        def work(connection: Connection) -> str | None:
            if (device := signed_in(connection, token)) is None:
                return None
            row = {**_made_by(device, code), "expires_at": time.time() + LINK_SECONDS}
            connection.execute(insert_or_replace(connection, links), row)
            return code

        return await self._run(work)

    async def follow_link(self, code: str) -> str | None:
        """A token for another device."""

        def work(connection: Connection) -> str | None:
            if (link := locked(connection, links, code)) is None or link.expires_at < time.time():
                return None
            connection.execute(delete(links).where(links.c.hash == link.hash))
            return issue_token(connection, link.player_id, generation=link.generation)

        return await self._run(work)

    async def has_key(self, token: str) -> bool:
        """A key from before the device's recovery was lost, and does not count."""
        wanted = {"hash": hashed(token)}
        return await self._run(lambda connection: connection.scalar(KEY_OF, wanted)) is not None

    async def set_key(self, token: str, key: str, sign_out_others: bool) -> bool:
        """False if the token is no longer good."""

        def work(connection: Connection) -> bool:
            if (device := signed_in(connection, token)) is None:
                return False
            if sign_out_others:
                _sign_out_others(connection, device)
            connection.execute(insert(player_keys), _made_by(device, key))
            return True

        done = await self._run(work)
        self._players.recheck_token()
        return done

    async def use_key(self, key: str) -> str | None:
        """A token. That of a key which is signed out can only reverse the recovery."""

        def work(connection: Connection) -> str | None:
            if (found := locked(connection, player_keys, key)) is None:
                return None
            if found.signed_out_by is not None and reversible_by(connection, found) is None:
                return None
            lineage = {"generation": found.generation, "signed_out_by": found.signed_out_by}
            return issue_token(connection, found.player_id, **lineage)

        return await self._run(work)


def locked(connection: Connection, table: Table, secret: str) -> Secret | None:
    """The secret's row. Other nodes leave its player's secrets alone until the commit."""
    is_it = table.c.hash == hashed(secret)
    holder = select(players.c.id).where(players.c.id.in_(select(table.c.player_id).where(is_it)))
    connection.execute(holder.with_for_update(key_share=True))
    return connection.execute(select(table).where(is_it)).first()


def signed_in(connection: Connection, token: str) -> Secret | None:
    device = locked(connection, tokens, token)
    return device if device is not None and device.signed_out_by is None else None


def reversible_by(connection: Connection, secret: Secret) -> Row[Any] | None:
    """The earliest recovery that the holder of a token or key may still reverse."""
    query = select(recoveries).where(
        recoveries.c.player_id == secret.player_id, recoveries.c.generation > secret.generation
    )
    if secret.signed_out_by is not None:
        query = query.where(
            recoveries.c.generation <= secret.signed_out_by,
            recoveries.c.approved_at > time.time() - REVERSAL_SECONDS,
        )
    return connection.execute(query.order_by(recoveries.c.generation).limit(1)).first()


def _made_by(device: Secret, secret: str) -> dict[str, Any]:
    return {"hash": hashed(secret), "player_id": device.player_id, "generation": device.generation}


def _sign_out_others(connection: Connection, device: Secret) -> None:
    own, generation = {"player_id": device.player_id}, device.generation
    for table in (tokens, player_keys):
        not_older = (table.c.generation >= generation) & (table.c.hash != device.hash)
        connection.execute(delete(table).filter_by(**own).where(not_older))
        older = (table.c.generation < generation) & table.c.signed_out_by.is_(None)
        connection.execute(
            update(table).filter_by(**own).where(older).values(signed_out_by=generation)
        )
    connection.execute(delete(links).filter_by(**own))
    others = select(tokens.c.hash).filter_by(**own).where(tokens.c.hash != device.hash)
    connection.execute(delete(push_subscriptions).where(push_subscriptions.c.device.in_(others)))
    connection.execute(
        delete(recoveries).filter_by(**own).where(recoveries.c.generation > generation)
    )
