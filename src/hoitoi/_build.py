"""Keeps stale compiled modules out of use.

A build that compiled everything leaves a manifest with a digest of each source. Compiled modules
are used only while every digest still holds: they call one another directly, so it is all or none.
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


def wants_source() -> bool:
    return os.environ.get("HOITOI_PURE", "") not in ("", "0")


def source_of(module: str) -> Path:
    return PACKAGE.joinpath(*module.split(".")[1:]).with_suffix(".py")


def digest(module: str) -> str:
    try:
        return hashlib.sha256(source_of(module).read_bytes()).hexdigest()
    except OSError:
        return ""


class CompiledGuard:
    """An import hook that loads from source every module of ours that it cannot vouch for."""

    def __init__(self) -> None:
        self.compiled, self.summary = self._inspect()

    @staticmethod
    def _inspect() -> tuple[set[str], str]:
        if wants_source():
            return set(), "uncompiled: HOITOI_PURE is set"
        try:
            digests: dict[str, str] = json.loads((PACKAGE / MANIFEST).read_bytes())
        except (OSError, ValueError):
            return set(), "uncompiled: installed as pure Python"
        if any(digest(module) != built for module, built in digests.items()):
            return set(), "uncompiled: the source has changed since the build"
        return set(digests), "compiled with mypyc"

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
