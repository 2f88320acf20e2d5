"""A copy of the checkout to build in, so that no build disturbs another test."""

import shutil
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def copy_checkout(folder):
    """With uncommitted work, and with the C that has been compiled already."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(command, cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(ROOT / name, folder / name)
    for cache in ROOT.glob("build/c-*"):
        shutil.copytree(cache, folder / "build" / cache.name)
    (folder / "web/node_modules").symlink_to(ROOT / "web/node_modules")
    return folder
