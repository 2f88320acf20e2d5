"""Each limit refuses, says why, and leaves everyone else alone."""

import asyncio
import json
import socket
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count

import pytest
from hypothesis import given
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from hoitoi._nesting import DEEPEST_NESTING, is_too_deep
from hoitoi.server.limits import LARGEST_MESSAGE, LARGEST_UPLOAD, USUAL
from hoitoi.server.network.connections import Connection, Connections
from hoitoi.tables import quotas
from hoitoi.tables.errors import TooMany
from hoitoi.tables.limits import Rate
from tests.night import seat_people, upload
from tests.running_server import Server, eventually

SCALE = 0.002
SMALL = USUAL.scaled(SCALE)
ADDRESSES = (f"192.0.2.{number}" for number in count(1))


@pytest.fixture(scope="module")
def tight(tmp_path_factory):
    flags = "--limit-scale", str(SCALE), "--trust-proxy", "127.0.0.0/8", "--pace", "0"
    with Server(tmp_path_factory.mktemp("tight"), *flags) as server:
        yield server


def move_house(server, address=None):
    server.http.headers["X-Forwarded-For"] = address or next(ADDRESSES)
    return server


@pytest.fixture
def small(tight):
    """The server with small limits, from an address that has had nothing yet."""
    return move_house(tight)


def until_refused(call):
    """How many calls were answered, and the refusal."""
    for answered in range(1000):
        if not (answer := call()).is_success:
            return answered, answer
    raise AssertionError("it was never refused")


def test_too_many_requests_from_one_address(small):
    move_house(small, "2001:db8::1")
    hosts = (move_house(small, f"2001:db8::{number}") for number in count(2))
    answered, refusal = until_refused(lambda: next(hosts).http.get("/api/health"))
    assert answered >= SMALL.requests_per_address.burst
    assert (refusal.status_code, refusal.json()["key"]) == (429, "refuse.too_fast")
    assert refusal.headers["retry-after"] == "1"
    assert move_house(small).http.get("/api/health").is_success


def test_play_itself_is_never_slowed(small):
    ada = small.player()
    table = ada.open(["human"] * 4)
    for seat in (1, 2, 3):
        update = ada.post(f"/tables/{table}/join", seat=seat).json()
    for _ in range(2 * SMALL.requests_per_address.burst):
        update = ada.move(table, update).json()
    with ada.listen(table, since=update["seq"]) as live:
        for _ in range(3 * SMALL.messages_per_connection.burst):
            update = live.read()
            live.write(turn=update["turn"], move=update["legal"][0])
        assert live.read()["type"] == "update"


def test_too_many_players_and_tables_from_one_address(small):
    answered, refusal = until_refused(lambda: small.http.post("/api/players", json={"name": "A"}))
    assert (answered, refusal.status_code) == (SMALL.players_per_address.burst, 429)
    move_house(small)
    table = {"game": "nimmt", "seats": ["human", "human"]}
    answered, refusal = until_refused(lambda: small.player().post("/tables", **table))
    assert (answered, refusal.status_code) == (SMALL.tables_per_address.burst, 429)


def test_too_many_tables_lines_and_uploads_of_one_player(small):
    ada = small.player()
    table = ada.open(["human", "human"])
    second = ada.post("/tables", game="nimmt", seats=["human", "human"])
    assert (second.status_code, second.json()["key"]) == (429, "refuse.too_many_tables")
    answered, refusal = until_refused(lambda: ada.post(f"/app/tables/{table}/say", text="hi"))
    assert (answered, refusal.status_code) == (SMALL.lines_per_player.burst, 429)
    ada.post(f"/app/tables/{table}/close")
    ada.open(["human", "human"])
    move_house(small)
    assert [upload(ada, b"{").status_code for _ in range(2)] == [422, 429]


def test_too_many_hints(small):
    ada = small.player()
    table = ada.open(["human", "human"], hints=True)
    ada.post(f"/tables/{table}/join", seat=1)
    assert upload(ada, b"").status_code == 422  # which has used up the player's share of work
    assert ada.get(f"/app/tables/{table}/advice").json()["key"] == "refuse.too_fast"


def test_too_many_unfinished_reviews(small):
    def finished_table(player):
        table = player.open(["human", "human"])
        player.post(f"/tables/{table}/join", seat=1)
        player.post(f"/app/tables/{table}/close")
        return table

    def ask(player):
        return player.post(f"/app/tables/{table}/review").status_code

    def give_a_part_that_never_ends(name, part):
        asker = f"(SELECT id FROM players WHERE name = '{name}')"
        small.sql(f"INSERT INTO reviews VALUES ('{table}', {part}, {asker}, 0, '{{}}', 1e12)")

    table, waiting, late = finished_table(small.player()), small.player("Waits"), small.player()
    give_a_part_that_never_ends("Waits", 0)
    assert ask(waiting) == 429
    give_a_part_that_never_ends("Waits", 1)
    assert ask(late) == 503


def test_too_many_connections_and_messages(small):
    ada = small.player()
    table = ada.open(["human", "human"])
    with ada.listen(table) as first:
        first.read()
        with ada.listen(table) as second:
            assert second.read()["key"] == "refuse.too_many_connections"
        for _ in range(2 * SMALL.messages_per_connection.burst):
            with suppress(ConnectionClosed):
                first.write(type="ping")
        assert json.loads(list(until_closed(first))[-1])["key"] == "refuse.too_fast"
        assert first.close_code == 4429

    def spectator(address):
        url = f"ws://127.0.0.1:{small.port}/api/tables/{table}/live"
        return connect(url, additional_headers={"X-Forwarded-For": address}, proxy=None)

    with ExitStack() as crowd:
        for status in (429, 503):
            address = next(ADDRESSES)
            for _ in range(SMALL.connections_per_address):
                crowd.enter_context(spectator(address))
            with pytest.raises(InvalidStatus, match=str(status)):
                spectator(address if status == 429 else next(ADDRESSES))


def until_closed(live):
    with suppress(ConnectionClosed):
        while True:
            yield live.recv(timeout=60)


def test_only_so_many_large_bodies_arrive_at_once(small):
    def big():
        return move_house(small).http.post("/api/players", content=b" " * (LARGEST_MESSAGE + 1))

    token = small.player().token
    head = f"POST /api/app/records HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer {token}\r\n"
    head += f"X-Forwarded-For: {next(ADDRESSES)}\r\nExpect: 100-continue\r\n"
    with socket.create_connection(("127.0.0.1", small.port)) as slow:
        slow.sendall(f"{head}Content-Length: {LARGEST_UPLOAD}\r\n\r\n".encode())
        assert b" 100 " in slow.recv(100)
        assert big().status_code == 503
    eventually(lambda: big().status_code == 413, pause=0.3)


def test_a_full_hall_opens_no_more_tables(small):
    def one_more():
        return move_house(small).player().post("/tables", game="nimmt", seats=["human"] * 2)

    answered, refusal = until_refused(one_more)
    assert answered <= SMALL.tables_in_all
    assert (refusal.status_code, refusal.json()["key"]) == (503, "refuse.busy")


def test_what_is_too_large_or_too_deep(server):
    table, ada, _ = seat_people(server)
    deep = '{"turn": ' + "[" * 50_000
    for answer, key in [
        (ada.post(f"/tables/{table}/moves", turn="x" * LARGEST_MESSAGE), "too_large"),
        (upload(ada, b" " * (LARGEST_UPLOAD + 1)), "too_large"),
        (upload(ada, (b" " * 1024 for _ in range(LARGEST_UPLOAD // 1024 + 1))), "too_large"),
        (ada.request("POST", f"/tables/{table}/moves", content=deep), "too_deep"),
        (ada.post("/tables", game="dominion", seats=["buys:" + "gold," * 5000] * 2), "bot_name"),
        (ada.post(f"/app/tables/{table}/say", text="x" * 501), "line"),
    ]:
        assert answer.json()["key"] == f"refuse.{key}"
    assert "nested" in upload(ada, deep).json()["reason"]
    with ada.listen(table) as live:
        live.read()
        live.send(deep)
        assert live.read()["key"] == "refuse.too_deep"
        live.send(" " * (LARGEST_MESSAGE + 1))
        assert (list(until_closed(live)), live.close_code) == ([], 1009)


TRICKY = st.text('[]{}"\\a', max_size=20)


@given(st.lists(st.tuples(st.booleans(), TRICKY), min_size=12, max_size=20))
def test_depth_is_measured_as_a_parser_would(layers):
    value = 0
    for is_list, text in layers:
        value = [text, value] if is_list else {text: value}
    assert is_too_deep(json.dumps(value).encode()) == (len(layers) > DEEPEST_NESTING)


def test_a_rate_limit_comes_back_at_its_rate_and_remembers_only_so_many(monkeypatch):
    now = 0.0
    monkeypatch.setattr(quotas, "monotonic", lambda: now)
    monkeypatch.setattr(quotas, "MOST_REMEMBERED", 10)
    limit = quotas.RateLimit(Rate(3, 0.1))

    def takes(who):
        taken = 0
        while True:
            try:
                limit.take(who)
                taken += 1
            except TooMany as refusal:
                return taken, refusal.reason.args["seconds"]

    assert takes("ada") == (3, 10)
    for other in range(100):
        limit.take(str(other))
    assert len(limit._full_at) <= 10
    now = 24.0
    assert takes("ada") == (2, 6)
    now = 1000.0
    assert takes("ada") == (3, 10)


@pytest.mark.parametrize(("most", "seconds"), [(10, 0.05), (0, 3600)], ids=["slow", "too many"])
def test_a_connection_that_never_finishes_a_request_is_dropped(most, seconds):
    async def test():
        everyone, loop = Connections(most, seconds), asyncio.get_running_loop()
        connect = partial(Connection, everyone, lambda _: asyncio.Protocol())
        async with await loop.create_server(connect, "127.0.0.1") as on:
            reader, writer = await asyncio.open_connection(*on.sockets[0].getsockname())
            writer.write(b"GET / HTTP/1.1\r\n")
            with suppress(ConnectionError):
                assert await asyncio.wait_for(reader.read(), 60) == b""
            writer.close()

    asyncio.run(test())
