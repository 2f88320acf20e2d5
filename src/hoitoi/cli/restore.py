"""`hoitoi restore`"""

from pathlib import Path

import click

from hoitoi.cli.databases import chosen_database, counted, data_flag, database_flag, in_words
from hoitoi.cli.files import expanded


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@data_flag
@database_flag
def restore(file: Path, data: Path | None, database: str | None) -> None:
    """Add the players and games in a backup to a database, even while games are on.

    Nothing that the database has is changed. To go back to a backup, restore it into an empty one.
    """
    from hoitoi.storage import backups
    from hoitoi.storage.address import shown
    from hoitoi.tables.store import StoreError

    try:
        address = chosen_database(data, database)
        added, left = backups.restore(expanded(file), address)
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"Added {in_words(*added)} to {shown(address)}.")
    if left:
        click.echo(
            f"Left {counted(left, 'table')} that it already had unchanged. "
            "To go back to the backup, restore it into an empty database."
        )
