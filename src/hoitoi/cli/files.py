"""Reads and writes a user's files, and says in one sentence why it cannot."""

from pathlib import Path

import click


def read_bytes(path: Path, most: int) -> bytes:
    """Up to one byte more than `most`, which shows that there are too many."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {path}: {error.strerror}.") from None


def write_text(path: Path, text: str) -> None:
    try:
        path.write_text(text, "utf-8", errors="replace", newline="\n")
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None
