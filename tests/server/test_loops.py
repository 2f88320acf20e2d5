"""Without uvloop, as on Windows."""

import asyncio
import socket
import struct
import sys
from types import SimpleNamespace

from hoitoi.server import resources
from hoitoi.server.listening import bind
from tests.night import seat_people
from tests.running_server import Server

# `hoitoi` with no uvloop, whose first accept fails as when a phone leaves the Wi-Fi just then.
UNLUCKY = """
import socket, sys
from hoitoi.cli import main

def fail_once(listener):
    socket.socket.accept = accept
    raise ConnectionAbortedError

accept, socket.socket.accept = socket.socket.accept, fail_once
sys.modules["uvloop"] = None
main()
"""


def test_windows_gets_the_selector_loop_and_no_more_sockets_than_it_can_watch(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    monkeypatch.setattr(asyncio.events, "new_event_loop", None)  # there, the proactor
    monkeypatch.setattr(resources, "sys", SimpleNamespace(platform="win32"))
    with asyncio.Runner(loop_factory=resources.new_event_loop) as runner:
        assert isinstance(runner.get_loop(), asyncio.SelectorEventLoop)
    assert resources.most_connections(20_000) < 512


def test_small_answers_are_not_held_back():
    async def test():
        accepted = asyncio.Queue()
        serving = asyncio.start_server(
            lambda _, writer: accepted.put_nowait(writer), sock=bind("127.0.0.1", 0)
        )
        async with await serving as server:
            with socket.create_connection(server.sockets[0].getsockname()):
                writer = await accepted.get()
                connection = writer.get_extra_info("socket")
                no_delay = connection.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
                writer.close()
        return no_delay

    with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
        assert runner.run(test())


def test_a_failed_accept_and_a_dropped_client_cost_nothing_and_log_nothing(tmp_path):
    with Server(tmp_path, command=[sys.executable, "-c", UNLUCKY]) as server:
        id, ada, ming = seat_people(server)
        with socket.create_connection(("127.0.0.1", server.port)) as dropped:
            dropped.sendall(b"GET /api/health HTTP/1.1\r\n")
            dropped.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        for admits in ("anyone", "nobody"):
            assert ada.post("/app/network", admits=admits).status_code == 204
        with ming.listen(id) as his:
            his.read_until(seq=ada.move(id, ada.look(id)).json()["seq"])
        assert "ERROR" not in server.printed()
