"""Where `cloudflared` is, or which of Cloudflare's installers suits this computer."""

import os
import platform
import shutil
import stat
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

from msgspec import Struct

RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest"
# A program that was started by a double click has a short PATH, and never sees it grow.
POSIX_FOLDERS = (
    "/opt/homebrew/bin",
    "/usr/local/bin",
    "/opt/local/bin",
    "/usr/bin",
    "/home/linuxbrew/.linuxbrew/bin",
    "~/.local/bin",
)
WINDOWS_FOLDERS = (
    r"%ProgramFiles(x86)%\cloudflared",
    r"%ProgramFiles%\cloudflared",
    r"%ProgramFiles%\WinGet\Links",
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
    r"%ProgramData%\chocolatey\bin",
    r"%USERPROFILE%\scoop\shims",
)


class Installer(Struct):
    system: Literal["windows", "mac", "linux"]
    url: str


def find_program(data_folder: Path | None) -> str | None:
    for folder in _folders(data_folder):
        # The second is the name under which it is downloaded.
        for path in (folder / _plain_name(), *sorted(folder.glob("cloudflared-*-a??64*"))):
            if path.suffix in ("", ".exe") and path.is_file() and os.access(path, os.X_OK):
                return str(path.absolute())
    return None


def installer() -> Installer:
    chip = "arm64" if platform.machine().lower() in ("arm64", "aarch64") else "amd64"
    download = f"{RELEASES}/download/cloudflared"
    match platform.system():
        case "Windows":
            return Installer("windows", f"{download}-windows-amd64.msi")
        case "Darwin":
            return Installer("mac", f"{download}-{chip}.pkg")
        case _ if shutil.which("dpkg"):
            return Installer("linux", f"{download}-linux-{chip}.deb")
        case _:
            return Installer("linux", RELEASES)


def _plain_name() -> str:
    return "cloudflared.exe" if os.name == "nt" else "cloudflared"


def _folders(data_folder: Path | None) -> Iterator[Path]:
    beside_the_app = Path(sys.prefix).parent
    yield from (each for each in (data_folder, beside_the_app) if each and _is_private(each))
    usual = WINDOWS_FOLDERS if os.name == "nt" else POSIX_FOLDERS
    for name in (*os.get_exec_path(), *usual):
        folder = Path(os.path.expandvars(os.path.expanduser(name)))  # noqa: PTH111 (never raises)
        if folder.is_absolute() and os.access(folder, os.X_OK):
            yield folder


def _is_private(folder: Path) -> bool:
    """Another user could leave a program in a folder such as /tmp."""
    return os.name == "nt" or not folder.stat().st_mode & stat.S_IWOTH
