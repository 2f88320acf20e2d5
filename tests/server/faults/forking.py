"""Servers that start in a fraction of the time, forked from a process that has done the imports.

Each is still a process of its own, which runs `hoitoi serve` from its first line.
"""

import json
import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil

from tests.running_server import Server


class Forked(psutil.Process):
    def poll(self):
        return None if self.is_running() else -1

    def kill(self):
        with suppress(psutil.NoSuchProcess):  # as `Popen.kill`, it may be called twice
            super().kill()


@contextmanager
def quick_servers():
    """Gives a kind of `Server`."""
    if not hasattr(os, "fork"):
        yield Server
        return

    class ForkedServer(Server):
        def launch(self, arguments):
            asked = [arguments[arguments.index("serve") :], str(self.output)]
            print(json.dumps(asked), file=parent.stdin, flush=True)
            return Forked(int(parent.stdout.readline()))

    command = [sys.executable, "-c", Path(__file__).with_name("forker.py").read_text("utf-8")]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, encoding="utf-8") as parent:
        yield ForkedServer
