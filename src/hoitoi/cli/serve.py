"""`hoitoi serve`"""

import gc
import logging
import signal
import webbrowser
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING

import click

from hoitoi.cli import serve_options
from hoitoi.cli.databases import chosen_database, data_flag, database_flag
from hoitoi.cli.language import checked_language, text, users_language
from hoitoi.cli.own_games import game_option

if TYPE_CHECKING:
    from hoitoi.server.network.exposure import Exposure

DEFAULT_PORT = 8688


@click.command()
@click.option(
    "--host", help="Address to listen on. Default: this computer, until you let friends join."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=DEFAULT_PORT,
    envvar="HOITOI_PORT",
    metavar="PORT",
    help=f"Default {DEFAULT_PORT}. Or set HOITOI_PORT.",
)
@click.option(
    "--open",
    "opens_browser",
    is_flag=True,
    help="Opens the table in your browser, even if it was running already.",
)
@click.option(
    "--lang",
    default=users_language,
    envvar="HOITOI_LANG",
    callback=checked_language,
    metavar="LANG",
    help="en, zh-Hant or zh-Hans, for what it prints. Default: yours. Or set HOITOI_LANG.",
)
@data_flag
@database_flag
@click.option(
    "--public-url",
    metavar="URL",
    callback=serve_options.origin,
    help="The address of your tunnel or proxy, for invitations.",
)
@click.option(
    "--password",
    envvar="HOITOI_PASSWORD",
    callback=serve_options.secret,
    help="Closes the server to all who do not know it. Or set HOITOI_PASSWORD.",
)
@click.option(
    "--allow-host",
    multiple=True,
    metavar="NAME",
    callback=serve_options.host_names,
    help="Another name by which this computer is reached. Can be repeated.",
)
@click.option(
    "--trust-proxy",
    multiple=True,
    metavar="ADDRESS",
    callback=serve_options.networks,
    help="A proxy whose X-Forwarded-For tells clients apart. Can be repeated.",
)
@click.option(
    "--metrics-token",
    envvar="HOITOI_METRICS_TOKEN",
    callback=serve_options.secret,
    help="Opens /metrics to whoever sends it. Or set HOITOI_METRICS_TOKEN.",
)
@click.option(
    "--pace",
    type=click.FloatRange(0, 10),
    default=1.0,
    callback=serve_options.number,
    metavar="N",
    help="Scales all pauses and motion: 2 is slower, 0 has none.",
)
@click.option(
    "--limit-scale",
    type=click.FloatRange(0.001, 1_000_000),
    default=1.0,
    callback=serve_options.number,
    metavar="N",
    help="Multiplies the limits on rates, tables, connections and work.",
)
@game_option
def serve(
    host: str | None,
    port: int,
    opens_browser: bool,
    lang: str,
    data: Path | None,
    database: str | None,
    public_url: str | None,
    password: str | None,
    allow_host: tuple[str, ...],
    trust_proxy: tuple[IPv4Network | IPv6Network, ...],
    metrics_token: str | None,
    pace: float,
    limit_scale: float,
) -> None:
    """Run the table, for you and your friends to open in a browser."""
    gc.set_threshold(50_000)  # starting makes many objects and little garbage
    # Imported here: the other commands, and every worker process, do without the server.
    from hoitoi.cli import announcement
    from hoitoi.server.guards.access import Access
    from hoitoi.server.limits import USUAL
    from hoitoi.server.network.listening import CannotListen
    from hoitoi.server.run import Settings, run
    from hoitoi.storage.address import shown
    from hoitoi.storage.lock import InUse
    from hoitoi.tables.store import StoreError

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as for Ctrl-C
    saved_in = ""

    def announce(exposure: "Exposure", owner_link: str | None) -> None:
        lines = announcement.started(lang, exposure, saved_in, password is not None, owner_link)
        click.echo("\n".join(lines))
        if opens_browser:  # in a thread, as the command of some browsers waits until they close
            Thread(target=_browse, args=(lang, exposure.own_origin()), daemon=True).start()

    try:
        address = chosen_database(data, database)
        saved_in = shown(address)
        access = Access(password, metrics_token, allow_host, trust_proxy)
        run(
            Settings(address, host, port, public_url, pace, USUAL.scaled(limit_scale), access),
            announce,
        )
    except (CannotListen, StoreError) as error:
        if not (opens_browser and isinstance(error, InUse) and error.origin):
            raise click.ClickException(announcement.cannot_start(lang, error, saved_in)) from None
        click.echo(text(lang, "serve.already_open", address=error.origin))
        _browse(lang, error.origin)
    except KeyboardInterrupt:
        click.echo(text(lang, "serve.stopped"))


def _browse(language: str, address: str) -> None:
    if not webbrowser.open(address):
        click.echo(text(language, "serve.no_browser", address=address))
