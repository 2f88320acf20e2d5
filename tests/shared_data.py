"""Data that is not ours to ship, and so lies beside the repository."""

from pathlib import Path

import pytest


def shared_data(name):
    """The folder. The test is skipped without it."""
    folder = Path(__file__).parents[2] / "shared/data" / name
    if not folder.is_dir():
        pytest.skip(f"../shared/data/{name} is not there")
    return folder
