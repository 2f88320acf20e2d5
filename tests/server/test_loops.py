"""What the event loop and uvicorn are relied on for, also without uvloop, as on Windows."""

import asyncio
import socket
import struct
import sys
from contextlib import suppress
from types import SimpleNamespace

from websockets.client import ClientProtocol
from websockets.uri import parse_uri

from hoitoi.server.network.connections import Connection, Connections
from hoitoi.server.network.listening import bind
from hoitoi.server.runtime import resources
from tests.night import seat_people
from tests.running_server import Server

# `hoitoi` with no uvloop, whose first accept fails as when a phone leaves the Wi-Fi just then.
UNLUCKY = """
import socket, sys
from hoitoi.cli import main

def fail_once(listener):
    if listener.getblocking():  # Windows' own socketpair()
        return accept(listener)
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
        everyone = Connections(10)
        serving = asyncio.get_running_loop().create_server(
            lambda: Connection(everyone, lambda _: asyncio.Protocol()), sock=bind("127.0.0.1", 0)
        )
        async with await serving as server, asyncio.timeout(60):
            with socket.create_connection(server.sockets[0].getsockname()):
                while not everyone:
                    await asyncio.sleep(0.01)
                (connection,) = everyone
                accepted = connection.transport.get_extra_info("socket")
                return accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)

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


def test_a_phone_that_falls_silent_is_noticed(tmp_path):
    hasty = "import hoitoi.cli, hoitoi.server.network.websocket as socket\n"
    hasty += "socket.PING_SECONDS = 0.1; hoitoi.cli.main()"
    with Server(tmp_path, command=[sys.executable, "-c", hasty]) as server:
        id = server.player().open(["human", "human"])
        client = ClientProtocol(parse_uri(f"ws://127.0.0.1:{server.port}/api/tables/{id}/live"))
        client.send_request(client.connect())
        with socket.create_connection(("127.0.0.1", server.port), timeout=60) as phone:
            phone.sendall(b"".join(client.data_to_send()))
            assert b"keepalive ping timeout" in phone.makefile("rb").read()


def test_only_a_connection_that_asks_for_nothing_is_dropped(tmp_path):
    hasty = "import hoitoi.cli, hoitoi.server.limits as limits\n"
    hasty += "limits.REQUEST_SECONDS = 1; hoitoi.cli.main()"
    with Server(tmp_path, command=[sys.executable, "-c", hasty]) as server:
        id, ada, _ = seat_people(server)
        with ada.listen(id) as hers, socket.create_connection(("127.0.0.1", server.port)) as slow:
            slow.sendall(b"GET /api/health HTTP/1.1\r\nHost: localhost\r\n\r\nGET / HTTP/1.1\r\n")
            with suppress(ConnectionError):
                assert slow.makefile("rb").read().count(b" 200 OK") == 1
            hers.read_until(seq=ada.move(id, ada.look(id)).json()["seq"])
