"""A user's computer with nothing installed: this one, or Windows as Wine plays it."""

import os
import shlex
import shutil
import subprocess
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath
from threading import Thread

import psutil

from tests.running_server import Server
from tools.app.platforms import PLATFORMS, this_platform
from tools.app.runtime import install_from_conda_forge

BROWSER = "import sys\nprint(sys.argv[1], file=open(sys.argv[0] + '.visits', 'a'))"


class ThisComputer:
    platform = this_platform()

    def __init__(self, home):
        self.home = home
        (programs := home / "bin").mkdir(parents=True)
        self.env = {"HOME": str(home), "PATH": str(programs), "WAKEPY_FAKE_SUCCESS": "1"}
        if os.name == "nt":
            self.env |= {name: os.environ[name] for name in ("SYSTEMROOT", "COMSPEC", "TEMP")}
            self.env |= {"USERPROFILE": str(home), "WIN_PD_OVERRIDE_LOCAL_APPDATA": str(home)}
        else:
            for name in filter(shutil.which, ("basename", "dirname", "realpath", "uname", "xattr")):
                (programs / name).symlink_to(shutil.which(name))

    def unpack(self, archive, folder):
        shutil.unpack_archive(archive, self.home / folder)
        launchers = (self.home / folder).rglob(self.platform.launcher)
        return min(launchers, key=lambda path: len(path.parts))

    def python_beside(self, launcher):
        return (
            launcher.parent
            / "python"
            / ("python.exe" if self.platform.is_windows else "bin/python")
        )

    def path(self, path):
        return str(path)

    def command(self, program, *arguments):
        return [program, *arguments]

    def run(self, *command, cwd=None, timeout=300):
        """Its status and output."""
        ran = subprocess.run(
            self.command(*command),
            cwd=cwd or self.home,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=timeout,
        )
        return ran.returncode, ran.stdout.decode(errors="replace")

    def install_browser(self, launcher):
        """One that only notes each address. Gives a way to read them."""
        script, visits = self.home / "browser", self.home / "browser.visits"
        script.write_text(BROWSER, "utf-8")
        visits.touch()
        command = [self.path(self.python_beside(launcher)), self.path(script), "%s"]
        self.env["BROWSER"] = shlex.join(command)
        return lambda: visits.read_text("utf-8").split()

    def close_window(self, process):
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(process.pid).children(recursive=True):
                child.kill()
        process.kill()


class Wine(ThisComputer):
    platform = PLATFORMS["windows-x64"]

    def __init__(self, home):
        self.home = home
        self.env = {
            "HOME": str(home),
            "PATH": os.environ["PATH"],  # for Wine itself: Windows' programs get another
            "LC_CTYPE": "C.UTF-8",
            "WAKEPY_FAKE_SUCCESS": "1",
            "WINEPREFIX": str(home / "wine"),
            "WINEDEBUG": "-all",
            # No downloads and no menus; and Microsoft's C library where there is a copy.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe=;ucrtbase=n,b",
        }
        home.mkdir(parents=True, exist_ok=True)
        status, said = self.run("wineboot", "--init")
        assert status == 0, said

    def unpack(self, archive, folder):
        launcher = super().unpack(archive, folder)
        for module in launcher.parent.glob("python/DLLs/_wmi.pyd"):  # from 3.12; Wine 8 crashes
            module.unlink()
        shutil.copy(self.c_library, self.python_beside(launcher).parent)
        return launcher

    @cached_property
    def c_library(self):
        """Windows comes with it. Wine 8's own lacks functions that NumPy calls."""
        folder = self.home / "ucrt"
        install_from_conda_forge(folder, self.platform, "ucrt")
        return folder / "ucrtbase.dll"

    def path(self, path):
        return str(PureWindowsPath("Z:", path))

    def command(self, program, *arguments):
        words = [
            self.path(each) if isinstance(each, Path) else each for each in (program, *arguments)
        ]
        return ["wine", *(["cmd", "/c"] if words[0].endswith(".bat") else []), *words]

    def close_window(self, process=None):
        """Ends every program of this computer, which is this test's own."""
        for order in ("--kill", "--wait"):
            subprocess.run(["wineserver", order], env=self.env)


class DoubleClick(Server):
    """The launcher, started with no arguments."""

    def __init__(self, computer, launcher):
        self.computer, self.launcher = computer, launcher
        super().__init__(computer.home / "logs")

    def launch(self, _arguments):
        self.env = self.computer.env | {"HOITOI_PORT": str(self.port)}
        process = subprocess.Popen(
            self.computer.command(self.launcher),
            cwd=self.computer.home,
            env=self.env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,  # under Wine, Python cannot write to a file that Linux opened
            stderr=subprocess.STDOUT,
        )
        Thread(target=self.copy_output, args=(process.stdout,), daemon=True).start()
        return process

    def copy_output(self, pipe):
        with pipe, self.output.open("ab", buffering=0) as output:
            output.writelines(pipe)

    def kill(self):
        self.computer.close_window(self.process)
        super().kill()
