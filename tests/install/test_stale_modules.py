"""On a copy of the compiled package, which is edited."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from hoitoi._build import GUARD, PACKAGE
from tests.games.every_game import GAMES
from tests.games.playthrough import HERE
from tests.install.checkout import ROOT, copy_checkout

ASK = """
import hoitoi, hoitoi.core.state as state, sys
games = [sys.modules[type(hoitoi.new(game)).__module__] for game in ("nimmt", "court")]
forms = ["source" if each.__file__.endswith(".py") else "compiled" for each in (state, *games)]
print(hoitoi._build.GUARD.summary, *forms, state.LONGEST_NOTATION, sep="; ")
"""
PLAY = """
import hoitoi, pickle, sys
from tests.games.playthrough import digest
state = pickle.loads(pickle.dumps(hoitoi.new(sys.argv[1], seed=1)))
seat = state.actors()[0]
assert hoitoi.bot("search:2", seed=1).choose(state, seat) in state.legal(seat)
print(hoitoi._build.GUARD.summary, digest(state.setup), sep="; ")
"""


@pytest.fixture
def package(tmp_path):
    if not GUARD.compiled or GUARD.stale_games:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"hoitoi is {GUARD.summary}")
    # Python's own bytecode would hide an edit that keeps a file's size and time.
    left_out = shutil.ignore_patterns("pages", "__pycache__")
    return shutil.copytree(PACKAGE, tmp_path / "src/hoitoi", ignore=left_out)


@pytest.fixture
def ask(package):
    def ask(script=ASK, *arguments, **env):
        command = [sys.executable, "-c", script, *arguments]
        env = {**os.environ, "PYTHONPATH": str(ROOT), **env}
        ran = subprocess.run(command, cwd=package.parent, env=env, capture_output=True, text=True)
        return (ran.stdout or ran.stderr).strip()

    return ask


def edit(package, game):
    with (package / f"games/{game}/rules/turn.py").open("a", encoding="utf-8") as source:
        source.write("\n\nEDITED = 7\n")


def test_an_edit_to_the_core_puts_every_compiled_module_out_of_use(ask, package):
    assert ask() == "compiled with mypyc; compiled; compiled; compiled; 500"
    source = package / "core/state.py"
    before = source.stat()
    source.write_bytes(source.read_bytes().replace(b"Final = 500", b"Final = 501"))
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))  # same size and same time
    changed = "uncompiled: the source has changed since the build"
    assert ask() == f"{changed}; source; source; source; 501"


def test_an_edit_to_a_game_leaves_the_others_compiled(ask, package):
    edit(package, "nimmt")
    assert ask() == "compiled with mypyc, except nimmt; compiled; source; compiled; 500"


@pytest.mark.parametrize("game", GAMES)
def test_an_edited_game_plays_the_same_from_source_on_the_compiled_core(ask, package, game):
    edit(package, game)
    setup = GAMES[game].set_up()
    digests = json.loads((HERE / game / "digests.json").read_text("utf-8"))
    expected = digests[f"{setup.players}-{setup.preset}"]
    assert ask(PLAY, game) == f"compiled with mypyc, except {game}; {expected}"


def test_a_deleted_source_does_not_live_on_compiled(ask, package):
    (package / "games/nimmt/bot/heuristic.py").unlink()
    assert "No module named" in ask("import hoitoi.games.nimmt.bot.heuristic")


def test_the_source_can_be_asked_for(ask):
    assert ask(HOITOI_PURE="1") == "uncompiled: HOITOI_PURE is set; source; source; source; 500"


@pytest.mark.slow
def test_a_rebuild_compiles_the_edited_game_and_no_other(ask, package, tmp_path):
    copy_checkout(tmp_path)

    def build():
        command = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        env = {**os.environ, "HOITOI_GAMES": "nimmt,court"}
        subprocess.run(command, cwd=tmp_path, env=env, check=True)
        made = [*tmp_path.glob("build/c-*/objects/**/*.o*"), *package.glob("_*__mypyc.*")]
        return {(path.name, path.stat().st_mtime_ns) for path in made}

    before = build()
    edit(package, "nimmt")
    remade = {name for name, _ in build() - before}
    assert any(name.startswith("_nimmt__mypyc") for name in remade)
    assert [name for name in remade if "nimmt" not in name] == []
    assert ask().endswith("; compiled; compiled; compiled; 500")
    assert ask("from hoitoi.games.nimmt.rules.turn import EDITED; print(EDITED)") == "7"
