"""Keeps a tunnel open for as long as the host wants one, and knows its address."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from pathlib import Path
from typing import Literal

from hoitoi.server.tunnel import cloudflared
from hoitoi.server.tunnel.installation import find_program

log = logging.getLogger(__name__)

# While it is "missing" or has "failed", it is tried again.
State = Literal["closed", "missing", "connecting", "open", "failed"]

LOOK_SECONDS = 2  # for the program, while the host installs it
FIRST_WAIT = 1.0  # seconds; it doubles with each failure
LONGEST_WAIT = 120.0
STEADY_SECONDS = 60  # after which a run's end counts as a first failure again
LONGEST_CAUSE = 300


class Tunnel:
    def __init__(
        self, listen: Callable[[], AbstractAsyncContextManager[int]], data_folder: Path | None
    ) -> None:
        """`listen` opens the tunnel's own listener, and gives its port."""
        self.state: State = "closed"
        self.origin: str | None = None
        self.cause: str | None = None  # the program's last words, since it was last open
        self.watchers: list[Callable[[], None]] = []  # told when it is open at a new address
        self._listen = listen
        self._data_folder = data_folder
        self._task: asyncio.Task[None] | None = None
        self._last_open_at: str | None = None

    def open(self) -> None:
        if self._task is None:
            self.state = "connecting" if find_program(self._data_folder) else "missing"
            self._task = asyncio.create_task(self._keep_open())

    async def close(self) -> None:
        if (task := self._task) is not None:
            task.cancel()
            await asyncio.wait([task])
        self._task, self.state, self.cause = None, "closed", None

    def note_connected(self) -> None:
        """The program has said so, or a request has come through."""
        self.state, self.cause = "open", None
        if self.origin != self._last_open_at:
            self._last_open_at = self.origin
            for watcher in self.watchers:
                watcher()

    async def _keep_open(self) -> None:
        wait, clock = FIRST_WAIT, asyncio.get_running_loop().time
        while True:
            while (program := find_program(self._data_folder)) is None:
                self.state = "missing"
                await asyncio.sleep(LOOK_SECONDS)
            began = clock()
            try:
                cause = await self._run(program)
            except OSError as error:
                cause = str(error)
            if self.cause is None:
                log.warning("The tunnel has stopped, and will be tried again: %s", cause)
            self.state, self.cause = "failed", cause[-LONGEST_CAUSE:]
            wait = FIRST_WAIT if clock() - began > STEADY_SECONDS else wait
            await asyncio.sleep(wait)
            wait = min(2 * wait, LONGEST_WAIT)

    async def _run(self, program: str) -> str:
        """Until the program ends or is of no more use. Returns its last line."""
        line = ""
        if self.cause is None:
            self.state = "connecting"
        try:
            async with self._listen() as port:
                with cloudflared.running(program, port) as lines:
                    async for line in lines:
                        if cloudflared.DROPPED.search(line) and self.origin == self._last_open_at:
                            break
                        self._hear(line)
        finally:
            self.origin = None
        return line

    def _hear(self, line: str) -> None:
        if address := cloudflared.ADDRESS.search(line):
            if address[0] != self.origin:
                self.origin, self.state = address[0], "connecting"
        elif self.origin and cloudflared.CONNECTED.search(line):
            self.note_connected()
        elif self.origin and cloudflared.CUT_OFF.search(line):
            self.state = "connecting"
