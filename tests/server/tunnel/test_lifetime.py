"""The program is found, started, followed, started again and ended."""

import os
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from hoitoi.server.network.exposure import Exposure
from hoitoi.server.tunnel import installation
from tests.running_server import eventually, play_to_the_end
from tests.server.tunnel.abroad import Tunnelled, free_port, is_listening, posix_only

pytestmark = posix_only


def has_ended(run):
    return not (is_listening(run["proxy"]) or is_listening(run["listener"]))


@pytest.mark.skipif(
    bool(installation.find_program(None)), reason="it would run the real cloudflared"
)
def test_it_says_how_to_get_the_program_and_goes_on_once_that_is_there(tmp_path):
    with Tunnelled(tmp_path, installed=False) as home:
        home.player().post("/app/tunnel", open=True)
        assert home.when("missing")["installer"]["url"].startswith(installation.RELEASES)
        home.install()
        assert home.when("open")["installer"] is None


def test_it_follows_a_program_that_fails_stalls_moves_and_dies(tmp_path):
    with Tunnelled(tmp_path, env={**os.environ, "TUNNEL_LOGLEVEL": "fatal"}) as home:
        ada = home.player()
        home.behave(offline=True)
        ada.post("/app/tunnel", open=True)
        failed = home.when("failed")
        assert "failed to request" in failed["cause"]
        assert failed["link"] is None

        home.behave(stalls=True)
        eventually(lambda: home.status()["link"])
        assert home.status()["state"] == "connecting"
        home.order('ERR Register tunnel error from server side error="Unauthorized: not yet"')
        home.order("INF Registered tunnel connection connIndex=0")
        first = home.abroad()
        assert [run["variables"] for run in home.runs()] == [[]]
        bo = first.player()

        home.order("ERR Request failed dest=https://forged.trycloudflare.com type=http")
        home.order("INF Unregistered tunnel connection connIndex=0")
        assert home.when("connecting")["link"]["url"].startswith(first.origin)
        assert bo.get("/app/me").status_code == 200
        assert home.status()["state"] == "open"

        home.behave()
        before = first
        for order in ("die", "move", 'ERR Register tunnel error error="Unauthorized: not found"'):
            home.order(order)
            now = home.abroad(unlike=before)
            assert now.key == first.key
            assert bo.at(now).get("/app/me").status_code == 200
            assert now.http.get("/api/health", headers={"Host": before.host}).status_code == 403
            assert now.http.get("/api/health", headers={"Origin": before.origin}).status_code == 403
            before = now
        assert [has_ended(run) for run in home.runs()] == [True, True, False]


def test_closing_ends_the_program_and_its_listener_and_outlasts_a_restart(tmp_path):
    with Tunnelled(tmp_path) as home:
        ada = home.player()
        ada.open(["human", "human"])
        for path, body in (
            ("/app/tunnel", {"open": False}),
            ("/app/network", {"admits": "nobody"}),
        ):
            home.open_tunnel(ada)
            assert ada.post(path, **body).status_code == 204
            assert (home.status()["state"], home.status()["link"]) == ("closed", None)
            eventually(lambda: has_ended(home.runs()[-1]))
        home.kill()
        home.start()
        assert home.status()["state"] == "closed"


def test_it_ends_with_the_server_and_reopens_only_for_an_unfinished_game(tmp_path):
    with Tunnelled(tmp_path, "--lang", "en") as home:
        ada = home.player()
        first, table = home.open_tunnel(ada), ada.open(["human", "human"], options={"rounds": 1})
        bo = first.player()
        bo.post(f"/tables/{table}/join")
        for number in (signal.SIGKILL, signal.SIGTERM):
            home.process.send_signal(number)
            home.process.wait()
            eventually(lambda: has_ended(home.runs()[-1]))
            home.start()
            now = home.abroad(unlike=first)
            assert now.key == first.key
        assert "opening again, at a new address" in home.printed()
        assert first.key not in home.printed()
        play_to_the_end(table, ada, bo.at(now))
        home.kill()
        home.start()
        assert home.status()["state"] == "closed"


def test_a_bot_joins_by_the_link_and_keeps_its_seat_at_the_next_address(tmp_path):
    def join(abroad, key):
        link = f"http://127.0.0.1:{abroad.port}/t/{table}#invite={key}"
        command = [sys.executable, "-m", "hoitoi", "join", link, "--bot", "random"]
        env = {**os.environ, "HOME": str(tmp_path), "XDG_STATE_HOME": str(tmp_path)}
        return subprocess.Popen(command, env={**env, "no_proxy": "*"}, stderr=subprocess.PIPE)

    with Tunnelled(tmp_path) as home:
        ada = home.player()
        first, table = home.open_tunnel(ada), ada.open(["human", "human"], options={"rounds": 1})
        assert b"whole link" in join(first, "").communicate(timeout=120)[1]
        with join(first, first.key) as bot:
            try:
                eventually(lambda: ada.look(table)["status"] == "playing")
            finally:
                bot.kill()
        home.behave(port=free_port())
        home.order("die")
        with join(home.abroad(unlike=first), first.key) as bot:
            try:
                play_to_the_end(table, ada)
                assert bot.wait(120) == 0
            finally:
                bot.kill()


def test_a_server_with_a_public_address_opens_no_tunnel(tmp_path):
    with Tunnelled(tmp_path, "--public-url", "https://games.example.org") as home:
        assert not home.http.get("/api/app/network").json()["can_tunnel"]
        assert home.player().post("/app/tunnel", open=True).status_code == 403


def test_a_players_address_follows_the_tunnel_only_if_they_came_through_it():
    old, new = "https://old.trycloudflare.com", "https://new.trycloudflare.com"
    tunnel = SimpleNamespace(origin=new)
    exposure = Exposure("127.0.0.1", 8688, None, None, None, False, tunnel)
    assert exposure.current_origin(old) == new
    assert exposure.current_origin("http://localhost:8688") == "http://localhost:8688"
    tunnel.origin = None
    assert exposure.current_origin(old) is None


def test_the_program_is_found_off_the_path_but_not_where_anyone_could_put_it(tmp_path, monkeypatch):
    def put(folder, name="cloudflared", mode=0o700):
        (tmp_path / folder).mkdir(mode=0o700, exist_ok=True)
        (tmp_path / folder / name).touch(mode)
        return str(tmp_path / folder / name)

    put("data", "cloudflared-linux-amd64.deb")
    put("app", "cloudflared-linux-arm64", mode=0o600)
    monkeypatch.setenv("PATH", ".")
    monkeypatch.chdir(Path(put("here")).parent)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "app" / "python"))
    monkeypatch.setattr(installation, "POSIX_FOLDERS", (str(tmp_path / "brew"),))
    assert installation.find_program(tmp_path / "data") is None
    found = [put("brew")]
    assert installation.find_program(tmp_path / "data") == found[0]
    for place in (("app", "cloudflared-linux-amd64"), ("data",)):
        found.append(put(*place))
        assert installation.find_program(tmp_path / "data") == found[-1]
    (tmp_path / "data").chmod(0o777)
    assert installation.find_program(tmp_path / "data") == found[1]


@pytest.mark.parametrize(
    ("system", "machine", "file"),
    [
        ("Windows", "AMD64", "cloudflared-windows-amd64.msi"),
        ("Darwin", "arm64", "cloudflared-arm64.pkg"),
        ("Darwin", "x86_64", "cloudflared-amd64.pkg"),
    ],
)
def test_the_installer_suits_the_computer(monkeypatch, system, machine, file):
    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("platform.machine", lambda: machine)
    assert installation.installer().url.endswith(f"/download/{file}")
