"""The servers under measurement, each a process of its own on loopback."""

import os
import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path

import psutil  # type: ignore[import-untyped]

PEER = Path(__file__).parent / "boardgame.io"


class Server:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        for line in process.stdout or ():
            if found := re.search(r"http://\S+:(\d+)", line):
                self.port = int(found[1])
                self._process = psutil.Process(process.pid)
                return
        sys.exit(f"{process.args!r} did not start.")

    def cpu_seconds(self) -> float:
        return cpu_seconds(self._process.pid)

    def longest_garbage_seconds(self) -> float:
        with closing(HTTPConnection("127.0.0.1", self.port)) as http:
            http.request("GET", "/metrics")
            lines = http.getresponse().read().decode().splitlines()
        return next(float(line.split()[1]) for line in lines if line.startswith("hoitoi_longest"))

    def megabytes(self) -> float:
        """Resident, with its worker processes."""
        return float(sum(each.memory_info().rss for each in _family(self._process.pid))) / 1e6


def cpu_seconds(pid: int) -> float:
    """User and system time, of every thread and child."""
    total = 0.0
    for process in _family(pid):
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def _family(pid: int) -> list[psutil.Process]:
    process = psutil.Process(pid)
    return [process, *process.children(recursive=True)]


@contextmanager
def _running(command: list[str], **environment: str) -> Iterator[Server]:
    env = {**os.environ, **environment}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            yield Server(process)
        finally:
            process.terminate()
            process.communicate()


@contextmanager
def hoitoi(database: Path | str) -> Iterator[Server]:
    """As anyone runs it, but with no pauses, and with room for a crowd from one address."""
    url = f"sqlite:///{database}" if isinstance(database, Path) else database
    flags = ["--host", "127.0.0.1", "--port", "0", "--pace", "0", "--limit-scale", "1000"]
    with _running([sys.executable, "-m", "hoitoi", "serve", "--database", url, *flags]) as server:
        yield server


@contextmanager
def boardgame_io() -> Iterator[Server]:
    if not (PEER / "node_modules").exists():
        sys.exit(f"boardgame.io is not installed: run npm ci in {PEER}.")
    with _running(["node", str(PEER / "server.js")], NODE_ENV="production") as server:
        yield server
