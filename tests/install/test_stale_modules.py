"""On a copy of the compiled package, so that nothing need be compiled again."""

import os
import shutil
import subprocess
import sys

import pytest

from hoitoi._build import GUARD, PACKAGE

ASK = """
import hoitoi, hoitoi.core.state as state, hoitoi.games.nimmt.rules.turn as rules
print(hoitoi._build.GUARD.summary, state.__file__[-3:], rules.__file__[-3:], state.LONGEST_NOTATION)
"""


@pytest.fixture
def ask(tmp_path):
    if not GUARD.compiled:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"hoitoi is {GUARD.summary}")
    # Python's own bytecode would hide an edit that keeps a file's size and time.
    left_out = shutil.ignore_patterns("pages", "__pycache__")
    shutil.copytree(PACKAGE, tmp_path / "hoitoi", ignore=left_out)

    def ask(script=ASK, **env):
        command = [sys.executable, "-c", script]
        how = {"cwd": tmp_path, "env": {**os.environ, **env}, "capture_output": True, "text": True}
        ran = subprocess.run(command, **how)
        return (ran.stdout or ran.stderr).strip()

    return ask


def test_an_edit_to_one_source_puts_every_compiled_module_out_of_use(ask, tmp_path):
    assert ask().startswith("compiled with mypyc")
    assert ".py" not in ask()
    source = tmp_path / "hoitoi/core/state.py"
    before = source.stat()
    source.write_bytes(source.read_bytes().replace(b"Final = 500", b"Final = 501"))
    os.utime(source, ns=(before.st_atime_ns, before.st_mtime_ns))  # same size and same time
    assert ask() == "uncompiled: the source has changed since the build .py .py 501"


def test_a_deleted_source_does_not_live_on_compiled(ask, tmp_path):
    (tmp_path / "hoitoi/games/nimmt/bot/heuristic.py").unlink()
    assert "No module named" in ask("import hoitoi.games.nimmt.bot.heuristic")


def test_the_source_can_be_asked_for(ask):
    assert ask(HOITOI_PURE="1") == "uncompiled: HOITOI_PURE is set .py .py 500"
