"""The launcher of the Linux and macOS downloads, with stand-ins for Python and a terminal."""

import os
import shutil
import subprocess

import pytest

from tests.install.computers import ThisComputer
from tools.app.__main__ import add_launcher

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a shell")

SERVE = "python -I -X utf8 -m hoitoi serve --open"


def stand_in(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n", "utf-8")
    path.chmod(0o700)


@pytest.fixture
def computer(tmp_path):
    computer = ThisComputer(tmp_path)
    app = tmp_path / "我的 下載"
    stand_in(app / "python/bin/python", 'echo python "$@"; exit "${STATUS:-0}"')
    add_launcher(app, computer.platform)
    computer.launcher = app / computer.platform.launcher
    return computer


@pytest.mark.parametrize(("terminal", "flag"), [("gnome-terminal", "--"), ("xterm", "-e")])
def test_from_a_file_manager_it_opens_one_window(computer, terminal, flag):
    stand_in(computer.home / "bin" / terminal, 'echo window "$1"; shift; exec "$@"')
    assert computer.run(computer.launcher) == (0, f"{SERVE}\n")
    computer.env["DISPLAY"] = "no screen"
    assert computer.run(computer.launcher) == (0, f"window {flag}\n{SERVE}\n")


def test_with_arguments_it_is_the_command(computer):
    computer.env["STATUS"] = "2"
    said = "python -I -X utf8 -m hoitoi backup my games\n"
    assert computer.run(computer.launcher, "backup", "my games") == (2, said)


@pytest.mark.skipif(not shutil.which("realpath"), reason="needs realpath")
def test_a_link_to_it_works(computer):
    (link := computer.home / "on the desktop").symlink_to(computer.launcher)
    assert computer.run(link) == (0, f"{SERVE}\n")


def test_after_an_error_the_window_waits_to_be_read(computer):
    keyboard, terminal = os.openpty()
    env = computer.env | {"STATUS": "2"}
    with (
        subprocess.Popen([computer.launcher], stdin=terminal, env=env) as window,
        os.fdopen(keyboard, "wb", buffering=0) as keys,
    ):
        os.close(terminal)
        with pytest.raises(subprocess.TimeoutExpired):
            window.wait(0.5)
        keys.write(b"\n")
        assert window.wait(60) == 2
