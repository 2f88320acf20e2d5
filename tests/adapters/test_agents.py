"""An agent of a `Batch`, as a bot."""

import os
import runpy
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import hoitoi
from hoitoi.adapters.batch import Batch
from hoitoi.adapters.pettingzoo import env
from hoitoi.bots.match import play_out
from tests.cli.command import answer
from tests.games.every_game import every_game
from tests.games.tichu.positions import exchanged
from tests.running_server import eventually, play_to_the_end
from tests.test_manual import ROOT


def last_legal(_, masks):
    return masks.shape[1] - 1 - masks[:, ::-1].argmax(axis=1)


@every_game
def test_it_is_shown_what_it_was_trained_on_and_makes_the_same_moves(game):
    table, state, shown = env(game.id), hoitoi.new(game.id, seed=1), []
    table.reset(seed=1)
    decline = np.array(table.action_names) == "no interrupt"

    def noting(observations, masks):
        if (masks & decline).any():
            return decline.argmax()
        shown.append((observations[0].tolist(), masks[0].tolist()))
        return last_legal(observations, masks)

    play_out(state, [Batch(game.id, 1).bot(noting)] * state.players, 30)
    assert shown
    for expected in shown:
        while (mask := table.last()[0]["action_mask"]).sum() == 1 or (mask & decline).any():
            table.step((mask + (mask & decline)).argmax())
        assert (table.last()[0]["observation"].tolist(), mask.tolist()) == expected
        table.step(last_legal(None, mask[None])[0])


def test_it_may_interrupt():
    state, games = exchanged(), Batch("tichu", 1)
    seat = (state.actors()[0] + 1) % 4
    calling = games.bot(lambda *_: [games.action_names.index("tichu")])
    assert state.notation(seat, calling.interrupt(state, seat)) == "tichu"


def test_it_may_move_before_the_others_and_is_refused_at_another_table():
    state, games = hoitoi.new("nimmt", seed=1), Batch("nimmt", 1)
    assert games.bot(last_legal).choose(state, 2) == state.legal(2)[-1]
    with pytest.raises(hoitoi.IllegalMove, match="not legal"):
        games.bot(lambda _, masks: masks.argmin(axis=1)).choose(state, 2)
    with pytest.raises(hoitoi.BadOptions, match="nimmt for 4"):
        games.bot(last_legal).choose(hoitoi.new("nimmt", 3), 0)


def test_the_example_learns_to_beat_random_and_sits_at_a_live_table(server, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(ROOT), os.pathsep)
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))
    example, name = (
        runpy.run_path(str(ROOT / "examples/learn_nimmt.py")),
        "examples.learn_nimmt:agent",
    )
    wins = []
    for steps in (0, 600):
        np.save(example["FILE"], example["train"](steps, seed=1))
        table = ["nimmt", "--seats", f"{name},random,random,random", "--games", 50, "--seed", 7]
        wins.append(answer("simulate", *table, "--jobs", 1)["seats"][0]["wins"])
    assert wins[0] < 24 < wins[1]  # without training it always plays its lowest card

    host = server.player()
    id = host.open(["human", "human", "random", "random"], options={"rounds": 1})
    with ThreadPoolExecutor() as background:
        joined = background.submit(answer, "join", f"{server.url}/t/{id}", "--bot", name)
        eventually(lambda: host.look(id)["status"] == "playing")
        play_to_the_end(id, host)
        assert joined.result()["result"] == host.look(id)["result"]
