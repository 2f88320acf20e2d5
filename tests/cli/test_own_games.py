"""A game that is not packaged, named as `module:GAME`."""

import shutil
from pathlib import Path

import pytest

from tests.cli.command import answer, complaint
from tests.running_server import Server, play_to_the_end
from tests.test_manual import ROOT

OWN = "goofspiel:GAME"


@pytest.fixture(autouse=True)
def _beside_it(tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples/goofspiel/goofspiel", tmp_path / "goofspiel")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONSAFEPATH", "1")  # as for the `hoitoi` script


def test_the_commands_and_their_workers_find_it():
    table = [OWN, "--set", "cards=4", "--games", 30, "--jobs", 2]
    seats = ["--seats", "random,heuristic"]
    assert answer("games", OWN)["games"][0]["id"] == "goofspiel"
    assert answer("simulate", *table, *seats, "--records", "kept")["games"] == 30
    assert answer("compare", *table, *seats, "--against", "cards=5")["variants"]
    assert answer("round-robin", *table, "--bots", "random,heuristic")["games"] == 30
    assert answer("review", "kept", "--game", OWN, "--seat", 0, "--jobs", 2)["decisions"] == 90
    record = next(Path("kept").iterdir())
    assert answer("replay", record, "--game", OWN)["moves"] == 8
    assert "goofspiel" in complaint("replay", record)


def test_it_is_served_with_bots_and_no_client_can_name_another(tmp_path):
    with Server(tmp_path, "--pace", "0", "--game", OWN) as server:
        ada = server.player()
        table = ada.open(["human", "heuristic", "search:quick"], "goofspiel", options={"cards": 3})
        play_to_the_end(table, ada)
        assert ada.look(table)["status"] == "over"
        asked = {"game": OWN, "seats": ["human", "random"]}
        assert ada.post("/tables", **asked).status_code == 422
    assert "bot failed" not in server.printed()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:GAME", "No module named 'nowhere'"),
        ("goofspiel:PLAY", "no attribute 'PLAY'"),
        ("goofspiel:Goofspiel", "it is not a Game"),
        ("goofspiel/__init__.py:GAME", "name it as module:GAME"),
        ("twin:GAME", 'another game has the id "nimmt"'),
        ("broken:GAME", "KeyError"),
    ],
)
def test_a_name_that_gives_no_game_is_refused_with_the_cause(name, cause):
    twin = "from hoitoi.plugin import *\nGAME = Game('nimmt', State, min_players=2, max_players=2)"
    Path("twin.py").write_text(twin, "utf-8")
    Path("broken.py").write_text("{}['rules']", "utf-8")
    assert cause in complaint("simulate", name, "--seats", "random,random")
