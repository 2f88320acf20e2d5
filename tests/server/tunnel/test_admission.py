"""Who gets what through the tunnel."""

import re

import pytest
from websockets.exceptions import ConnectionClosed

from hoitoi.server.guards.password import Password
from tests.running_server import Player, play_to_the_end
from tests.server.test_strangers import routes
from tests.server.tunnel.abroad import Tunnelled, posix_only

pytestmark = posix_only


@pytest.fixture(scope="module")
def home(tmp_path_factory, new_database):
    folder = tmp_path_factory.mktemp("tunnel")
    with Tunnelled(folder, database=new_database()) as server:
        server.ada = server.player()
        server.open_tunnel(server.ada)
        yield server


def test_a_stranger_gets_nothing_from_any_route(home):
    abroad, table = home.abroad(), home.ada.open(["human", "human"])
    answered = set()
    for method, path in routes(home):
        filled = re.sub(r"\{\w+\}", "0", path.replace("{id}", table).replace("{language}", "en"))
        for headers in ({}, {"Authorization": "Bearer guess"}):
            answer = abroad.http.request(method, filled, json={}, headers=headers)
            assert "Ada" not in answer.text
            if answer.status_code != 401:
                answered.add((path.removeprefix("/api"), answer.status_code))
    assert answered == {
        *((path, 200) for path in ("/health", "/app/texts/{language}", "/app/recovery/answer")),
        *((path, 400) for path in ("/players", "/app/session", "/app/link", "/app/key")),
        ("/app/recovery/withdraw", 204),
        ("/app/recovery/accept", 204),
        ("/app/recovery/reverse", 409),
    }
    for token, why in ((None, "invitation_needed"), ("", "invitation_needed"), ("x", "no_token")):
        with Player(abroad, token).listen(table) as socket:
            assert socket.read()["key"] == f"refuse.{why}"
    assert abroad.enter(invitation=None).json()["key"] == "refuse.invitation_needed"
    for wrong in (abroad.key[:-1], abroad.key + "0", "鑰匙"):
        assert abroad.enter(invitation=wrong).json()["key"] == "refuse.invitation_revoked"


def test_a_friend_plays_by_the_key_and_saves_the_record_by_a_sealed_link(home):
    abroad, table = home.abroad(), home.ada.open(["human", "human"], options={"rounds": 1})
    assert re.fullmatch("[0-9a-f]{32}", abroad.key)
    links = home.ada.get(f"/app/tables/{table}/invitation").json()["links"]
    assert [link["url"] for link in links] == [f"{abroad.origin}/t/{table}#invite={abroad.key}"]
    bo = abroad.player()
    assert bo.post(f"/tables/{table}/join").status_code == 200
    with bo.listen(table) as socket:
        assert socket.read()["legal"]
    play_to_the_end(table, home.ada, bo)

    url = bo.get(f"/app/tables/{table}/download").json()["url"]
    assert abroad.http.get(url).status_code == 200
    until = re.search(r"until=(\d+)", url)[1]
    worked_out = Password(None).seal(f"record.{table}.{until}.")
    assert home.http.get(f"{url[:-32]}{worked_out}").status_code == 200
    assert abroad.http.get(f"{url[:-32]}{worked_out}").status_code == 401


def test_players_from_before_need_no_invitation(home):
    abroad, cy = home.abroad(), home.player("Cy")
    assert cy.at(abroad).get("/app/me").json()["name"] == "Cy"
    assert abroad.enter(invitation=None, token=cy.token).json()["name"] == "Cy"
    key = cy.post("/app/me/key", replace=False).json()["code"]
    (link,) = cy.post("/app/me/link").json()["links"]
    assert link["url"].startswith(f"{abroad.origin}/link#")
    assert abroad.key not in link["url"]
    for way, code in (("key", key), ("link", link["url"].partition("#")[2])):
        token = abroad.http.post(f"/api/app/{way}", json={"code": code}).json()["token"]
        assert Player(abroad, token).get("/app/me").json()["name"] == "Cy"


def test_the_key_reaches_no_big_screen_and_no_onlooker(home):
    abroad, table = home.abroad(), home.ada.open(["human", "human"])
    path, bo = f"/app/tables/{table}/invitation", abroad.player()
    for player, may in ((home.ada, True), (home.ada.at(abroad), True), (bo, False)):
        answer = player.get(path, big_screen=True)
        assert abroad.key not in answer.text
        assert answer.json()["can_reveal"] is may
    assert abroad.key not in home.http.get(f"/api{path}", headers={"Host": "table.test"}).text
    assert abroad.key in bo.get(path).text


def test_nothing_through_the_tunnel_counts_as_the_servers_own_computer(home):
    abroad, token = home.abroad(), {"Authorization": f"Bearer {home.ada.token}"}
    assert home.http.get("/metrics").status_code == 200
    for host in (abroad.host, f"127.0.0.1:{abroad.listener}", "localhost"):
        for method, path, body in (
            ("GET", "/metrics", None),
            ("GET", "/api/app/tunnel", None),
            ("POST", "/api/app/network", {"admits": "anyone"}),
            ("POST", "/api/app/tunnel", {"open": False}),
            ("POST", "/api/app/tunnel/revoke", None),
            ("POST", "/api/app/tunnel/remove", {"players": []}),
        ):
            answer = abroad.directly(method, path, {**token, "Host": host}, json=body)
            assert answer.status_code == 403, (host, path)
    network = home.ada.at(abroad).get("/app/network").json()
    assert not (network["can_change"])
    assert not (network["can_tunnel"])
    assert home.http.post("/api/app/tunnel", json={"open": True}).status_code == 401


def test_each_listener_answers_only_to_its_own_address(home):
    abroad = home.abroad()

    def status(http, **headers):
        return http.get("/api/health", headers=headers).status_code

    assert status(abroad.http, Origin=abroad.origin) == 200
    for origin in (home.url, f"http://{abroad.host}", "https://other.trycloudflare.com", "null"):
        assert status(abroad.http, Origin=origin) == 403
    for host in ("other.trycloudflare.com", "table.test", "localhost"):
        assert status(abroad.http, Host=host) == 403
    assert status(home.http, Host=abroad.host) == status(home.http, Origin=abroad.origin) == 403
    typed = abroad.http.get("/", headers={"Host": "old.trycloudflare.com", "Accept": "text/html"})
    assert "最新的連結" in typed.text


def test_each_visitor_has_limits_of_their_own(home):
    abroad = home.abroad()
    bo = abroad.player()

    def ask(visitor, claimed="192.0.2.1"):
        headers = {"Host": abroad.host, "Cf-Connecting-Ip": visitor, "X-Forwarded-For": claimed}
        headers["Authorization"] = f"Bearer {bo.token}"
        return abroad.directly("POST", "/api/app/recovery", headers, json={"name": "Bo"})

    statuses = [ask("198.51.100.1", f"192.0.2.{n}").status_code for n in range(25)]
    assert (statuses[0], statuses[-1]) == (200, 429)
    assert ask("198.51.100.2").status_code == 200
    assert home.http.post("/api/app/recovery", json={"name": "Bo"}).status_code == 200


def test_revoking_stops_the_key_and_offers_to_remove_those_whom_it_admitted(home):
    ada, earlier = home.ada, home.abroad().player("Earlier")
    ada.post("/app/tunnel/revoke")
    abroad = home.abroad()
    friend, pest, neighbour = abroad.player("Friend"), abroad.player("Pest"), home.player("Near")
    key = pest.post("/app/me/key", replace=False).json()["code"]
    playing, waiting = ada.open(["human"] * 3), ada.open(["human"] * 3)
    for player, table in ((friend, playing), (pest, playing), (pest, waiting)):
        player.post(f"/tables/{table}/join")

    offered = ada.post("/app/tunnel/revoke").json()
    assert [(each["name"], each["by_this_key"]) for each in offered[:3]] == [
        ("Pest", True),
        ("Friend", True),
        ("Earlier", False),
    ]
    assert not {"Ada", "Near"} & {each["name"] for each in offered}
    assert abroad.enter().json()["key"] == "refuse.invitation_revoked"
    assert home.abroad().enter().status_code == 200

    ((near,),) = home.sql("SELECT id FROM players WHERE name = 'Near'")
    with pest.listen(playing) as socket:
        assert socket.read()["legal"]
        assert ada.post("/app/tunnel/remove", players=[offered[0]["id"], near]).status_code == 204
        assert socket.read_until(type="error")["status"] == 401
        with pytest.raises(ConnectionClosed):
            socket.read()
    assert pest.get("/app/me").status_code == pest.at(home).get("/app/me").status_code == 401
    assert abroad.http.post("/api/app/key", json={"code": key}).status_code == 404
    assert {each.get("/app/me").status_code for each in (friend, earlier, neighbour)} == {200}
    assert sum(bool(chair["bot"]) for chair in ada.look(playing)["chairs"]) == 1
    assert [chair["name"] for chair in ada.look(waiting)["chairs"]] == ["Ada", None, None]


def test_a_password_still_holds(tmp_path):
    with Tunnelled(tmp_path, "--password", "open sesame") as home:
        given = {"name": "Ada", "password": "open sesame"}
        ada = Player(home, home.http.post("/api/players", json=given).json()["token"])
        home.http.headers["Authorization"] = f"Bearer {ada.token}"
        abroad = home.open_tunnel(ada)
        assert abroad.enter().json()["key"] == "refuse.password_needed"
        assert abroad.enter(**given, invitation=None).json()["key"] == "refuse.invitation_needed"
        bo = abroad.player(password="open sesame")
        assert bo.get("/app/games").status_code == 200
        assert Player(abroad, bo.token.partition(".")[0]).get("/app/games").status_code == 401
