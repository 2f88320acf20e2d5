import os
import socket
import sys

import pytest

import hoitoi as package
from tests.cli.command import answer, complaint, hoitoi
from tests.running_server import Server, play_to_the_end

SIMULATE = ["simulate", "nimmt", "--seats", "heuristic,random"]


def test_games_lists_each_game_with_its_options():
    assert [game["id"] for game in answer("games")["games"]] == list(package.catalog())
    assert "--set limit=1..1000  (default 66)" in hoitoi("games", "NIMMT").stdout


def test_simulate_gives_the_same_result_with_any_number_of_jobs():
    arguments = [*SIMULATE, "--games", 60, "--seed", 5, "--set", "Rounds=1"]
    alone, shared = answer(*arguments), answer(*arguments, "--jobs", 2)
    assert alone.pop("cpu_seconds") > 0
    assert shared.pop("cpu_seconds") > 0
    assert alone == shared
    assert (alone["games"], alone["unfinished"]) == (60, 0)
    assert alone["moves"] >= 60 * 20
    heuristic, random = alone["seats"]
    assert (heuristic["bot"], random["bot"]) == ("heuristic", "random")
    assert heuristic["wins"] + random["wins"] + heuristic["ties"] == 60
    assert heuristic["mean_score"] > random["mean_score"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["deal"], "No such command"),
        (["games", "chess"], 'no game "chess"'),
        (["simulate", "nimmt", "--seats", "random"], "2 to 10 players"),
        (["simulate", "nimmt", "--seats", "random,clever"], 'no bot "clever"'),
        ([*SIMULATE, "--set", "limt=3"], 'no option "limt"'),
        ([*SIMULATE, "--set", "limit"], "OPTION=VALUE"),
        ([*SIMULATE, "--games", "0"], "--games"),
        (["replay", "no-such-file.json"], "no-such-file.json"),
        (["serve", "--public-url", "games.example.org"], "https://"),
        (["serve", "--pace", "nan"], "0 to 10"),
        (["simulate", "dominion", "--seats", "random,~no-such-user/a.toml"], "no-such-user"),
        (["serve", "--database", "mysql://ada:secret@localhost/games"], "sqlite:///PATH"),
    ],
    ids=lambda value: " ".join(value[-2:]) if isinstance(value, list) else "",
)
def test_bad_usage_gets_one_sentence(arguments, words):
    sentence = complaint(*arguments)
    assert words in sentence
    assert "secret" not in sentence


def test_a_taken_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        sentence = complaint("serve", "--port", port, "--data", tmp_path)
    assert f"Port {port} is already in use" in sentence


@pytest.mark.skipif(sys.platform == "win32", reason="Windows ends a process without asking it.")
def test_a_server_that_is_asked_to_end_stops_tidily(tmp_path):
    with Server(tmp_path) as server:
        server.process.terminate()
        assert server.process.wait() == 0
        assert "Every game is saved" in server.printed()


def test_a_folder_that_cannot_be_written(tmp_path):
    (tmp_path / "file").touch()
    assert "Cannot write to" in complaint("serve", "--port", 0, "--data", tmp_path / "file/data")


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    letter = tmp_path / "hoitoi.sqlite3"
    letter.write_bytes(b"Dear Ming, " * 100)
    assert "not a database" in complaint("serve", "--port", 0, "--data", tmp_path)
    assert letter.read_bytes() == b"Dear Ming, " * 100


def test_it_serves_without_uvloop_on_a_console_that_cannot_print_chinese(tmp_path):
    (tmp_path / "uvloop.py").write_text("raise ImportError", "utf-8")
    env = {**os.environ, "PYTHONPATH": str(tmp_path), "PYTHONIOENCODING": "cp1252"}
    env |= {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    command = (sys.executable, "-X", "warn_default_encoding", "-m", "hoitoi")
    with Server(tmp_path / "開枱", "--pace", "0", command=command, env=env) as server:
        ming = server.player("阿明")
        play_to_the_end(ming.open(["human", "heuristic"], options={"rounds": 1}), ming)
        assert "誰是牛頭王" in server.http.get("/api/app/texts/zh-Hant").text
        assert "EncodingWarning" not in server.printed()
