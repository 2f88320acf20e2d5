"""A user's file of a recorded game."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from hoitoi.adapters.saved_games import LARGEST, SavedGame, read_saved_game
from hoitoi.cli.files import decoding, read_bytes
from hoitoi.core.errors import BadRecord


@contextmanager
def saved_game(path: Path, encoding: str | None, verb: str) -> Iterator[SavedGame]:
    """Its moves are checked by replaying them, so a fault found in the block is told too."""
    try:
        with decoding(path, encoding):
            yield read_saved_game(read_bytes(path, LARGEST), encoding)
    except BadRecord as error:
        raise click.ClickException(f"Cannot {verb} {path}: {str(error).rstrip('.')}.") from None
