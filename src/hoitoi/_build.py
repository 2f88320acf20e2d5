"""Keeps stale compiled modules out of use.

The core is compiled as one group of modules, and each game as another. A build leaves a manifest
with a digest of each source. The modules of a group call one another and the core directly, so
they are used only while all of the group's digests hold, and all of the core's.
setup.py loads this file too, so it imports nothing of the package.
"""

import hashlib
import json
import os
import sys
from collections.abc import Sequence
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    SOURCE_SUFFIXES,
    FileFinder,
    ModuleSpec,
    SourceFileLoader,
)
from pathlib import Path

PACKAGE = Path(__file__).parent
MANIFEST = f"_compiled{EXTENSION_SUFFIXES[0]}.json"  # one for each Python that built here
CORE = "core"


def wants_source() -> bool:
    return os.environ.get("HOITOI_PURE", "") not in ("", "0")


def source_of(module: str) -> Path:
    return PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


def digest(module: str) -> str:
    try:
        return hashlib.sha256(source_of(module).read_bytes()).hexdigest()
    except OSError:
        return ""


def is_current(digests: dict[str, str]) -> bool:
    """A game that the build left out has no digests."""
    return bool(digests) and all(digest(module) == built for module, built in digests.items())


class CompiledGuard:
    """An import hook that loads from source every module of ours that it cannot vouch for."""

    def __init__(self) -> None:
        self.compiled: set[str] = set()  # modules
        self.stale_games: list[str] = []  # those that run from source on a compiled core
        self.summary = self._inspect()

    def _inspect(self) -> str:
        if wants_source():
            return "uncompiled: HOITOI_PURE is set"
        try:
            groups: dict[str, dict[str, str]] = json.loads((PACKAGE / MANIFEST).read_bytes())
        except (OSError, ValueError):
            return "uncompiled: installed as pure Python"
        if not is_current(groups.get(CORE, {})):
            return "uncompiled: the source has changed since the build"
        for group, digests in groups.items():
            if group == CORE or is_current(digests):
                self.compiled.update(digests)
            else:
                self.stale_games.append(group)
        if self.stale_games:
            return f"compiled with mypyc, except {', '.join(self.stale_games)}"
        return "compiled with mypyc"

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not name.startswith("hoitoi.") or name in self.compiled or not path:
            return None
        spec = FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        if spec is None and not name.endswith("__mypyc"):
            # Its source is gone: a compiled leftover must not answer in its place.
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return spec


GUARD = CompiledGuard()
if __name__ == "hoitoi._build":
    sys.meta_path.insert(0, GUARD)
