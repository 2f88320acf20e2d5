"""`hoitoi serve`"""

import gc
import logging
import signal
from collections.abc import Iterator
from functools import partial
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hoitoi.cli import serve_options
from hoitoi.cli.databases import chosen_database, data_flag, database_flag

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
    metavar="PORT",
    help=f"Default {DEFAULT_PORT}.",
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
def serve(
    host: str | None,
    port: int,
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
    from hoitoi.server.guards.access import Access
    from hoitoi.server.limits import USUAL
    from hoitoi.server.network.listening import CannotListen
    from hoitoi.server.run import Settings, run
    from hoitoi.storage.address import shown
    from hoitoi.storage.lock import InUse
    from hoitoi.tables.store import StoreError

    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as for Ctrl-C
    try:
        address = chosen_database(data, database)
        access = Access(password, metrics_token, allow_host, trust_proxy)
        settings = Settings(
            address, host, port, public_url, pace, USUAL.scaled(limit_scale), access
        )
        run(settings, partial(_announce, shown(address), password is not None))
    except InUse as error:
        advice = "Use that one, or stop it first. A second server needs its own --data."
        raise click.ClickException(f"{error} {advice}") from None
    except (CannotListen, StoreError) as error:
        raise click.ClickException(str(error)) from None
    except KeyboardInterrupt:
        click.echo("Stopped. Every game is saved.")


def _announce(
    database: str, has_password: bool, exposure: "Exposure", owner_link: str | None
) -> None:
    lines = [f"hoitoi is open at {exposure.own_origin()}", *_who_can_join(exposure, has_password)]
    if owner_link:
        lines.append(f"Open this link once yourself, to become the server's owner: {owner_link}")
    lines.append(f"Games are saved in {database}. Ctrl-C stops the server.")
    click.echo("\n".join(lines))


def _who_can_join(exposure: "Exposure", has_password: bool) -> Iterator[str]:
    admits, where = exposure.admits(), " or ".join(exposure.origins()) or "this computer's address"
    if admits == "nobody":
        until = "" if exposure.is_fixed else ', until you tap "Let friends join"'
        yield f"Only this computer can reach it{until}."
    elif admits == "known":
        yield f"Friends who have played here can come back at {where}"
        yield 'New players cannot join until you tap "Let friends join".'
    else:
        yield f"Friends can join at {where}"
        if not has_password:
            who = "on the internet who finds" if exposure.public_url else "who can reach"
            yield (
                f"There is no password, so anyone {who} that address can come in and play. "
                "To keep strangers out, start it with --password."
            )
