"""Who can reach the server. Linux answers on all of 127/8, so 127.0.0.2 stands for the network."""

import socket
import sys
from types import SimpleNamespace

import pytest

from hoitoi.server import addresses
from tests.running_server import Server

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")


def is_open(server):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.2", server.port)) == 0


def invitation(player, table, **headers):
    return player.request("GET", f"/app/tables/{table}/invitation", headers).json()


@on_linux
def test_only_the_hosts_own_browser_opens_the_server_and_it_stays_open_for_the_game(tmp_path):
    with Server(tmp_path) as server:
        ada = server.player()
        table = ada.open(["human", "human"])
        assert invitation(ada, table) == {"links": [], "can_open": True}
        assert server.http.post("/api/app/network").status_code == 401
        for header in [
            {"X-Forwarded-For": "203.0.113.9"},
            {"Forwarded": "for=203.0.113.9"},
            {"CF-Connecting-IP": "203.0.113.9"},
            {"Host": f"localhost:{server.port}", "Via": "1.1 proxy"},
            {"Host": "games.example.org"},
            {"Origin": "http://elsewhere.example"},
        ]:
            assert ada.request("POST", "/app/network", header).status_code == 403
        assert not is_open(server)

        assert ada.post("/app/network").status_code == 204
        assert is_open(server)
        links = [link["url"] for link in invitation(ada, table)["links"]]
        expected = [f"http://{host}:{server.port}/t/{table}" for host in addresses.lan_addresses()]
        assert links == expected

        server.kill()
        server.start()
        assert is_open(server)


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
