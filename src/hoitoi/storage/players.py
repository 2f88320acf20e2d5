"""Players, and the tokens by which they are known. Only hashes of those are kept."""

import hashlib
import secrets
import time

from sqlalchemy import Connection, bindparam, insert, select, update

from hoitoi.storage.schema import players, tokens
from hoitoi.storage.transactions import Transactions
from hoitoi.tables.log.entries import Player

MOST_REMEMBERED = 20_000  # tokens

SIGNED_IN = tokens.c.signed_out_by.is_(None)
BY_TOKEN = (
    select(players.c.id, players.c.name)
    .join(tokens)
    .where(tokens.c.hash == bindparam("hash"), SIGNED_IN)
)
IS_OFFERED = tokens.c.hash.in_(bindparam("hashes", expanding=True))
ACCEPTED = select(tokens.c.hash).where(IS_OFFERED, SIGNED_IN)


class Players:
    def __init__(self, transactions: Transactions, shared: bool) -> None:
        """Where the database is `shared`, another node could rename a player who is remembered."""
        self._run = transactions.run
        self._remembers = not shared
        self._remembered: dict[str, Player] = {}  # by the token's hash

    async def add(self, name: str) -> tuple[Player, str]:
        """The player and their token."""
        return await self._run(lambda connection: add_player(connection, name))

    async def find(self, token: str) -> Player | None:
        wanted = {"hash": (digest := hashed(token))}
        if (player := self._remembered.get(digest)) is not None:
            return player
        row = await self._run(lambda connection: connection.execute(BY_TOKEN, wanted).first())
        if row is None:
            return None
        if len(self._remembered) >= MOST_REMEMBERED:
            self._remembered.clear()
        if self._remembers:
            self._remembered[digest] = Player(*row)
        return Player(*row)

    async def accepted(self, offered: list[str]) -> set[str]:
        """Those of the tokens that are good here."""
        by_hash = {hashed(token): token for token in offered}
        wanted = {"hashes": [*by_hash]}
        found = await self._run(lambda connection: connection.scalars(ACCEPTED, wanted).all())
        return {by_hash[each] for each in found}

    async def rename(self, player: Player, name: str) -> None:
        change = update(players).where(players.c.id == player.id).values(name=name)
        await self._run(lambda connection: connection.execute(change))
        self.recheck_token()

    def recheck_token(self) -> None:
        """After a change to names or tokens."""
        self._remembered.clear()


def add_player(
    connection: Connection, name: str, invitation: str | None = None
) -> tuple[Player, str]:
    player = Player(secrets.token_hex(12), name)
    row = {"id": player.id, "name": name, "created_at": time.time(), "invitation": invitation}
    connection.execute(insert(players), row)
    return player, issue_token(connection, player.id)


def new_token() -> str:
    return secrets.token_urlsafe(32)


def issue_token(connection: Connection, player_id: str, **lineage: int | None) -> str:
    token = new_token()
    connection.execute(insert(tokens), {"hash": hashed(token), "player_id": player_id, **lineage})
    return token


def hashed(secret: str) -> str:
    # Each secret is at least 120 random bits, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
