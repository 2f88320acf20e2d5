"""Who can reach the server. Linux answers on all of 127/8, so 127.0.0.2 stands for the network."""

import copy
import signal
import socket
import sys
import time
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hoitoi.server.network import addresses, newcomers
from tests.running_server import Server

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")


def is_open(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


def from_the_network(server):
    """The same server, as a phone reaches it."""
    far = copy.copy(server)
    far.http = httpx.Client(base_url=f"http://127.0.0.2:{server.port}", timeout=60, trust_env=False)
    return far


def becoming_a_player(server):
    return from_the_network(server).http.post("/api/players", json={"name": "Stranger"})


def invitation(player, table, **headers):
    return player.request("GET", f"/app/tables/{table}/invitation", headers).json()


@on_linux
def test_only_the_hosts_own_browser_opens_the_server(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        table = ada.open(["human", "human"])
        assert invitation(ada, table) == {"links": [], "can_open": True, "can_reveal": False}
        assert server.http.post("/api/app/network").status_code == 401
        for header in [
            {"X-Forwarded-For": "203.0.113.9"},
            {"Forwarded": "for=203.0.113.9"},
            {"CF-Connecting-IP": "203.0.113.9"},
            {"Host": f"localhost:{server.port}", "Via": "1.1 proxy"},
            {"Host": "games.example.org"},
            {"Origin": "http://elsewhere.example"},
        ]:
            for body in (None, {"admits": "nobody"}):
                assert ada.request("POST", "/app/network", header, json=body).status_code == 403
        assert not is_open(server)

        assert ada.post("/app/network").status_code == 204
        assert is_open(server)
        links = [link["url"] for link in invitation(ada, table)["links"]]
        expected = [f"http://{host}:{server.port}/t/{table}" for host in addresses.lan_addresses()]
        assert links == expected


@on_linux
def test_after_a_restart_known_players_come_back_and_new_ones_wait_for_the_button(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        table = ada.open(["human"] * 3)
        ada.post("/app/network")
        ming = from_the_network(server).player("Ming")
        server.kill()
        server.start()

        assert "New players cannot join" in server.printed()
        assert ming.at(from_the_network(server)).post(f"/tables/{table}/join").status_code == 200
        refused = becoming_a_player(server)
        assert (refused.status_code, refused.json()["key"]) == (403, "refuse.no_newcomers")
        assert server.player("Another browser of the host's").token
        assert invitation(ada, table)["can_open"]
        ada.post("/app/network")
        assert becoming_a_player(server).status_code == 200
        ada.post("/app/network", admits="known")
        assert becoming_a_player(server).status_code == 403


@on_linux
def test_closing_cuts_off_other_devices_and_outlasts_a_restart(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        table = ada.open(["human", "human"])
        ada.post("/app/network")
        url = f"ws://127.0.0.2:{server.port}/api/tables/{table}/live"
        with connect(url, proxy=None) as phone, ada.listen(table) as own:
            assert ada.post("/app/network", admits="nobody").status_code == 204
            with pytest.raises(ConnectionClosed):
                phone.recv(20)
            own.write(type="ping")
            own.read_until(type="pong")
        assert not is_open(server)
        network = ada.get("/app/network").json()
        assert network == {"admits": "nobody", "can_change": True, "can_tunnel": True}
        server.kill()
        server.start()
        assert not is_open(server)


@pytest.fixture
def laptop(monkeypatch):
    """With a clock and addresses that a test sets."""
    laptop = SimpleNamespace(now=0.0, addresses=["192.168.1.5"])
    monkeypatch.setattr(newcomers, "time", SimpleNamespace(time=lambda: laptop.now))
    monkeypatch.setattr(newcomers, "lan_addresses", lambda: laptop.addresses)
    laptop.permit = newcomers.NewcomerPermit()
    laptop.permit.give()
    return laptop


def test_the_welcome_lasts_all_evening_and_ends_with_a_sleep(laptop):
    for _ in range(5 * 3600):
        laptop.now += 1
        assert laptop.permit.holds()
    laptop.now += 20
    assert not laptop.permit.holds()
    laptop.now += 1
    assert not laptop.permit.holds()
    laptop.permit.give()
    assert laptop.permit.holds()


def test_the_welcome_outlasts_a_drop_of_the_wifi_but_not_another_network(laptop):
    for laptop.addresses, holds in [
        ([], True),
        (["192.168.1.5"], True),
        (["10.20.0.77"], False),
        (["192.168.1.5"], False),
    ]:
        assert laptop.permit.holds() == holds


@on_linux
def test_a_server_that_was_stopped_wakes_closed_to_new_players(tmp_path):
    hasty = f"import hoitoi.cli, {newcomers.__name__} as n; n.SLEEP_SECONDS = 2; hoitoi.cli.main()"
    with Server(tmp_path, command=[sys.executable, "-c", hasty]) as server:
        ada = server.player()
        assert ada.post("/app/network").status_code == 204
        server.process.send_signal(signal.SIGSTOP)
        time.sleep(2.5)
        server.process.send_signal(signal.SIGCONT)
        assert becoming_a_player(server).status_code == 403
        assert ada.at(from_the_network(server)).get("/app/me/tables").status_code == 200


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        (["--public-url", "https://games.example.org"], "anyone on the internet"),
        (["--host", "0.0.0.0"], "anyone who can reach"),
        (["--public-url", "https://games.example.org", "--password", "sesame"], None),
    ],
)
def test_it_says_at_the_start_who_can_get_in(tmp_path, flags, warning):
    with Server(tmp_path, *flags) as server:
        assert warning in server.printed() if warning else "anyone" not in server.printed()
        assert server.http.post("/api/app/network", json={"admits": "nobody"}).is_client_error


@on_linux
def test_it_is_closed_again_when_no_friend_has_a_game_to_come_back_to(tmp_path):
    with Server(tmp_path) as server:
        server.player().post("/app/network")
        server.kill()
        server.start()
        assert not is_open(server)


def test_behind_a_proxy_invitations_carry_the_public_address(tmp_path):
    with Server(tmp_path, "--public-url", "https://games.example.org/") as server:
        ada = server.player()
        table = ada.open(["human", "human"])
        (link,) = invitation(ada, table)["links"]
        assert link["url"] == f"https://games.example.org/t/{table}"
        assert link["qr"].startswith("data:image/svg+xml")
        assert ada.post("/app/network").status_code == 403


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in [
            ("lo", "127.0.0.1"),
            ("VirtualBox Host-Only Network", "192.168.56.1"),
            ("docker0", "172.17.0.1"),
            ("Ethernet", "169.254.7.7"),
            ("Wi-Fi", ("fe80::1", 0, 0)),
            ("Wi-Fi", "10.0.0.8"),
        ]
    ]
    monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: adapters)
    assert addresses.lan_addresses() == ["10.0.0.8", "192.168.56.1", "172.17.0.1"]
