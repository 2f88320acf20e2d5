"""`hoitoi serve` in the user's language, and with --open."""

import os
import plistlib
import shlex
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from hoitoi.cli.language import users_language
from tests.running_server import Server, eventually

VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "HOITOI_LANG")
PLAIN = {name: value for name, value in os.environ.items() if name not in VARIABLES}


@pytest.fixture
def language_under(monkeypatch):
    def language_under(platform="linux", **variables):
        monkeypatch.setattr(os, "environ", PLAIN | variables)
        monkeypatch.setattr(sys, "platform", platform)
        try:
            return users_language()
        finally:
            monkeypatch.undo()

    return language_under


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "fr_FR.UTF-8"}, "en"),
        ({"LANG": "zh_HK.UTF-8"}, "zh-Hant"),
        ({"LANG": "zh_TW.Big5"}, "zh-Hant"),
        ({"LANG": "yue_HK"}, "zh-Hant"),
        ({"LANG": "zh_CN.GB18030"}, "zh-Hans"),
        ({"LANG": "zh_SG"}, "zh-Hans"),
        ({"LANG": "zh_CN.UTF-8", "LC_MESSAGES": "en_GB.UTF-8"}, "en"),
        ({"LANG": "en_HK.UTF-8", "LANGUAGE": "fr:zh_HK:en"}, "zh-Hant"),
        ({"LANG": "zh_HK.UTF-8", "LANGUAGE": "zh_HK", "LC_ALL": "C"}, "en"),
    ],
)
def test_the_language_is_the_locales(language_under, variables, language):
    assert language_under(**variables) == language


@pytest.mark.parametrize(
    ("tags", "language"),
    [(["yue-Hant-HK"], "zh-Hant"), (["ja-HK", "zh-Hans-HK"], "zh-Hans"), (None, "en")],
)
def test_on_a_mac_it_is_the_desktops(language_under, monkeypatch, tmp_path, tags, language):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    settings = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    settings.write_bytes(plistlib.dumps({"AppleLanguages": tags}) if tags else b"damaged")
    assert language_under("darwin", LANG="C.UTF-8") == language


def serve(*arguments, **env):
    command = [sys.executable, "-m", "hoitoi", "serve", *map(str, arguments)]
    env = PLAIN | {"PYTHONUTF8": "1"} | env
    return subprocess.run(command, env=env, capture_output=True, encoding="utf-8", timeout=120)


def test_it_opens_the_browser_and_a_second_opens_the_first(tmp_path):
    visits = tmp_path / "visits"
    visits.touch()
    script = tmp_path / "browser.py"
    script.write_text("import sys\nprint(sys.argv[2], file=open(sys.argv[1], 'a'))", "utf-8")
    browser = {"BROWSER": shlex.join([sys.executable, str(script), str(visits), "%s"])}
    env = PLAIN | browser | {"LANG": "zh_HK.UTF-8", "PYTHONUTF8": "1"}
    with Server(tmp_path, "--open", env=env) as first:
        eventually(lambda: visits.read_text("utf-8").split() == [first.url])
        assert "關閉這個視窗或按 Ctrl-C" in first.printed()
        assert "hoitoi is" not in first.printed()

        second = serve("--open", "--data", first.data, LANG="zh_CN.UTF-8", **browser)
        assert (second.returncode, second.stderr) == (0, "")
        assert f"已经在运行，网址是 {first.url}" in second.stdout
        assert visits.read_text("utf-8").split() == [first.url] * 2

        unasked = serve("--data", first.data, "--lang", "zh-Hant", **browser)
        assert unasked.returncode == 2
        assert f"已經有伺服器在 {first.url} 運行" in unasked.stderr
        assert len(visits.read_text("utf-8").split()) == 2


def test_why_it_cannot_start_is_said_in_the_language(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        ran = serve("--data", tmp_path, HOITOI_PORT=str(port), HOITOI_LANG="zh-Hant")
    assert (ran.returncode, f"連接埠 {port} 已被佔用" in ran.stderr) == (2, True)
    ran = serve("--database", "mysql://nowhere/games", LANG="zh_CN")
    assert "无法启动" in ran.stderr
    assert "postgresql://" in ran.stderr
