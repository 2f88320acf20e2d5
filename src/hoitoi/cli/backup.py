"""`hoitoi backup`"""

import time
from pathlib import Path

import click

from hoitoi.cli.databases import chosen_database, data_flag, database_flag, in_words
from hoitoi.cli.files import expanded


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_flag
@database_flag
@click.option("--force", is_flag=True, help="Replace FILE if it exists.")
def backup(file: Path, data: Path | None, database: str | None, force: bool) -> None:
    """Copy every player and game to FILE, even while games are on.

    If FILE is a folder, the backup goes into it, named by the date and time.
    """
    from hoitoi.storage.backups import back_up
    from hoitoi.tables.store import StoreError

    try:
        address = chosen_database(data, database)
        file = _free_name(expanded(file), address, force)
        contents = back_up(address, file)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        raise click.ClickException(f"Cannot write {file}: {error.strerror}.") from None
    click.echo(f"Saved {in_words(*contents)} in {file}.")


def _free_name(file: Path, source: object, force: bool) -> Path:
    if file.is_dir():
        file /= time.strftime("hoitoi-%Y-%m-%d-%H%M%S.sqlite3")
    if not file.exists():
        return file
    is_source = isinstance(source, Path) and source.exists() and file.samefile(source)
    if is_source or Path(f"{file}-wal").exists():
        raise click.ClickException(f"{file} is a server's database: name another file.")
    if not file.is_file():
        raise click.ClickException(f"{file} is not an ordinary file: name another.")
    if not force:
        raise click.ClickException(f"{file} exists: name another file, or add --force.")
    return file
