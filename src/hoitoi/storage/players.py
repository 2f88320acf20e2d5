"""Players, and the secrets by which they are known. Only hashes of those are kept."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from hoitoi.storage.schema import links, players, tokens
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_or_replace
from hoitoi.tables.entries import Player

LINK_SECONDS = 24 * 3600
MOST_REMEMBERED = 20_000  # tokens

BY_TOKEN = (
    select(players.c.id, players.c.name).join(tokens).where(tokens.c.hash == bindparam("hash"))
)


class Players:
    def __init__(self, transactions: Transactions, shared: bool) -> None:
        """Where the database is `shared`, another node could rename a player who is remembered."""
        self._run = transactions.run
        self._remembers = not shared
        self._remembered: dict[str, Player] = {}  # by the token's hash

    async def add(self, name: str) -> tuple[Player, str]:
        """The player and their token."""
        player = Player(secrets.token_hex(12), name)

        def work(connection: Connection) -> str:
            row = {"id": player.id, "name": name, "created_at": time.time()}
            connection.execute(insert(players), row)
            return _issue_token(connection, player.id)

        return player, await self._run(work)

    async def find(self, token: str) -> Player | None:
        wanted = {"hash": (hashed := _hash(token))}
        if (player := self._remembered.get(hashed)) is not None:
            return player
        row = await self._run(lambda connection: connection.execute(BY_TOKEN, wanted).first())
        if row is None:
            return None
        if len(self._remembered) >= MOST_REMEMBERED:
            self._remembered.clear()
        if self._remembers:
            self._remembered[hashed] = Player(*row)
        return Player(*row)

    async def rename(self, player: Player, name: str) -> None:
        change = update(players).where(players.c.id == player.id).values(name=name)
        await self._run(lambda connection: connection.execute(change))
        self._remembered.clear()

    async def make_link(self, player: Player) -> str:
        """A code that `follow_link` takes once. It replaces the player's earlier one."""
        code = secrets.token_urlsafe(24)
        row = {
            "player_id": player.id,
            "hash": _hash(code),
            "expires_at": time.time() + LINK_SECONDS,
        }
        await self._run(
            lambda connection: connection.execute(insert_or_replace(connection, links), row)
        )
        return code

    async def follow_link(self, code: str) -> tuple[Player, str] | None:
        """The player, and a token for another device."""

        def work(connection: Connection) -> tuple[Player, str] | None:
            use = delete(links).where(links.c.hash == _hash(code), links.c.expires_at > time.time())
            if (id := connection.scalar(use.returning(links.c.player_id))) is None:
                return None
            name = connection.scalars(select(players.c.name).where(players.c.id == id)).one()
            return Player(id, name), _issue_token(connection, id)

        return await self._run(work)


def _issue_token(connection: Connection, player_id: str) -> str:
    token = secrets.token_urlsafe(32)
    connection.execute(insert(tokens), {"hash": _hash(token), "player_id": player_id})
    return token


def _hash(secret: str) -> str:
    # Each secret is at least 192 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
