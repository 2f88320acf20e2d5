"""This machine's addresses, read from its adapters without sending anything."""

import re
from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
# Adapters of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot exposure.
VIRTUAL = re.compile(
    r"docker|^br-|^bridge|veth|virbr|vmnet|vmware|virtual|wsl|tun|tap|^wg|tailscale", re.I
)
HOST_AND_PORT = re.compile(r"([\w.-]{1,253}|\[[0-9a-f:.]{2,45}\])(:\d{1,5})?", re.ASCII | re.I)


def lan_addresses() -> list[str]:
    """The IPv4 addresses that another device might exposure, the likeliest first."""
    found = [
        (bool(VIRTUAL.search(adapter.nice_name)), IPv4Address(address.ip))
        for adapter in ifaddr.get_adapters()
        for address in adapter.ips
        if isinstance(address.ip, str)
    ]
    usable = [(virtual, ip) for virtual, ip in found if not (ip.is_loopback or ip.is_link_local)]
    usable.sort(key=lambda each: (each[0], not each[1].is_private, each[1].packed[0] != 192))
    return [str(ip) for _, ip in usable]


def own_addresses() -> list[str]:
    ips = [address.ip for adapter in ifaddr.get_adapters() for address in adapter.ips]
    return [ip if isinstance(ip, str) else ip[0] for ip in ips]


def is_loopback(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.lower().rpartition(".")[2] == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def is_host_and_port(text: str) -> bool:
    """As in a `Host` header. The port is optional."""
    try:
        return bool(HOST_AND_PORT.fullmatch(text)) and urlsplit(f"//{text}").port != 0
    except ValueError:
        return False


def is_wildcard(host: str) -> bool:
    return host in ("0.0.0.0", "::", "")


def http_origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
