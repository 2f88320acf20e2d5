"""Reads and writes a user's files, and says in one sentence why it cannot."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from hoitoi._decoding import NotText, decode
from hoitoi.core.errors import quote

LARGEST_TEXT = 8 * 1024 * 1024


def _encoding(_context: object, _parameter: object, name: str | None) -> str | None:
    try:
        "".encode(name or "utf-8")
    except (LookupError, ValueError):
        known = "big5, gbk or windows-1252"
        raise click.UsageError(
            f'--encoding takes one such as {known}, not "{quote(name)}".'
        ) from None
    return name


encoding_option = click.option(
    "--encoding",
    callback=_encoding,
    metavar="NAME",
    help="Of the files read, if not UTF-8: big5, gbk, windows-1252, ...",
)


def expanded(path: Path) -> Path:
    """With `~` as the home folder, where the shell has left it alone."""
    try:
        return path.expanduser()
    except RuntimeError:
        raise click.ClickException(f"Cannot find the home folder in {path}.") from None


def read_bytes(path: Path, most: int) -> bytes:
    """Up to one byte more than `most`, which shows that there are too many."""
    try:
        with path.open("rb") as file:
            return file.read(most + 1)
    except OSError as error:
        raise click.ClickException(f"Cannot read {path}: {error.strerror}.") from None


@contextmanager
def decoding(path: Path, encoding: str | None) -> Iterator[None]:
    try:
        yield
    except NotText:
        raise click.ClickException(
            f"Cannot read {path}: it is not {encoding or 'UTF-8'} text. Save it as UTF-8, or name "
            "its encoding, such as --encoding big5, gbk or windows-1252."
        ) from None


def read_text(path: Path, encoding: str | None) -> str:
    data = read_bytes(path, LARGEST_TEXT)
    if len(data) > LARGEST_TEXT:
        raise click.ClickException(f"Cannot read {path}: it is larger than 8 MB.")
    with decoding(path, encoding):
        return decode(data, encoding)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise click.ClickException(f"Cannot write {path}: {error.strerror}.") from None


def write_text(path: Path, text: str) -> None:
    with writing(path):
        path.write_text(text, "utf-8", errors="replace", newline="\n")


def check_writable(paths: Sequence[Path], inputs: Sequence[Path] = ()) -> None:
    """Before a long run, and without touching what is there."""
    taken = [os.path.realpath(path) for path in inputs]
    for path in paths:
        if os.path.realpath(path) in taken:
            raise click.ClickException(f"{path} is named twice, and would be written over.")
        taken.append(os.path.realpath(path))
        with writing(path):
            if not os.path.lexists(path):
                path.touch(exist_ok=False)
                path.unlink()
            elif not path.is_fifo():  # whose reader would take the closing for the end
                path.open("ab").close()
