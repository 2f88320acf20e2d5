"""Builds the pages with Vite, and compiles the core, games and bots with mypyc.

Without a C compiler, or with HOITOI_PURE=1, the same source is installed uncompiled.
"""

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
from pathlib import Path
from typing import Any

from setuptools import setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py
from setuptools.errors import BaseError, CCompilerError

PACKAGE = Path("src/hoitoi")
PAGES = Path("server/pages")
GUARD = runpy.run_path(str(PACKAGE / "_build.py"))

# Nothing in these is hot. A compiled exception class also cannot be subclassed from Python, nor
# caught together with another under one name.
LEFT_AS_SOURCE = (
    "__init__.py",
    "twins.py",
    "usage.py",
    "statistics.py",
    "encoding.py",
    "errors.py",
)
SOURCES = sorted(
    path
    for folder in ("core", "games", "bots")
    for path in (PACKAGE / folder).rglob("*.py")
    if path.name not in LEFT_AS_SOURCE
)
MODULES = [".".join(path.with_suffix("").parts[1:]) for path in SOURCES]
# Fused multiply-adds would give a bot other floats, and so other moves, on some processors.
GCC_FLAGS = ["-ffp-contract=off"]
UNCOMPILED = "hoitoi is installed uncompiled, and its engines will be slower"
# Taken before compiling, so that an edit during the build also counts as a change.
DIGESTS = {module: GUARD["digest"](module) for module in MODULES}


def npm_with_packages() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        sys.exit("Building hoitoi's pages needs Node.js 22.12 or later: see https://nodejs.org.")
    if subprocess.run([node, "web/check-node.js"]).returncode:
        sys.exit(1)
    version = subprocess.check_output([node, "--version"], text=True).strip()
    made = Path(f"web/node_modules/.node-{version}")  # by the Makefile, with the tools for checks
    if not made.exists() or made.stat().st_mtime < Path("web/package-lock.json").stat().st_mtime:
        subprocess.run([npm, "ci", "--omit=dev"], cwd="web", check=True)
    return npm


class BuildPages(build_py):
    def run(self) -> None:
        # An editable install serves src/, which `make install` keeps up to date.
        if not self.editable_mode:
            npm = npm_with_packages()
            built = Path(self.build_lib, "hoitoi")
            shutil.rmtree(built, ignore_errors=True)  # an earlier build's files must not ride along
            out = str((built / PAGES).resolve())
            subprocess.run([npm, "run", "build", "--", "--outDir", out], cwd="web", check=True)
        super().run()


class BuildEngines(build_ext):
    """Leaves the manifest that lets compiled modules be used, but only after a whole build."""

    def run(self) -> None:
        home = PACKAGE if self.inplace or self.editable_mode else Path(self.build_lib, "hoitoi")
        manifest = home / GUARD["MANIFEST"]
        manifest.unlink(missing_ok=True)
        try:
            super().run()
        except (BaseError, CCompilerError, OSError) as error:
            self.extensions.clear()
            print(f"{UNCOMPILED}: {error}")
        else:
            manifest.write_text(json.dumps(DIGESTS), encoding="utf-8")

    def build_extensions(self) -> None:
        compile_some = self.compiler.compile
        if sys.platform != "win32":  # MSVC's wrapper sets itself up on first use, in one thread

            def compile_on_all_cores(sources: list[str], **settings: Any) -> list[str]:
                with ThreadPoolExecutor(os.cpu_count()) as pool:
                    return list(pool.map(lambda one: compile_some([one], **settings)[0], sources))

            self.compiler.compile = compile_on_all_cores
            self.parallel = os.cpu_count()  # each module also has a small extension of its own
            for extension in self.extensions:
                extension.extra_compile_args = [*extension.extra_compile_args, *GCC_FLAGS]
        super().build_extensions()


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

    extensions = mypycify(
        ["--follow-imports=silent", *map(str, SOURCES)],
        opt_level="2",
        debug_level="0",
        multi_file=True,
        group_name="hoitoi._engines",
        target_dir="build/c",
    )
    for extension in extensions:
        extension.include_dirs.append("build/c/hoitoi")  # where mypyc puts a dotted group's headers
    return extensions


setup(cmdclass={"build_py": BuildPages, "build_ext": BuildEngines}, ext_modules=engines())
