"""What hoitoi asks of the computer that it is installed on."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from hoitoi._extras import how_to_install
from tests.test_manual import PAGES, blocks

ROOT = Path(__file__).parents[2]
EXTRAS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"][
    "optional-dependencies"
]

with_make = pytest.mark.skipif(not shutil.which("make") or os.name != "posix", reason="needs make")


@pytest.mark.parametrize("extra", EXTRAS)
def test_the_advice_for_an_extra_installs_its_libraries_into_this_python(extra):
    command = how_to_install(extra)
    python, *arguments = (word.strip('"') for word in shlex.split(command, posix=False))
    assert Path(python).absolute() == Path(sys.executable)
    assert arguments[:3] == ["-m", "pip", "install"]
    assert [each.partition(">")[0] for each in arguments[3:]] == [
        each.partition(">")[0] for each in EXTRAS[extra]
    ]
    assert "'" not in command


@pytest.mark.parametrize(
    ("version", "works"),
    [(version, False) for version in ("18.20.4", "20.18.3", "21.7.3", "22.9.0")]
    + [(version, True) for version in ("20.19.0", "22.12.0", "24.0.0")],
)
def test_a_node_that_vite_does_not_support_is_named(version, works):
    pretend = f'Object.defineProperty(process.versions, "node", {{ value: "{version}" }});'
    script = pretend + (ROOT / "web/check-node.js").read_text("utf-8")
    ran = subprocess.run(["node", "-e", script], capture_output=True, encoding="utf-8")
    assert (ran.returncode == 0, version in ran.stderr) == (works, not works)


def test_our_range_of_node_is_vites():
    locked = json.loads((ROOT / "web/package-lock.json").read_text("utf-8"))["packages"]
    ours, vites = (locked[name]["engines"]["node"] for name in ("", "node_modules/vite"))
    assert ours == vites.replace(".0", "")


@with_make
def test_make_installs_the_pages_packages_afresh_under_another_node(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    for folder in ("bin", "web/node_modules"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "web/package-lock.json").touch()

    def installs_under(version):
        for name, says in {"node": version, "npm": 'npm "$1"'}.items():
            (tmp_path / "bin" / name).write_text(f"#!/bin/sh\necho {says}\n", "utf-8")
            (tmp_path / "bin" / name).chmod(0o700)
        env = {"PATH": f"{tmp_path / 'bin'}:{os.environ['PATH']}"}
        command = ["make", "--silent", "src/hoitoi/server/pages/index.html"]
        ran = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, check=True)
        return b"npm ci" in ran.stdout

    assert [*map(installs_under, ["v22.9.0", "v22.9.0", "v22.12.0"])] == [True, False, True]


# A variable set before a command, single quotes, a continued line, and a package that no index has.
UNPORTABLE = re.compile(r"^[A-Z_]+=\S+ |(^|\s)'.*'|\\$|pip install \S?hoitoi")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manuals_commands_suit_windows_shells_too(page):
    lines = "".join(blocks(page, "sh")).splitlines()
    assert not [line for line in lines if UNPORTABLE.search(line.partition(" #")[0])]
