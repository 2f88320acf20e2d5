"""What the commands that use a database share."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
from platformdirs import user_data_path

from hoitoi.cli.files import expanded

if TYPE_CHECKING:
    from hoitoi.storage.address import Address

data_flag = click.option(
    "--data", type=click.Path(path_type=Path), metavar="DIR", help="Default: your user data folder."
)
database_flag = click.option(
    "--database",
    metavar="URL",
    help="postgresql://USER@HOST/NAME or sqlite:///PATH, in place of the file in --data.",
)


def chosen_database(data: Path | None, database: str | None) -> "Address":
    """Raises `StoreError` for a URL of no use."""
    from hoitoi.storage.address import FILE_NAME, parse_address

    folder = data or user_data_path("hoitoi", appauthor=False)
    address = parse_address(database) if database is not None else folder / FILE_NAME
    return expanded(address) if isinstance(address, Path) else address


def in_words(players: int, tables: int, unfinished: int) -> str:
    return (
        f"{counted(players, 'player')} and {counted(tables, 'table')} ({unfinished:,} unfinished)"
    )


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"
