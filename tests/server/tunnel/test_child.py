"""The child ends with its parent on every system, Windows too."""

import subprocess
import sys

import pytest

from tests.running_server import eventually
from tests.server.tunnel.abroad import is_listening

# As a package manager's shim does, the child leaves the work to a child of its own.
LISTENER = """
import socket, time
listener = socket.create_server(("127.0.0.1", 0))
print(listener.getsockname()[1], flush=True)
listener.settimeout(200)
while True:
    listener.accept()[0].close()
"""
SHIM = "import subprocess, sys; subprocess.run(sys.argv[1:], stdout=sys.stdout)"
PARENT = """
import asyncio, os, sys
from hoitoi.server.tunnel.child import running

async def main():
    with running(sys.argv[1:], os.environ) as lines:
        print(await anext(lines), flush=True)
        input()
    input()

asyncio.run(main())
"""


@pytest.mark.parametrize("is_killed", [True, False])
def test_nothing_that_the_child_started_is_left(is_killed):
    command = [part for code in (PARENT, SHIM, LISTENER) for part in (sys.executable, "-c", code)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
    ) as parent:
        try:
            port = int(parent.stdout.readline())
            assert is_listening(port)
            parent.kill() if is_killed else parent.stdin.write(b"\n")
            eventually(lambda: not is_listening(port))
            assert is_killed or parent.poll() is None
        finally:
            parent.kill()
