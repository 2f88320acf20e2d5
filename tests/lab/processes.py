"""Commands that a test leaves running while it does something to them."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

ROOT = Path(__file__).parents[2]
ENV = {"PYTHONPATH": str(ROOT)}  # for tests.lab.bots


@contextmanager
def started(module, *arguments, output=subprocess.PIPE, **env):
    with subprocess.Popen(
        [sys.executable, "-m", module, *map(str, arguments)],
        env={**os.environ, **ENV, **{name: str(value) for name, value in env.items()}},
        stdout=output,
        stderr=output,
        encoding="utf-8",
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def eventually(condition):
    deadline = time.monotonic() + 200
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found
