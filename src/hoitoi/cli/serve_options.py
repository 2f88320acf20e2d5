"""Checks the flags of `hoitoi serve`."""

import math
import re
from contextlib import suppress
from ipaddress import IPv4Network, IPv6Network, ip_network
from urllib.parse import urlsplit

import click

HOST_NAME = re.compile(r"[\w.-]{1,253}|\[?[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*\]?", re.ASCII | re.I)


def origin(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        parts = urlsplit(url.strip())
        bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and bare:
            return f"{parts.scheme}://{parts.netloc.encode('idna').decode()}"
    raise click.BadParameter("give an address with no path, such as https://games.example.org.")


def number(_: click.Context, option: click.Parameter, value: float) -> float:
    if math.isnan(value) and isinstance(allowed := option.type, click.FloatRange):
        raise click.BadParameter(f"give a number from {allowed.min} to {allowed.max}.")
    return value


def secret(_: click.Context, __: click.Parameter, text: str | None) -> str | None:
    if text is not None and not text.strip():
        raise click.BadParameter("it is empty.")
    return text and text.strip()


def host_names(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> tuple[str, ...]:
    if not all(HOST_NAME.fullmatch(name) for name in names):
        raise click.BadParameter("give a name with no scheme or port, such as games.lan.")
    return names


def networks(
    _: click.Context, __: click.Parameter, given: tuple[str, ...]
) -> tuple[IPv4Network | IPv6Network, ...]:
    try:
        return tuple(ip_network(each.strip(), strict=False) for each in given)
    except ValueError:
        raise click.BadParameter("give an address or a network, such as 10.0.0.0/24.") from None
