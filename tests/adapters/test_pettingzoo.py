import copy
import json
import pickle
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import hoitoi
from hoitoi.adapters.batch import Batch
from hoitoi.adapters.pettingzoo import env
from hoitoi.bots.match import play_out
from hoitoi.encoding import Encoding, each_with
from tests.adapters.setups import EVERY_TABLE, GAMES

ROOT = Path(__file__).parent.parent.parent
SHORT = {"nimmt": {"rounds": 1}, "tichu": {"target": 1}, "transamerica": {"points": 1}}


def play(table, bots):
    """To the end. Returns what `last` gives each agent then, without the observation."""
    ends = {}
    for agent in table.agent_iter():
        _, *end = table.last(observe=False)
        if end[1] or end[2]:
            ends[agent] = end
            table.step(None)
        else:
            for action in table.actions_of(bots[table.possible_agents.index(agent)]):
                table.step(action)
    return [ends[agent] for agent in table.possible_agents]


# PettingZoo warns of masks in a dictionary unless the game is on its own list.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
@pytest.mark.parametrize(("game", "players", "preset", "options"), EVERY_TABLE)
def test_pettingzoos_own_tests_pass(game, players, preset, options):
    api_test(env(game, players, preset, max_moves=12), num_cycles=100)
    seed_test(lambda: env(game, players, preset), num_cycles=3)


@pytest.mark.parametrize("game", GAMES)
def test_bots_play_the_same_game_as_without_the_adapter(game):
    options = SHORT.get(game, {})
    name = "random" if game == "pandemic" else "heuristic"
    state, table = hoitoi.new(game, seed=5, **options), env(game, **options)
    play_out(state, [hoitoi.bot(name, seat) for seat in range(state.players)], 5000)
    table.reset(seed=5)
    ends = play(table, [hoitoi.bot(name, seat) for seat in range(state.players)])

    assert json.loads(table.render()) == state.view(None)
    rewards, terminated, truncated, infos = zip(*ends, strict=True)
    assert all(terminated)
    assert not any(truncated)
    assert [info["score"] for info in infos] == state.result().scores
    if len(state.result().winners) < state.players:
        assert [seat for seat, gain in enumerate(rewards) if gain > 0] == state.result().winners
    assert sum(rewards) == pytest.approx(0)


def test_a_team_that_wins_together_has_1_each():
    for seed in range(40):
        table = env("pandemic", players=2)
        table.reset(seed=seed)
        ends = play(table, [hoitoi.bot("heuristic", seat) for seat in range(2)])
        assert [end[0] for end in ends] == [end[3]["score"] for end in ends]
        if ends[0][0] == 1:
            return
    pytest.fail("no game was won")


def test_a_game_is_truncated_at_the_cap_without_rewards():
    table = env("court", players=2, max_moves=30)
    table.reset(seed=1)
    assert play(table, [hoitoi.bot("random", 1)] * 2) == [[0, False, True, {}]] * 2
    assert [env(game).max_moves for game in ("court", "tichu", "nimmt")] == [5000, 5000, 100_000]
    assert env("tichu", target=2000).max_moves == 10_000


@pytest.mark.parametrize(
    ("action", "problem"),
    [
        (208, 'Action 208 ("take 1") is not legal for seat 0 now'),
        *((each, "a whole number from 0 to 215") for each in (-1, 216, 1.0, "play 1", None)),
    ],
)
def test_an_illegal_action_is_refused_and_changes_nothing(action, problem):
    table = env("nimmt")
    table.reset(seed=1)
    before = pickle.dumps(table.last())
    with pytest.raises(hoitoi.IllegalMove, match=re.escape(problem)):
        table.step(action)
    assert pickle.dumps(table.last()) == before


@pytest.mark.parametrize(
    ("game", "arguments", "cause"),
    [
        ("chess", {}, "chess"),
        ("nimmt", {"players": 11}, "11"),
        ("nimmt", {"colour": "red"}, "colour"),
        ("nimmt", {"max_moves": 0}, "max_moves"),
        ("nimmt", {"version": 2}, "version"),
        ("nimmt", {"render_mode": "rgb_array"}, "render_mode"),
    ],
)
def test_a_bad_request_names_its_cause(game, arguments, cause):
    with pytest.raises(hoitoi.BadOptions, match=cause):
        env(game, **arguments)


def test_the_fields_are_the_view_from_the_agents_own_seat():
    table, state = env("nimmt", players=3), hoitoi.new("nimmt", players=3, seed=4)
    table.reset(seed=np.int64(4))
    card = state.view(0)["hand"][0]
    table.step(table.action_names.index(f"play {card}"))
    seen = [table.observe(agent) for agent in table.agents]
    fields = table.fields(np.stack([each["observation"] for each in seen]))
    assert {name: array.shape[1:] for name, array in fields.items()} == table.layout
    assert list(np.flatnonzero(fields["hand"][1]) + 1) == state.view(1)["hand"]
    assert (fields["picks"] * 104).round().tolist() == [[card, 0, 0], [0, 0, 0], [0, 0, 0]]
    assert [each["action_mask"].sum() for each in seen] == [0, 10, 0]


def test_resets_without_a_seed_follow_from_the_last_seed():
    def deals(table):
        for seed in (3, None, None):
            table.reset(seed=seed)
            yield table.render()

    first = list(deals(env("nimmt")))
    assert list(deals(env("nimmt"))) == first
    assert len(set(first)) == 3


def test_an_environment_can_be_copied_and_pickled():
    table = env("birdsong")
    table.reset(seed=2)
    tables = [copy.deepcopy(table), pickle.loads(pickle.dumps(table)), table]
    first, *others = [play(each, [hoitoi.bot("random", 1)] * 4) for each in tables]
    assert others == [first, first]


def test_the_manuals_examples_run(capsys):
    page = (ROOT / "docs/bot-writers/adapters.md").read_text("utf-8")
    for example in re.findall(r"^```python\n(.*?)^```", page, re.M | re.S):
        exec(example, {"__name__": "example"})
        assert capsys.readouterr().out


class Bids(Encoding):
    """As in docs/contributors/adding-a-game.md."""

    actions = each_with("bid", range(1, 14))

    def observe(self, state, seat, out):
        view = state.view(seat)
        out.number("prize", view["prize"] or 0, 13)
        out.by_seat("points", view["points"], 91)


def test_a_plug_in_runs_once_it_names_an_encoding(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "examples/goofspiel")
    game = import_module("goofspiel").GAME
    monkeypatch.setattr("hoitoi.adapters._encoded_game.find_game", lambda _: game)
    with pytest.raises(hoitoi.BadOptions, match=r"goofspiel has no encoding.*nimmt"):
        env("goofspiel")

    monkeypatch.setattr(game, "encoding", f"{__name__}:Bids")
    table = env("goofspiel", players=3)
    assert table.layout == {"prize": (1,), "points": (3,)}
    api_test(table, num_cycles=50)
    games = Batch("goofspiel", size=2, seed=1, players=3)
    endings = [games.step(games.masks.argmax(axis=1))[1].tolist() for _ in range(3 * 13)]
    assert endings.count([True, True]) == 1


def test_with_forced_steps_skipped_bots_play_the_same_game():
    def ends(**skipping):
        table = env("birdsong", **skipping)
        table.reset(seed=5)
        return play(table, [hoitoi.bot("heuristic", 1)] * 4), table.render()

    assert ends(skip_forced=True) == ends()


def test_the_games_load_without_numpy():
    program = "import sys, hoitoi; assert hoitoi.catalog() and 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", program], check=True)
