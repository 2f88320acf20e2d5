"""`hoitoi owner`"""

import asyncio
from contextlib import closing
from pathlib import Path

import click

from hoitoi.cli.databases import chosen_database, data_flag, database_flag
from hoitoi.cli.serve import DEFAULT_PORT


@click.command()
@data_flag
@database_flag
def owner(data: Path | None, database: str | None) -> None:
    """Print a one-time link that makes whoever opens it the server's owner.

    The owner lets in players who have lost their browser and have no key.
    The server may be running.
    """
    from hoitoi.storage.database import Database
    from hoitoi.tables.store import StoreError

    try:
        address = chosen_database(data, database)
        if isinstance(address, Path) and not address.is_file():
            raise StoreError(
                f"There is no database at {address}: give --data as for `hoitoi serve`."
            )
        with closing(Database(address)) as opened:
            link = asyncio.run(opened.owner.make_link(f"http://127.0.0.1:{DEFAULT_PORT}"))
    except StoreError as error:
        raise click.ClickException(str(error)) from None
    click.echo("Open this link in your own browser, within a week. It works once:")
    click.echo(link)
