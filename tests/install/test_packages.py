"""Installs what is committed into new environments outside the checkout."""

import os
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

import hoitoi
from tests.running_server import Server, play_to_the_end

ROOT = Path(__file__).parents[2]
ENV = {name: value for name, value in os.environ.items() if name != "HOITOI_PURE"}

pytestmark = [
    pytest.mark.installs,
    pytest.mark.slow,
    pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this is not a git checkout"),
]


def run(*command, **env):
    ran = subprocess.run(command, env=ENV | env, capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stdout + ran.stderr
    return ran.stdout


def install(folder, *what, **env):
    """The `hoitoi` command of a new environment."""
    run(sys.executable, "-m", "venv", "--without-pip", folder)
    pip = [sys.executable, "-m", "pip", "--python", folder, "install", "--no-compile"]
    run(*pip, "--constraint", ROOT / "requirements.lock", *what, **env)
    return folder / ("Scripts" if os.name == "nt" else "bin") / "hoitoi"


def assert_it_serves(command, folder):
    with Server(folder, "--pace", "0", command=[command], env=ENV) as server:
        assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text)
        assert any(asset.endswith(".js") for asset in assets)
        assert all(server.http.get(asset).status_code == 200 for asset in assets)
        assert "pyodide.asm.wasm" in server.http.get("/device/service-worker.js").text
        games = server.http.get("/api/app/games").json()
        assert [game["id"] for game in games] == list(hoitoi.catalog())
        ada = server.player()
        play_to_the_end(ada.open(["human", "heuristic"], options={"rounds": 1}), ada)


def test_from_git_on_a_machine_with_no_c_compiler(tmp_path):
    command = install(tmp_path / "venv", f"git+{ROOT.as_uri()}", CC="no-such-compiler")
    assert "uncompiled: installed as pure Python" in run(command, "--version")
    assert_it_serves(command, tmp_path / "run")


def test_a_pure_wheel_built_from_the_source_archive_is_whole(tmp_path):
    clone = tmp_path / "clone"
    run("git", "clone", "--quiet", ROOT, clone)
    run(sys.executable, "-m", "build", "--no-isolation", clone, HOITOI_PURE="1")
    (wheel,) = (clone / "dist").glob("*-py3-none-any.whl")
    with zipfile.ZipFile(wheel) as archive:
        names = set(archive.namelist())
        page = archive.read("hoitoi/server/pages/index.html").decode()
    assets = {f"hoitoi/server/pages{path}" for path in re.findall(r'"(/assets/[^"]+)"', page)}
    assert any(asset.endswith(".js") for asset in assets)
    assert assets | set(run("git", "-C", clone / "src", "ls-files").splitlines()) <= names
    assert not [name for name in names if name.endswith((".so", ".pyd", ".tsx"))]
