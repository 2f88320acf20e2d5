"""The servers' heartbeat. It is kept only while a table has a clock or bots running."""

from msgspec import json
from sqlalchemy import Connection, delete, func, select

from hoitoi.storage.schema import open_tables, settings
from hoitoi.storage.upserts import insert_or_replace
from hoitoi.tables.log.stops import Uptime

NAME = "uptime"
STORED = select(settings.c.value).where(settings.c.name == NAME).with_for_update()
RUNS = open_tables.c.due_at.is_not(None)
ANY_RUNS = select(open_tables.c.table_id).where(RUNS).limit(1)
FIRST_WAIT = select(func.min(open_tables.c.changed_at)).where(RUNS)
FORGET = delete(settings).where(settings.c.name == NAME)


def beat(connection: Connection, now: float) -> Uptime:
    stored = connection.scalar(STORED)
    if connection.scalar(ANY_RUNS) is None:  # so an idle server writes nothing
        if stored:
            connection.execute(FORGET)
        return Uptime(now, [])
    if stored:
        before = json.decode(stored, type=Uptime)
    else:
        before = Uptime(connection.scalar(FIRST_WAIT) or now, [])
    after = before.after_beat(now)
    if after != before or not stored:
        row = {"name": NAME, "value": json.encode(after).decode()}
        connection.execute(insert_or_replace(connection, settings), row)
    return after
