"""What people have chosen: the server's settings, and each player's saved house rules."""

import json
import secrets

from sqlalchemy import Connection, bindparam, delete, select

from hoitoi.storage.schema import saved_rules, settings
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_if_absent, insert_or_replace
from hoitoi.tables.log.entries import Player
from hoitoi.tables.store import HouseRules

DATABASE_ID = "database_id"
SETTING = select(settings.c.value).where(settings.c.name == bindparam("name"))


class Preferences:
    def __init__(self, transactions: Transactions) -> None:
        self._run = transactions.run
        self._database_id: str | None = None

    async def database_id(self) -> str:
        """Made at its first use, so that a new database takes that of a backup restored into it."""

        def work(connection: Connection) -> str | None:
            if (known := read_setting(connection, DATABASE_ID)) is not None:
                return known
            row = {"name": DATABASE_ID, "value": secrets.token_hex(8)}
            connection.execute(insert_if_absent(connection, settings), row)
            return read_setting(connection, DATABASE_ID)  # another node may have been quicker

        self._database_id = self._database_id or await self._run(work)
        return self._database_id or ""

    async def setting(self, name: str) -> str | None:
        return await self._run(lambda connection: read_setting(connection, name))

    async def set_setting(self, name: str, value: str | None) -> None:
        await self._run(lambda connection: write_setting(connection, name, value))

    async def rules_of(self, player: Player) -> list[HouseRules]:
        query = select(saved_rules).filter_by(player_id=player.id).order_by(saved_rules.c.name)
        rows = await self._run(lambda connection: connection.execute(query).all())
        return [HouseRules(row.game, row.name, row.preset, json.loads(row.options)) for row in rows]

    async def save_rules(self, player: Player, rules: HouseRules) -> None:
        row = {**rules._asdict(), "options": json.dumps(rules.options), "player_id": player.id}
        await self._run(
            lambda connection: connection.execute(insert_or_replace(connection, saved_rules), row)
        )

    async def forget_rules(self, player: Player, game: str, name: str) -> None:
        forget = delete(saved_rules).filter_by(player_id=player.id, game=game, name=name)
        await self._run(lambda connection: connection.execute(forget))


def read_setting(connection: Connection, name: str) -> str | None:
    value: str | None = connection.scalar(SETTING, {"name": name})
    return value


def write_setting(connection: Connection, name: str, value: str | None) -> None:
    if value is None:
        connection.execute(delete(settings).where(settings.c.name == name))
    else:
        connection.execute(insert_or_replace(connection, settings), {"name": name, "value": value})
