"""Disks that are full."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest


@contextmanager
def small_disk(folder):
    """Whether the folder could be made a file system of 16 MB."""
    folder.mkdir()
    mounted = False
    if sys.platform == "linux" and os.geteuid() == 0:
        mount = ["mount", "-t", "tmpfs", "-o", "size=16m", "tmpfs", folder]
        mounted = subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


@contextmanager
def filled(folder):
    with suppress(OSError), (folder / "ballast").open("wb", buffering=0) as ballast:
        while ballast.write(bytes(4096)):
            pass
    yield
    (folder / "ballast").unlink()


@contextmanager
def no_file_may_grow(server):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("only Linux can limit the files of a running process")
    limit = [server.process.pid, resource.RLIMIT_FSIZE]
    before = resource.prlimit(*limit)
    resource.prlimit(*limit, (Path(f"{server.database}-wal").stat().st_size, before[1]))
    yield
    resource.prlimit(*limit, before)
