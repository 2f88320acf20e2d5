"""`hoitoi train`, as a person runs it."""

import json
from pathlib import Path

import pytest

from hoitoi.network.file import as_bytes, read
from hoitoi.training import checkpoint
from hoitoi.training.course import Course, Plan
from hoitoi.training.gate import Gate
from tests.cli.command import answer, complaint, hoitoi
from tests.games.every_game import GAMES, every_game
from tests.test_manual import ROOT
from tests.training import nim

NIM = "tests.training.nim:GAME"
SHORT_GAMES = [{"players": 2, "rounds": 1}]


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.chdir(tmp_path)


def test_a_plug_in_is_learnt_and_only_a_better_network_replaces_it():
    trained = answer("train", NIM, "--games", 8000)
    assert trained["gate"]["new"] > trained["gate"]["old"] + 0.2
    seats = ["--seats", "policy:nim.npz,heuristic", "--games", 200, "--jobs", 2]
    assert answer("simulate", NIM, *seats)["seats"][0]["wins"] > 180

    before = Path("nim.npz").read_bytes()
    ran = hoitoi("train", NIM, "--games", 10, "--afresh", "--json")
    assert (ran.returncode, json.loads(ran.stdout)["file"]) == (1, "nim.refused.npz")
    assert Path("nim.npz").read_bytes() == before

    assert hoitoi("train", NIM, "--games", 10, "--out", "mine.npz").returncode == 0
    further = answer("train", NIM, "--games", 8000, "--out", "mine.npz")
    assert (further["kept"], read("mine.npz").command.count("hoitoi train")) == (True, 2)
    assert not list(Path().glob("*.checkpoint"))


def test_a_design_of_birdsong_is_trained_for_and_seated():
    Path("few.toml").write_text("[deck]\nbird = 48\n", "utf-8")
    rules = ["birdsong", "--design", "few.toml"]
    assert answer("train", *rules, "--games", 100, "--players", 3)["kept"]
    played = answer(
        "simulate", *rules, "--seats", "policy:birdsong.npz,random,random", "--games", 9
    )
    assert played["games"] == 9


def weights_of(course):
    return {name: layer.weights.tolist() for name, layer in course.network().layers.items()}


def test_a_training_that_is_taken_up_ends_as_if_it_had_never_stopped():
    plan, file = Plan(nim.GAME, [{}], 600, 1, "this", None), Path("a.checkpoint")
    course = Course.blank(plan)
    course.next_round()
    checkpoint.save(course, file)
    resumed, halfway = checkpoint.resume(plan, file), weights_of(course)
    for each in (course, resumed):
        each.next_round()
    assert weights_of(resumed) == weights_of(course) != halfway

    assert "Run `this` to finish that" in complaint("train", NIM, "--out", "a.npz")
    file.write_bytes(file.read_bytes()[:1000])
    assert "Delete it" in complaint("train", NIM, "--out", "a.npz")


def test_a_file_that_is_no_network_of_the_game_is_left_alone():
    Path("a.npz").write_text("my notes", "utf-8")
    assert "is not a network" in complaint("train", "nimmt", "--out", "a.npz")
    other = Course.blank(Plan(GAMES["court"], [{}], 1, 1, "", None)).network()
    Path("a.npz").write_bytes(as_bytes(other))
    assert "plays court, not nimmt" in complaint("train", "nimmt", "--out", "a.npz")
    assert "ends in .npz" in complaint("train", "nimmt", "--out", "a.txt")


def test_the_gate_does_not_take_a_network_for_better_than_itself():
    network = Course.blank(Plan(GAMES["nimmt"], SHORT_GAMES, 1, 1, "", None)).network()
    verdict = Gate(GAMES["nimmt"], SHORT_GAMES, 50, 1).judge(network, network)
    assert (verdict.new, verdict.is_better()) == (verdict.old, False)


@every_game
def test_every_game_is_learnt_from(game):
    course = Course.blank(Plan(game, game.lessons or [{}], 4, 1, "", None))
    untrained = course.learner.layers["query"][0].tolist()
    course.next_round()
    assert course.learner.layers["query"][0].tolist() != untrained
