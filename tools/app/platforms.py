"""The computers that there is a download for."""

import platform
from typing import NamedTuple


class Platform(NamedTuple):
    name: str
    conda: str  # conda's name for it
    wheels: str  # uv's
    launcher: str

    @property
    def is_windows(self) -> bool:
        return self.name.startswith("windows")


PLATFORMS = {
    each.name: each
    for each in (
        Platform("linux-x64", "linux-64", "x86_64-manylinux_2_28", "hoitoi"),
        Platform("linux-arm64", "linux-aarch64", "aarch64-manylinux_2_28", "hoitoi"),
        Platform("macos-x64", "osx-64", "x86_64-apple-darwin", "hoitoi.command"),
        Platform("macos-arm64", "osx-arm64", "aarch64-apple-darwin", "hoitoi.command"),
        Platform("windows-x64", "win-64", "x86_64-pc-windows-msvc", "hoitoi.bat"),
    )
}
PROCESSORS = {"x86_64": "x64", "amd64": "x64", "arm64": "arm64", "aarch64": "arm64"}


def this_platform() -> Platform | None:
    system = platform.system().lower().replace("darwin", "macos")
    return PLATFORMS.get(f"{system}-{PROCESSORS.get(platform.machine().lower())}")
