"""The `Relay` between nodes: PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from threading import Event, Thread
from typing import Any

from msgspec import DecodeError, json
from sqlalchemy import Connection, Engine, text

from hoitoi.storage.engines import cause_of
from hoitoi.storage.transactions import Transactions
from hoitoi.tables.live.relay import SILENT_SECONDS, Bulletin, Listener, News

log = logging.getLogger(__name__)

CHANNEL = "hoitoi"
NOTIFY = text(f"SELECT pg_notify('{CHANNEL}', :payload)")
LARGEST_PAYLOAD = 7900  # PostgreSQL takes less than 8000 bytes
BULLETIN = json.Decoder(Bulletin)
PAUSE_SECONDS = 0.25


def notify(connection: Connection, node: str | None, news: Sequence[News]) -> None:
    """Every node hears it if and when the transaction commits."""
    payload = json.encode(Bulletin(node, list(news)))
    if len(payload) <= LARGEST_PAYLOAD or not (half := len(news) // 2):
        connection.execute(NOTIFY, {"payload": payload.decode()})
    else:
        notify(connection, node, news[:half])
        notify(connection, node, news[half:])


class Notifications:
    def __init__(self, engine: Engine, transactions: Transactions) -> None:
        self._engine = engine
        self._run = transactions.run

    async def send(self, bulletin: Bulletin) -> None:
        await self._run(lambda connection: notify(connection, bulletin.node, bulletin.news))

    async def listen(self, listener: Listener) -> None:
        loop, stopped = asyncio.get_running_loop(), Event()

        def on_the_loop(call: Callable[..., None], *arguments: object) -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(call, *arguments)

        def keep_listening() -> None:
            while not stopped.is_set():
                try:
                    with closing(self._connect()) as connection:
                        connection.execute(f"LISTEN {CHANNEL}")
                        on_the_loop(listener.tuned_in)
                        _hear(connection, lambda each: on_the_loop(listener.hear, each), stopped)
                except Exception as error:  # the scheduler reports an outage, once
                    log.debug("Not listening to the other nodes: %s", cause_of(error))
                    stopped.wait(PAUSE_SECONDS)

        # A thread, since psycopg's own asyncio does not run on the event loop that Windows has.
        Thread(target=keep_listening, name="listener", daemon=True).start()
        try:
            await loop.create_future()
        finally:
            stopped.set()

    def _connect(self) -> Any:
        arguments, keywords = self._engine.dialect.create_connect_args(self._engine.url)
        return self._engine.dialect.connect(*arguments, **keywords, autocommit=True)


def _hear(connection: Any, pass_on: Callable[[Bulletin], None], stopped: Event) -> None:
    """Returns after a silence. A node hears its own heartbeat, so the line must then be dead."""
    heard_at = time.monotonic()
    while not stopped.is_set() and time.monotonic() < heard_at + SILENT_SECONDS:
        for notification in connection.notifies(timeout=PAUSE_SECONDS):
            heard_at = time.monotonic()
            with suppress(DecodeError):  # from another version
                pass_on(BULLETIN.decode(notification.payload))
