"""Which `Host` and `Origin` headers are this server's.

A page of another site can point its own name at a server on the visitor's network, or simply open
a websocket to it. These two headers are how the browser gives that away.
"""

import socket
import time
from collections.abc import Iterable
from ipaddress import ip_address
from urllib.parse import urlsplit

from hoitoi.server.network.addresses import (
    is_host_and_port,
    is_loopback,
    is_wildcard,
    own_addresses,
)
from hoitoi.tables.errors import Forbidden, Malformed, reason, reasons_of

# Under which home networks know a computer. No public name ends in them.
HOME_DOMAINS = ("", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain")
DEFAULT_PORTS = {"http": ":80", "https": ":443"}
SECONDS_BETWEEN_LOOKS = 2

own_reason = reasons_of("hoitoi.server")


class OwnHosts:
    def __init__(self, public_url: str | None, names: Iterable[str]) -> None:
        machine = socket.gethostname()
        known = [machine, *(machine.partition(".")[0] + domain for domain in HOME_DOMAINS), *names]
        if public_url:
            known.append(urlsplit(public_url).hostname or "")
        self._public_origin = public_url and _as_browsers_write_it(public_url)
        self._names = set(map(_plain, known))
        self._addresses: set[str] = set()
        self._looked_at = float("-inf")
        self._last_accepted = "localhost"

    def check_host(self, host: str) -> None:
        if host == self._last_accepted:
            return
        if not is_host_and_port(host):
            raise Malformed(*reason("bad_request", detail="the Host header is not an address"))
        name = _plain(urlsplit(f"//{host}").hostname or "")
        if not (name in self._names or is_loopback(name) or self._is_own_address(name)):
            raise Forbidden(*reason("host", host=name))
        self._last_accepted = host

    def check_origin(self, origin: str, host: str) -> None:
        scheme, _, address = origin.lower().partition("://")
        same = address == host.lower().removesuffix(DEFAULT_PORTS.get(scheme, ""))
        if not (same and scheme in DEFAULT_PORTS) and origin != self._public_origin:
            raise Forbidden(*reason("origin"))

    def _is_own_address(self, name: str) -> bool:
        """A laptop's addresses change as it moves from one network to another."""
        now = time.monotonic()
        if name not in self._addresses and now - self._looked_at > SECONDS_BETWEEN_LOOKS:
            self._addresses, self._looked_at = set(map(_plain, own_addresses())), now
        return name in self._addresses or is_wildcard(name)


def check_tunnel(host: str, origin: str | None, tunnel_origin: str | None) -> None:
    """On the tunnel's listener, only its address of the moment is this server's."""
    if f"https://{host.lower()}".removesuffix(DEFAULT_PORTS["https"]) != tunnel_origin:
        raise Forbidden(*own_reason("old_tunnel"))
    if origin not in (None, tunnel_origin):
        raise Forbidden(*reason("origin"))


def _plain(name: str) -> str:
    try:
        return str(ip_address(name.strip("[]")))
    except ValueError:
        return name.lower().removesuffix(".")


def _as_browsers_write_it(url: str) -> str:
    return url.lower().removesuffix(DEFAULT_PORTS[urlsplit(url).scheme])
