"""Bots named by `module:Class` or an entry point."""

import pickle
import sys

import pytest

import hoitoi
from hoitoi.bots import third_party
from hoitoi.bots.match import play_out
from hoitoi.bots.names import bot_for, built_in_bot

SOURCE = """
import numpy
from hoitoi.plugin import Bot

class Plain:
    def choose(self, state, seat):
        return numpy.int64(state.legal(seat)[-1])

class Seeded(Bot):
    def decide(self, state, seat):
        return state.random_move(seat, self.chance)

class Meddler:
    def __init__(self, seed):
        self.seed, self.saw = seed, []

    def choose(self, state, seat):
        self.saw.append(state.view(1 - seat)["hand"])
        action = state.legal(seat)[0]
        state.playout(0)
        return action

class Mute:
    pass
"""
NIMMT = hoitoi.catalog()["nimmt"]


@pytest.fixture(autouse=True)
def theirs(tmp_path, monkeypatch):
    (tmp_path / "theirs.py").write_text(SOURCE, "utf-8")
    installed = tmp_path / "theirs-1.dist-info"
    installed.mkdir()
    (installed / "METADATA").write_text("Name: theirs\nVersion: 1\n", "utf-8")
    points = "[hoitoi.bots]\nhighest = theirs:Plain\nrandom = theirs:Mute\n"
    (installed / "entry_points.txt").write_text(points, "utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    third_party.installed_bots.cache_clear()
    yield
    third_party.installed_bots.cache_clear()
    third_party._maker.cache_clear()
    sys.modules.pop("theirs", None)


@pytest.mark.parametrize("name", ["theirs:Plain", " Highest "])
def test_any_class_with_choose_is_a_bot(name):
    state, bot = hoitoi.new("nimmt", 2, seed=1), hoitoi.bot(name, seed=1)
    assert pickle.loads(pickle.dumps(bot)).choose(state, 0) == state.legal(0)[-1]
    assert bot.interrupt(state, 1) is None


def test_the_seed_reaches_a_bot_that_takes_one():
    def game(seed):
        state = hoitoi.new("nimmt", 2, seed=1, rounds=1)
        play_out(state, [bot_for(NIMMT, "theirs:Seeded", seed + seat) for seat in (0, 1)], 999)
        return state.view(None)

    assert game(1) == game(1) != game(3)
    assert bot_for(NIMMT, "theirs:Meddler", 5).inner.seed == 5


def test_it_neither_sees_nor_spoils_the_real_game():
    state, bot = hoitoi.new("nimmt", 2, seed=1), bot_for(NIMMT, "theirs:Meddler", 1)
    state.apply(0, bot.choose(state, 0))
    assert state.actors() == [1]
    assert bot.inner.saw != [state.view(1)["hand"]]


def test_a_built_in_name_wins():
    assert type(hoitoi.bot("random")).__name__ == "RandomBot"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nobodys:Bot", "No module named 'nobodys'"),
        ("theirs:Missing", "no attribute 'Missing'"),
        ("theirs:Mute", "no method choose"),
        ("clever", "highest, policy:FILE.npz, module:Class"),
    ],
)
def test_a_bot_that_cannot_be_used_says_why(name, cause):
    with pytest.raises(hoitoi.BadOptions, match=cause):
        hoitoi.bot(name)


@pytest.mark.parametrize("name", ["theirs:Plain", "highest"])
def test_a_clients_name_is_never_imported(name):
    with pytest.raises(hoitoi.BadOptions, match="There is no bot"):
        built_in_bot(NIMMT, name, 0)
    assert "theirs" not in sys.modules
