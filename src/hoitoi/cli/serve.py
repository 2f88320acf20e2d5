"""`hoitoi serve`"""

import logging
import math
import signal
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import click

from hoitoi.cli.databases import chosen_database, data_flag, database_flag

if TYPE_CHECKING:
    from hoitoi.server.reach import Reach

DEFAULT_PORT = 8688


def _origin(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and bare:
            return f"{parts.scheme}://{parts.netloc}"
    raise click.BadParameter("give an address with no path, such as https://games.example.org.")


def _number(_: click.Context, option: click.Parameter, number: float) -> float:
    if math.isnan(number) and isinstance(allowed := option.type, click.FloatRange):
        raise click.BadParameter(f"give a number from {allowed.min} to {allowed.max}.")
    return number


@click.command()
@click.option(
    "--host", help="Address to listen on. Default: this computer, until you let friends join."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    metavar="PORT",
    help=f"Default {DEFAULT_PORT}.",
)
@data_flag
@database_flag
@click.option(
    "--public-url",
    metavar="URL",
    callback=_origin,
    help="The address of your tunnel or proxy, for invitations.",
)
@click.option(
    "--pace",
    type=click.FloatRange(0, 10),
    default=1.0,
    callback=_number,
    metavar="N",
    help="Scales all pauses and motion: 2 is slower, 0 has none.",
)
@click.option(
    "--limit-scale",
    type=click.FloatRange(0.001, 1_000_000),
    default=1.0,
    callback=_number,
    metavar="N",
    help="Multiplies the limits on rates, tables, connections and work.",
)
def serve(
    host: str | None,
    port: int,
    data: Path | None,
    database: str | None,
    public_url: str | None,
    pace: float,
    limit_scale: float,
) -> None:
    """Run the table, for you and your friends to open in a browser."""
    # Imported here: the other commands, and every worker process, do without the server.
    from hoitoi.server.run import CannotListen, Settings, run
    from hoitoi.storage.address import shown
    from hoitoi.tables.limits import USUAL
    from hoitoi.tables.store import StoreError

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as for Ctrl-C
    try:
        address = chosen_database(data, database)
        settings = Settings(address, host, port, public_url, pace, USUAL.scaled(limit_scale))
        run(settings, lambda reach: _announce(reach, shown(address)))
    except (CannotListen, StoreError) as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        click.echo("Stopped. Every game is saved.")


def _announce(reach: "Reach", database: str) -> None:
    click.echo(f"hoitoi is open at {reach.own_origin()}")
    if origins := reach.origins():
        click.echo(f"Friends can join at {' or '.join(origins)}")
    else:
        click.echo('Only this computer can reach it, until you tap "Let friends join".')
    click.echo(f"Games are saved in {database}. Ctrl-C stops the server.")
