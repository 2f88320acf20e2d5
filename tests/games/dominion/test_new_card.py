"""The manual's example card is added to a copy of the package, as a contributor would add it."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hoitoi
from tests.test_manual import ROOT, blocks

NAME = {"en": "Apprentice", "zh-Hant": "學徒", "zh-Hans": "学徒"}

OLD_GAMES = """
import hoitoi
from hoitoi.bots.match import Match

for sets in ("base", "base,intrigue,seaside,prosperity"):
    for seed in range(5):
        state = hoitoi.new("dominion", 2 + seed, seed, sets=sets)
        match = Match(state, [hoitoi.bot("heuristic")] * state.players)
        match.play(5000)
        print(match.actions, state.view(None))
"""

REPLAY = """
from pathlib import Path
from hoitoi._catalog import find_game
from hoitoi.core.record import replay
from hoitoi.core.record_json import read_record

record, _ = read_record(Path("tests/games/dominion/record.json").read_text("utf-8"), find_game)
print([step.state.view(0) for step in replay(record)])
"""

ONE_HAND = """
import sys
import hoitoi
from hoitoi.games.dominion.bot.guide import DominionGuide
from tests.games.dominion.positions import hand, play, position

state = position("apprentice e g / s s c")
for _ in range(2):
    move = hoitoi.bot(sys.argv[1], 1).choose(state, 0)
    assert DominionGuide(state, 0, 1, True).reason(move).key in state.setup.game.texts()
    print(state.notation(0, move))
    state.apply(0, move)
print(*hand(state))
"""

WHOLE_GAME = """
import hoitoi
from hoitoi.bots.match import Match

state = hoitoi.new("dominion", 3, 1, kingdom="學徒")
bots = ["buys:province/Apprentice=2/gold/silver", "heuristic", "search:4"]
match = Match(state, [hoitoi.bot(name, 1) for name in bots])
match.play(5000)
print(state.is_over, *[state.notation(0, action) for action in match.actions], sep="\\n")
"""


@pytest.fixture(scope="module")
def with_apprentice(tmp_path_factory):
    source = tmp_path_factory.mktemp("src")
    left_out = shutil.ignore_patterns("*.so", "*.pyd", "_compiled*", "pages", "site")
    shutil.copytree(Path(hoitoi.__file__).parent, source / "hoitoi", ignore=left_out)
    game = source / "hoitoi/games/dominion"
    (definition,) = [
        each for each in blocks("docs/games/dominion.md", "python") if "(Card)" in each
    ]
    with (game / "rules/sets/seaside.py").open("a", encoding="utf-8") as file:
        file.write(definition)
    texts = json.loads((game / "texts.json").read_text("utf-8"))
    (game / "texts.json").write_text(json.dumps({**texts, "card.apprentice": NAME}), "utf-8")
    return source


def output(source, script, *args):
    env = {**os.environ, "PYTHONPATH": str(source), "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", script, *args]
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    return done.stdout.splitlines()


@pytest.mark.parametrize("script", [OLD_GAMES, REPLAY], ids=["seeds", "record"])
def test_no_seed_or_record_changes(with_apprentice, script):
    assert output(with_apprentice, script) == output(Path(hoitoi.__file__).parents[1], script)


@pytest.mark.parametrize("bot", ["heuristic", "search:20", "buys:province/gold/silver"])
def test_every_bot_plays_it_sensibly(with_apprentice, bot):
    made = output(with_apprentice, ONE_HAND, bot)
    assert made == ["play apprentice", "trash estate", "silver silver gold"]


def test_a_kingdom_and_a_buy_list_can_name_it(with_apprentice):
    is_over, *moves = output(with_apprentice, WHOLE_GAME)
    assert is_over == "True"
    assert {"buy apprentice", "play apprentice"} <= set(moves)
