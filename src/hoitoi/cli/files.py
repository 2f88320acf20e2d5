"""Reads a user's text file, however it was saved."""

import codecs
from pathlib import Path

import click

LARGEST_FILE = 8 * 1024 * 1024


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {path}: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise click.ClickException(f"Cannot read {path}: it is larger than 8 MB.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # PowerShell's `>` writes these
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")
