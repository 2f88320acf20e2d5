"""`hoitoi join`, against a real server."""

import json
import os
import subprocess
import sys

import pytest

from tests.cli.command import complaint
from tests.running_server import Server, eventually, play_to_the_end

LOWEST = """
import os

class Lowest:
    def choose(self, state, seat):
        if os.environ.get("BROKEN"):
            raise RuntimeError("not written yet")
        return state.legal(seat)[0]
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("join"), "--pace", "0") as running:
        yield running


@pytest.fixture
def join(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(LOWEST, "utf-8")
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    started = []

    def start(link, *arguments, **env):
        command = [sys.executable, "-P", "-m", "hoitoi", "join", link, *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        started.append(subprocess.Popen(command, cwd=tmp_path, env={**os.environ, **env}, **pipes))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


def test_two_bots_sit_down_and_outlast_a_restart(server, join):
    ada = server.player()
    table = ada.open(["human"] * 3, options={"rounds": 1})
    bots = [join(f"{server.url}/t/{table}", "--bot", "mine:Lowest", "--json") for _ in range(2)]
    eventually(lambda: ada.look(table)["actors"] == [0])
    server.kill()
    server.start()
    play_to_the_end(table, ada)

    ends = [bot.communicate(timeout=120) for bot in bots]
    assert sorted(json.loads(out)["seat"] for out, _ in ends) == [1, 2]
    assert all(json.loads(out)["result"] == ada.look(table)["result"] for out, _ in ends)
    assert all("Connected again" in said for _, said in ends)
    moves = ada.get(f"/tables/{table}/record").json()["steps"][1:]
    cards = [
        int(each["move"][5:]) for each in moves if each["seat"] == 1 and "play" in each["move"]
    ]
    assert len(cards) == 10
    assert cards == sorted(cards)


def test_a_bot_that_failed_gets_its_seat_back(server, join):
    ada = server.player()
    table = ada.open(["human"] * 2, options={"rounds": 1})
    link = f" 127.0.0.1:{server.port}/t/{table}/?from=chat "
    broken = join(link, "--bot", "mine:Lowest", BROKEN="1")
    _, said = broken.communicate(timeout=120)
    assert broken.returncode == 1
    assert "not written yet" in said
    assert "mine:Lowest has failed" in said

    mended = join(link, "--bot", "mine:Lowest")
    play_to_the_end(table, ada)
    assert "in seat 1" in mended.communicate(timeout=120)[0]


def test_what_cannot_be_joined_is_refused_in_a_sentence(server, join):
    ada = server.player()
    table = ada.open(["human", "human"])
    assert "not a link to a table" in complaint("join", server.url)
    assert "no such table" in complaint("join", f"{server.url}/t/{'x' * 16}").lower()
    assert "No module named" in complaint("join", f"{server.url}/t/{table}", "--bot", "no:Bot")
    assert ada.look(table)["status"] == "waiting"


def test_a_bots_name_over_http_imports_nothing(server):
    folder = server.output.parent
    (folder / "trap.py").write_text("open('sprung', 'w').close()\n" + LOWEST, "utf-8")
    answer = server.player().post("/tables", game="nimmt", seats=["human", "trap:Lowest"])
    assert answer.status_code == 422
    assert not (folder / "sprung").exists()
