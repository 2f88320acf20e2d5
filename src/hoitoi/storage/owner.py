"""The server's owner: the player who last opened a one-time link from the host's terminal."""

import secrets
import time

from sqlalchemy import Connection, delete

from hoitoi.storage.players import hashed
from hoitoi.storage.preferences import read_setting, write_setting
from hoitoi.storage.schema import settings
from hoitoi.storage.transactions import Transactions
from hoitoi.tables.log.entries import Player

LINK_SECONDS = 7 * 24 * 3600

# Names of settings
OWNER = "owner"
LINK = "owner_link"  # its code's hash
LINK_EXPIRES = "owner_link_expires_at"
ORIGIN = "origin"  # under which the server last started


class Owner:
    def __init__(self, transactions: Transactions) -> None:
        self._run = transactions.run

    async def id(self) -> str | None:
        return await self._run(lambda connection: read_setting(connection, OWNER))

    async def link_at_start(self, origin: str) -> str | None:
        """For a server that starts at `origin`. None once it has an owner."""

        def work(connection: Connection) -> str | None:
            if read_setting(connection, ORIGIN) != origin:
                write_setting(connection, ORIGIN, origin)
            return None if read_setting(connection, OWNER) else _new_link(connection, origin)

        return await self._run(work)

    async def make_link(self, usual_origin: str) -> str:
        """It replaces any earlier one. `usual_origin` is for a server that has never started."""
        return await self._run(
            lambda connection: _new_link(
                connection, read_setting(connection, ORIGIN) or usual_origin
            )
        )

    async def follow_link(self, code: str, player: Player) -> bool:
        def work(connection: Connection) -> bool:
            if float(read_setting(connection, LINK_EXPIRES) or 0) < time.time():
                return False
            use = delete(settings).filter_by(name=LINK, value=hashed(code))
            if not connection.execute(use).rowcount:
                return False
            write_setting(connection, LINK_EXPIRES, "0")  # or a restore would bring the link back
            write_setting(connection, OWNER, player.id)
            return True

        return await self._run(work)


def pass_on(connection: Connection, owner: str | None, heir: str) -> None:
    """Does nothing unless `owner` is the owner."""
    if owner is not None and read_setting(connection, OWNER) == owner:
        write_setting(connection, OWNER, heir)


def _new_link(connection: Connection, origin: str) -> str:
    """The code follows a `#`, so that it reaches no proxy's log."""
    code = secrets.token_urlsafe(18)
    write_setting(connection, LINK, hashed(code))
    write_setting(connection, LINK_EXPIRES, str(time.time() + LINK_SECONDS))
    return f"{origin}/owner#{code}"
