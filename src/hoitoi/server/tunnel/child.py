"""A child process that cannot outlive the server, and the lines that it prints."""

import asyncio
import os
import signal
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import contextmanager, suppress
from threading import Thread
from typing import IO

from hoitoi.server.tunnel import keeper


@contextmanager
def running(command: list[str], environment: Mapping[str, str]) -> Iterator[AsyncIterator[str]]:
    """The lines end when the program does. Leaving the block ends the program."""
    # Not asyncio's subprocesses, which the event loop that we use on Windows lacks.
    process = subprocess.Popen(
        [sys.executable, "-P", "-X", "utf8", keeper.__file__, *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        env=environment,
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    assert process.stdin
    assert process.stdout
    try:
        yield _lines_of(process.stdout)
    finally:
        process.stdin.close()
        with suppress(OSError):  # it has ended already
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)
        process.wait()


async def _lines_of(output: IO[bytes]) -> AsyncIterator[str]:
    loop = asyncio.get_running_loop()
    lines: asyncio.Queue[bytes] = asyncio.Queue()

    def read() -> None:
        with output, suppress(RuntimeError):  # the loop has closed
            for line in output:
                loop.call_soon_threadsafe(lines.put_nowait, line)
            loop.call_soon_threadsafe(lines.put_nowait, b"")

    Thread(target=read, daemon=True).start()
    while line := await lines.get():
        yield line.decode(errors="replace").strip()
