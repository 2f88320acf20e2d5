"""Nobody gets in by another site's page, without the password, or without the seat."""

import re
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from hoitoi.server.network.addresses import lan_addresses
from tests.night import ask, do, room, seat_people
from tests.running_server import Player, Server

PASSWORD = "開枱 sesame"
PUBLIC = "https://games.example.org"


@pytest.fixture(scope="module")
def closed(tmp_path_factory):
    flags = "--password", PASSWORD, "--public-url", f"{PUBLIC}:443", "--metrics-token", "watch"
    with Server(tmp_path_factory.mktemp("closed"), *flags, "--trust-proxy", "127.0.0.1") as server:
        yield server


def enter(server, password, address="192.0.2.1", **more):
    body = {"name": "Ada", "password": password, **more}
    return server.http.post("/api/players", json=body, headers={"X-Forwarded-For": address})


def friend(server, password=PASSWORD, **more):
    return Player(server, enter(server, password, **more).json()["token"])


def routes(server):
    paths = server.http.get("/api/openapi.json").json()["paths"]
    return [(method.upper(), path) for path in paths for method in paths[path]]


def test_the_machines_own_names_pass_and_no_others(closed):
    def status(host):
        return closed.http.get("/api/health", headers={"Host": host}).status_code

    machine = socket.gethostname().partition(".")[0]
    own = ["localhost", "[::1]:1", "GAMES.example.org", "table.test:80", f"{machine}.local"]
    assert {status(host) for host in [*own, *lan_addresses()]} == {200}
    foreign = ["example.org", "localhost.example.org", "127.0.0.1.example.org", "203.0.113.9"]
    assert {status(host) for host in [*foreign, f"{machine}.example.org"]} == {403}
    page = closed.http.get("/", headers={"Host": "example.org", "Accept": "text/html"})
    assert (page.text.count("--allow-host"), "伺服器" in page.text) == (3, True)


def test_only_the_servers_own_pages_open_a_websocket_or_post(closed):
    def status(origin):
        url = f"ws://127.0.0.1:{closed.port}/api/tables/any/live"
        try:
            with connect(url, origin=origin, proxy=None):
                return 101
        except InvalidStatus as refusal:
            return refusal.response.status_code

    assert {status(origin) for origin in (None, closed.url, PUBLIC)} == {101}
    for origin in ("null", "http://127.0.0.1:1", "http://games.example.org", f"{PUBLIC}.example"):
        assert status(origin) == 403
        assert closed.http.post("/api/players", headers={"Origin": origin}).status_code == 403


@pytest.mark.parametrize("path", ["/", "/api/docs", "/api/health", "/api/tables/none", "/nothing"])
def test_every_answer_has_the_strict_policy(server, path):
    headers = server.http.get(path).headers
    policy = headers["content-security-policy"]
    assert "default-src 'none'; script-src 'self'; style-src 'self';" in policy
    assert not re.search(r"unsafe|\*|http", policy)
    assert headers["referrer-policy"] == "same-origin"


def test_only_the_site_that_needs_no_server_may_run_webassembly(server):
    policy = server.http.get("/device/").headers["content-security-policy"]
    assert re.findall(r"\S*unsafe[^;]*", policy) == ["'wasm-unsafe-eval'"]
    assert server.http.get("/device").headers["location"] == "/device/"


def test_without_the_password_only_what_asks_for_it_is_answered(closed):
    ada = friend(closed)
    table = ada.open(["human", "human"])
    secret, _, stamp = ada.token.partition(".")
    answered, body = set(), {"name": "Eve", "code": "0" * 24, "tokens": []}
    for method, path in routes(closed):
        filled = path.format_map(Filling(id=table, language="en"))
        for token in (None, secret, f"{secret[::-1]}.{stamp}"):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            answer = closed.http.request(method, filled, headers=headers, json=body)
            if answer.status_code != 401 or answer.json()["key"] != "refuse.password_needed":
                answered.add(path)
    assert answered == {"/api/health", "/api/app/texts/{language}", "/api/app/session"}
    assert closed.http.get(f"{closed.url}//api//tables/{table}/").status_code in (401, 404)
    for token in (None, secret):
        with ada.listen(table, token=token) as socket:
            assert socket.read()["key"] == "refuse.password_needed"
    with ada.listen(table) as socket:
        assert socket.read()["seat"] == 0


class Filling(dict):
    def __missing__(self, name):
        return "1"


def test_a_password_is_read_as_phones_type_it_and_guessing_is_slow(closed):
    assert enter(closed, "開枱　ｓｅｓａｍｅ ").status_code == 200
    assert {enter(closed, PASSWORD, "192.0.2.2").status_code for _ in range(25)} == {200}
    # What a client writes before the proxy's own entry changes nothing.
    guesses = [enter(closed, "guess", f"10.0.0.{n}, 192.0.2.2").status_code for n in range(30)]
    assert (set(guesses[:20]), 429 in guesses) == ({401}, True)
    assert enter(closed, PASSWORD, "192.0.2.3").status_code == 200
    assert "A wrong password came from 192.0.2.2." in closed.printed()


def test_a_personal_link_gives_a_token_that_is_let_in(closed):
    ada = friend(closed)
    code = ada.post("/app/me/link").json()["links"][0]["url"].partition("#")[2]
    other_device = Player(closed, friend(closed).post("/app/link", code=code).json()["token"])
    assert other_device.look(ada.open(["human", "human"]))["seat"] == 0


def test_a_new_password_shuts_all_out_and_friends_come_back_to_their_seats(tmp_path):
    with Server(tmp_path) as server:
        before = server.player()
        table = before.open(["human", "human"])
        for password in ("first", "second"):
            server.kill()
            server.env["HOITOI_PASSWORD"] = password
            server.start()
            assert before.look(table)["key"] == "refuse.password_needed"
            assert enter(server, "other", token=before.token).status_code == 401
            before = friend(server, password, token=before.token)
            assert before.look(table)["seat"] == 0
        assert before.token.partition(".")[0] not in server.printed()


def test_metrics_are_for_the_machine_itself_or_the_token(server, closed):
    table, ada, _ = seat_people(server)
    ada.move(table, ada.look(table))
    text = server.http.get("/metrics").text
    assert re.search(r"^hoitoi_move_seconds_count [1-9]", text, re.M)
    assert re.search(r"^hoitoi_tables [1-9]", text, re.M)
    assert 'route="/api/tables/{id}/moves",status="200"' in text
    assert table not in text
    assert server.http.get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 403
    assert closed.http.get("/metrics").status_code == 403
    assert closed.http.get("/metrics", headers={"Authorization": "Bearer watch"}).status_code == 200


def test_someone_without_a_seat_can_only_watch_talk_and_ask_for_one(server):
    """It goes through the schema, so a new route is held to this too."""
    table, ada, ming = seat_people(server, game="transamerica", hints=True)
    do(server.player(), table, "claim", seat=1)
    hers, eve = ada.look(table), server.player("Eve")
    body = {"seat": 0, "other": 1, "turn": hers["turn"], "move": hers["legal"][0], "yes": True}
    body |= {"name": "Eve", "text": "hello", "at": "x", "learner": True, "listed": True}
    body["claimant"] = room(ming, table)["claims"][0]["claimant"]

    def statuses(caller, query):
        return {
            path.partition("{id}")[2]: caller.request(
                method, path.format_map(Filling(id=table))[4:], params=query, json=body
            ).status_code
            for method, path in routes(server)
            if "/tables/{id}" in path
        }

    found = statuses(eve, {})
    assert {end for end in found if found[end] < 300} == {
        "",
        "/room",
        "/events",
        "/invitation",
        "/say",
        "/claim",
    }
    assert {end for end in found if found[end] > 300 and found[end] != 403} == {"/join"}
    with ada.listen(table) as socket:  # or a bot might be called to stand in for her
        socket.read()
        found = statuses(ming, {"seat": 0})
    own = ["", "/moves", "/check", "/hints", "/undo", "/ask-undo", "/point", "/stand-in"]
    own.append("/events")
    assert {found[end] for end in own} == {403}
    assert ada.look(table)["view"] == hers["view"]
    with eve.listen(table, seat=0) as socket:
        assert socket.read()["status"] == 403


def test_a_seat_that_changes_hands_makes_the_game_unrated(server):
    """The claimant may be a better player, or an opponent under another name."""
    table, ada, _ = seat_people(server)
    do(server.player(), table, "claim", seat=0)
    assert ada.look(table)["rated"]
    claimant = room(ada, table)["claims"][0]["claimant"]
    assert ask(ada, table, "answer-claim", claimant=claimant, yes=True) == 204
    assert not ada.look(table)["rated"]


def test_a_bots_name_imports_nothing_and_reads_no_file(server):
    folder = server.output.parent  # the server runs there, so it could import from it
    (folder / "canary.py").write_text("open('sang', 'w').close()\nBot = dict\n", "utf-8")
    (folder / "list.txt").write_text("province, gold, silver", "utf-8")
    files = [f"buys:{mark}{folder / 'list.txt'}" for mark in ("", "@")]
    ada = server.player()
    for name in ["canary:Bot", "canary.py:Bot", f"{folder}/canary.py:Bot", "canary", *files]:
        assert ada.post("/tables", game="dominion", seats=["human", name]).status_code == 422
    assert not (folder / "sang").exists()
