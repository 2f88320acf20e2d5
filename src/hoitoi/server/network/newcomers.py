"""The host's leave for new players to join. It holds only where and when it was given."""

import asyncio
import time

from hoitoi.server.network.addresses import lan_addresses

TICK_SECONDS = 1
SLEEP_SECONDS = 10  # without a tick


class NewcomerPermit:
    """It lapses when the computer sleeps or joins a network, for that may be a café's."""

    def __init__(self) -> None:
        self._addresses: set[str] | None = None  # the computer's, when it was given
        self._awake_at = time.time()  # the monotonic clock can stand still during a sleep

    def give(self) -> None:
        self._addresses, self._awake_at = set(lan_addresses()), time.time()

    def withdraw(self) -> None:
        self._addresses = None

    def holds(self) -> bool:
        self._tick()  # after a sleep, a request may be heard before the next one
        if self._addresses is not None and not self._addresses.issuperset(lan_addresses()):
            self.withdraw()
        return self._addresses is not None

    async def watch_for_sleep(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            self._tick()

    def _tick(self) -> None:
        before, self._awake_at = self._awake_at, time.time()
        if self._awake_at - before > SLEEP_SECONDS:
            self.withdraw()
