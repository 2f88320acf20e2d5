"""What `make app` builds, used as its owner would. HOITOI_APP names an archive that is built."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import hoitoi
from hoitoi._build import GUARD
from tests.install.checkout import ROOT, copy_checkout
from tests.install.computers import DoubleClick, ThisComputer, Wine
from tests.running_server import eventually, play_to_the_end
from tools.app.runtime import install_libraries

pytestmark = [pytest.mark.installs, pytest.mark.slow]

FOLDER = "我的 下載/開枱"
UNDER_WINE = os.environ.get("HOITOI_WINE_TESTS", "@tests/wine.txt").split()
FOR_TESTING = ("httpx", "hypothesis", "opencc", "psutil", "pytest")
NETWORKS_PLAY = """
import hoitoi
bot = hoitoi.bot("policy")
for game in hoitoi.catalog():
    state = hoitoi.new(game, seed=1)
    for _ in range(40):
        if not state.is_over:
            seat = state.actors()[0]
            print(game, move := bot.choose(state, seat))
            state.apply(seat, move)
"""


def need(program):
    if not shutil.which(program):
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")


def build(platform, folder):
    need("micromamba")
    checkout = copy_checkout(folder / "checkout")
    command = [sys.executable, "-m", "tools.app", "--platform", platform.name]
    return Path(subprocess.check_output(command, cwd=checkout, encoding="utf-8").strip())


def assert_an_evening_works(computer, archive):
    launcher = computer.unpack(archive, FOLDER)
    visits = computer.install_browser(launcher)
    computer.env["LANGUAGE"] = "zh_HK"
    with DoubleClick(computer, launcher) as server:
        eventually(lambda: visits() == [server.url])
        assert "要停止開枱，關閉這個視窗" in server.printed()

        status, said = computer.run(launcher)
        assert (status, "已經在運行" in said) == (0, True), said
        assert visits() == [server.url] * 2

        assets = re.findall(r'"(/assets/[^"]+)"', server.http.get("/").text)
        assert {server.http.get(asset).status_code for asset in assets} == {200}
        games = server.http.get("/api/app/games").json()
        assert [game["id"] for game in games] == list(hoitoi.catalog())
        ming = server.player("阿明")
        table = ming.open(["human", "heuristic", "search:5"], options={"rounds": 1})
        play_to_the_end(table, ming)
        result = ming.look(table)["result"]
        assert len(result["scores"]) == 3

        server.kill()
        shutil.rmtree(computer.home / FOLDER)
        server.launcher = computer.unpack(archive, "newer")
        computer.install_browser(server.launcher)
        server.start()
        assert ming.look(table)["result"] == result
    return server.launcher


def test_this_computers_download_needs_no_python_or_node(tmp_path):
    computer = ThisComputer(tmp_path / "home")
    archive = os.environ.get("HOITOI_APP") or build(computer.platform, tmp_path)
    launcher = assert_an_evening_works(computer, archive)
    status, said = computer.run(launcher, "--version")
    assert status == 0
    assert said.strip().endswith("(compiled with mypyc)") or not GUARD.compiled


def test_the_windows_download_and_the_servers_tests_under_wine(tmp_path):
    need("wine")
    computer = Wine(tmp_path / "home")
    try:
        launcher = assert_an_evening_works(computer, build(computer.platform, tmp_path))
        del computer.env["LANGUAGE"]

        (alone := computer.home / "still zipped").mkdir()
        status, said = computer.run(Path(shutil.copy(launcher, alone)))
        assert (status, "Extract All" in said) == (1, True), said

        python = computer.python_beside(launcher)
        (script := computer.home / "networks.py").write_text(NETWORKS_PLAY, "utf-8")
        here = subprocess.check_output([sys.executable, script], encoding="utf-8")
        status, said = computer.run(python, script)
        assert (status, said.splitlines()) == (0, here.splitlines())

        pinned = ("--constraint", ROOT / "requirements-dev.lock")
        install_libraries(python.parent, computer.platform, *pinned, *FOR_TESTING)
        pytest_ = (python, "-m", "pytest", "-q", "-p", "no:cacheprovider", "-m", "not slow")
        status, said = computer.run(
            *pytest_, "-k", "not postgresql", *UNDER_WINE, cwd=tmp_path / "checkout", timeout=3600
        )
        print(said)
        assert status == 0
    finally:
        computer.close_window()
