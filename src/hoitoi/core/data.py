"""Reads the data files that ship in a game's package, such as its map and its bots' weights."""

import csv
import tomllib
from importlib import resources
from typing import Any


def read_text(package: str, name: str) -> str:
    return (resources.files(package) / name).read_text("utf-8-sig")


def read_toml(package: str, name: str) -> dict[str, Any]:
    return tomllib.loads(read_text(package, name))


def read_csv(package: str, name: str) -> list[dict[str, str]]:
    """Each row by the header's names. A line that starts with # is a comment."""
    lines = read_text(package, name).splitlines()
    return list(csv.DictReader([line for line in lines if not line.startswith("#")]))
