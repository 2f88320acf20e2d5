"""What people have chosen: the server's settings, and each player's saved house rules."""

import json
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, select

from hoitoi.storage.schema import saved_rules, settings
from hoitoi.storage.transactions import Transactions
from hoitoi.storage.upserts import insert_or_replace
from hoitoi.tables.entries import Player


class HouseRules(NamedTuple):
    game: str
    name: str
    preset: str
    options: dict[str, Any]


class Preferences:
    def __init__(self, transactions: Transactions) -> None:
        self._run = transactions.run

    async def setting(self, name: str) -> str | None:
        query = select(settings.c.value).where(settings.c.name == name)
        value: str | None = await self._run(lambda connection: connection.scalar(query))
        return value

    async def set_setting(self, name: str, value: str | None) -> None:
        def work(connection: Connection) -> None:
            if value is None:
                connection.execute(delete(settings).where(settings.c.name == name))
            else:
                connection.execute(
                    insert_or_replace(connection, settings), {"name": name, "value": value}
                )

        await self._run(work)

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
