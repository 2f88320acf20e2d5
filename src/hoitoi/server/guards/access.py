"""What the host has said about who may come in."""

from dataclasses import dataclass, field
from ipaddress import IPv4Network, IPv6Network


@dataclass(frozen=True)
class Access:
    password: str | None = field(default=None, repr=False)
    metrics_token: str | None = field(default=None, repr=False)
    hosts: tuple[str, ...] = ()  # further names that requests may carry
    proxies: tuple[IPv4Network | IPv6Network, ...] = ()  # whose X-Forwarded-For is believed
