"""Builds the pages with Vite, and compiles the core, games and bots with mypyc.

Without a C compiler, or with HOITOI_PURE=1, the same source is installed uncompiled.
HOITOI_GAMES=tichu,court compiles the core and those games alone.
"""

import hashlib
import json
import os
import runpy
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import Any

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError
from setuptools.modified import newer_group

PACKAGE = Path("src/hoitoi")
PAGES = Path("server/pages")
SITE = Path("server/site")
GUARD = runpy.run_path(str(PACKAGE / "_build.py"))

# Nothing in these is hot. A compiled exception class also cannot be subclassed from Python, nor
# caught together with another under one name.
LEFT_AS_SOURCE = ("__init__.py", "twins.py", "errors.py")
GCC_FLAGS = [
    "-ffp-contract=off",  # fused multiply-adds would give a bot other moves on some processors
    "-fcommon",  # mypyc defines the table of the core's exports in each of a game's files
]
UNCOMPILED = "hoitoi is installed uncompiled, and its engines will be slower"


def sources_by_group() -> dict[str, list[Path]]:
    """Each game is a group, so that a change to it leaves the others as they were compiled."""
    groups: dict[str, list[Path]] = {}
    for folder in ("core", "encoding", "bots", "lab/counting", "games"):
        for path in sorted((PACKAGE / folder).rglob("*.py")):
            if path.name not in LEFT_AS_SOURCE:
                inside = path.relative_to(PACKAGE / folder).parts
                group = inside[0] if folder == "games" and len(inside) > 1 else GUARD["CORE"]
                groups.setdefault(group, []).append(path)
    wanted = set(os.environ.get("HOITOI_GAMES", "").replace(",", " ").split()) or set(groups)
    if unknown := wanted - set(groups):
        sys.exit(f"HOITOI_GAMES names no game of ours: {', '.join(sorted(unknown))}")
    wanted.add(GUARD["CORE"])
    return {group: paths if group in wanted else [] for group, paths in groups.items()}


def digests_of(paths: list[Path]) -> dict[str, str]:
    modules = (".".join(path.with_suffix("").parts[1:]) for path in paths)
    return {module: GUARD["digest"](module) for module in modules}


GROUPS = sources_by_group()
# Taken before compiling, so that an edit during the build also counts as a change.
DIGESTS = {group: digests_of(paths) for group, paths in GROUPS.items()}


def cache_folder() -> Path:
    """Where C and object files are kept between builds. Other tools or flags get another."""
    flags = [os.environ.get(name) for name in ("CC", "CFLAGS", "CPPFLAGS", "LDFLAGS", "ARCHFLAGS")]
    tools = [sys.version, EXTENSION_SUFFIXES, version("mypy"), flags, Path("setup.py").read_bytes()]
    return Path("build", f"c-{hashlib.sha256(repr(tools).encode()).hexdigest()[:8]}")


def is_generated(c_file: Path) -> bool:
    return c_file.name.startswith("__native")


def npm_with_packages() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        sys.exit("Building hoitoi's pages needs Node.js 22.12 or later: see https://nodejs.org.")
    if subprocess.run([node, "web/check-node.js"]).returncode:
        sys.exit(1)
    release = subprocess.check_output([node, "--version"], text=True).strip()
    made = Path(f"web/node_modules/.node-{release}")  # by the Makefile, with the tools for checks
    if not made.exists() or made.stat().st_mtime < Path("web/package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci", "--omit=dev"], cwd="web", check=True)
    return npm


def build_site(folder: Path) -> None:
    """It needs the package index, and a server is whole without it."""
    command = ["node", "web/site/build.js", str(folder), sys.executable]
    if subprocess.run(command).returncode:
        shutil.rmtree(folder, ignore_errors=True)
        print('hoitoi is installed without "Keep on this device".')


class BuildPages(build_py):
    def run(self) -> None:
        # An editable install serves src/, which `make install` keeps up to date.
        if not self.editable_mode:
            npm = npm_with_packages()
            built = Path(self.build_lib, "hoitoi")
            shutil.rmtree(built, ignore_errors=True)  # an earlier build's files must not ride along
            out = str((built / PAGES).resolve())
            subprocess.run([npm, "run", "build", "--", "--outDir", out], cwd="web", check=True)
            build_site(built / SITE)
        super().run()


class BuildEngines(build_ext):
    """Leaves the manifest that lets compiled modules be used, but only after a whole build."""

    def run(self) -> None:
        in_place = self.inplace or self.editable_mode
        home = PACKAGE if in_place else Path(self.build_lib, "hoitoi")
        manifest = home / GUARD["MANIFEST"]
        manifest.unlink(missing_ok=True)
        if not self.extensions:
            return
        self.build_temp = str(cache_folder() / "objects")  # pip would give new, empty folders
        if in_place:
            self.build_lib = str(cache_folder() / "linked")
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.extensions.clear()
            print(f"{UNCOMPILED}: {error}")
        else:
            manifest.write_text(json.dumps(DIGESTS), encoding="utf-8")

    def build_extensions(self) -> None:
        if sys.platform != "win32":  # MSVC's wrapper sets itself up on first use, in one thread
            self.compile_what_changed()
            self.compiler.compile = lambda sources, **_: self.objects_of(sources)
            self.parallel = os.cpu_count()  # only linking is left
        super().build_extensions()

    def objects_of(self, sources: list[str]) -> list[str]:
        return list(self.compiler.object_filenames(sources, output_dir=self.build_temp))

    def compile_what_changed(self) -> None:
        """On all cores, and mypyc's runtime once, though every group links it."""

        def compile_one(source: str, extension: Extension) -> None:
            headers = extension.depends if is_generated(Path(source)) else []
            if self.force or newer_group([source, *headers], self.objects_of([source])[0]):
                self.compiler.compile(
                    [source],
                    output_dir=self.build_temp,
                    include_dirs=extension.include_dirs,
                    extra_postargs=[*extension.extra_compile_args, *GCC_FLAGS],
                )

        owners = {source: each for each in self.extensions for source in each.sources}
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(compile_one, owners, owners.values()))


def why_c_cannot_be_compiled() -> str | None:
    """What is known at once, which spares a minute of mypyc. On Windows only trying will tell."""
    if sys.platform == "win32":
        return None
    command = os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc"
    if not shutil.which(shlex.split(command)[0]):
        return f"there is no {command}"
    return None


def engines() -> Sequence[Any]:
    # mypyc is slow, so it does not run for a metadata query or a source archive.
    building = {"bdist_wheel", "editable_wheel", "build", "build_ext"}.intersection(sys.argv)
    if not building or GUARD["wants_source"]():
        return []
    if error := why_c_cannot_be_compiled():
        print(f"{UNCOMPILED}: {error}")
        return []
    from mypyc.build import mypycify

    cache = cache_folder()
    groups = {name: [*map(str, paths)] for name, paths in GROUPS.items() if paths}
    extensions = mypycify(
        ["--follow-imports=silent", f"--cache-dir={cache / 'mypy'}", *chain(*groups.values())],
        opt_level="2",
        debug_level="0",
        multi_file=True,
        separate=[(paths, f"hoitoi._{name}") for name, paths in groups.items()],
        target_dir=str(cache),
    )
    # mypyc lists only the parts of its runtime that are needed by what it has just regenerated.
    runtime = [str(path) for path in cache.glob("*.c") if not is_generated(path)]
    for library in (each for each in extensions if each.name.endswith("__mypyc")):
        library.sources = sorted({*map(str, library.sources), *runtime})
        library.include_dirs.append(str(cache / "hoitoi"))  # where mypyc puts the groups' headers
    return extensions


setup(cmdclass={"build_py": BuildPages, "build_ext": BuildEngines}, ext_modules=engines())
