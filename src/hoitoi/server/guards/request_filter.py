"""What every request passes before it is routed, and every answer on its way out."""

from contextlib import nullcontext
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network, ip_address
from time import perf_counter
from typing import Any

from msgspec import json

from hoitoi.core.errors import Refusal
from hoitoi.server import metrics
from hoitoi.server.guards.guard import Guard
from hoitoi.server.guards.hosts import OwnHosts, check_tunnel
from hoitoi.server.limits import BYTES_A_REQUEST, LARGEST_MESSAGE
from hoitoi.server.network.connections import note_request
from hoitoi.server.network.listening import is_through_tunnel
from hoitoi.server.network.websocket import Handler, WebSocket
from hoitoi.server.problems import headers_for, in_every_language, problem_for
from hoitoi.server.tunnel.tunnel import Tunnel

Scope = dict[str, Any]
Headers = dict[bytes, bytes]

POLICY = (
    "default-src 'none'; script-src 'self'{wasm}; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'{sockets}; manifest-src 'self'; worker-src 'self'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
FOR_ANY_ANSWER = [
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


class RequestFilter:
    """Plain ASGI, since it is on the path of every request. It sees a websocket's handshake."""

    def __init__(self, app: Any, guard: Guard, hosts: OwnHosts, tunnel: Tunnel) -> None:
        self._app = app
        self._hosts = hosts
        self._tunnel = tunnel
        self._quotas = guard.quotas
        self._proxies = guard.access.proxies

    async def __call__(self, scope: Scope, receive: Any, send: Any) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Any, send: Any) -> None:
        note_request(scope)
        headers, began = dict(scope["headers"]), perf_counter()
        if scope["method"] == "HEAD":  # the server, which keeps the original, leaves out the body
            scope = {**scope, "method": "GET"}
        address, own_host = self._address(scope, headers), ""
        path = scope["path"]  # the router changes it

        async def answer(message: dict[str, Any]) -> None:
            if message["type"] == "http.response.start":
                protections = _protections_for(path, own_host)
                message["headers"] = [*message["headers"], *protections]
                route = scope.get("path_template", "none")
                metrics.note_request(route, message["status"], perf_counter() - began)
            elif (size := len(message.get("body", b""))) > BYTES_A_REQUEST:
                self._quotas.requests.charge(address, size // BYTES_A_REQUEST)
            await send(message)

        try:
            own_host = self._check(scope, headers, address)
            with self._quotas.uploads.place_for(address) if _big(headers) else nullcontext():
                await self._app(scope, receive, answer)
        except Refusal as refusal:  # the app answers its own
            await _refuse(refusal, headers, answer)

    async def admit_socket(self, handler: Handler, socket: WebSocket) -> None:
        scope = socket.scope
        address = self._address(scope, dict(scope["headers"]))
        try:
            self._check(scope, dict(scope["headers"]), address)
            with self._quotas.connections.place_for(address):
                await handler(socket)
        except Refusal as refusal:
            socket.refuse(*_answer_to(refusal, {}))

    def _check(self, scope: Scope, headers: Headers, address: str) -> str:
        """The request's host, if it may come in."""
        scope.setdefault("state", {})["address"] = address
        self._quotas.requests.take(address)
        host = headers.get(b"host", b"localhost").decode("latin-1")
        origin = headers[b"origin"].decode("latin-1") if b"origin" in headers else None
        if is_through_tunnel(scope):
            check_tunnel(host, origin, self._tunnel.origin)
            self._tunnel.note_connected()
        else:
            self._hosts.check_host(host)
            if origin is not None:  # a program sends none
                self._hosts.check_origin(origin, host)
        return host

    def _address(self, scope: Scope, headers: Headers) -> str:
        if is_through_tunnel(scope):  # Cloudflare sets this header, whatever the visitor sent
            visitor = headers.get(b"cf-connecting-ip", b"").decode("latin-1")
            return _household(visitor if _parsed(visitor) else "::")
        address = scope["client"][0] if scope.get("client") else "::"
        if self._proxies:
            # Each proxy adds its peer at the end. What stands before that is the client's word.
            lines = [value for name, value in scope["headers"] if name == b"x-forwarded-for"]
            hops = b",".join(lines).decode("latin-1").split(",")
            while hops and self._is_proxy(address) and _parsed(hop := hops.pop().strip()):
                address = hop
        return _household(address)

    def _is_proxy(self, address: str) -> bool:
        return any(_parsed(address) in network for network in self._proxies)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> Any:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@lru_cache(maxsize=4096)
def _household(text: str) -> str:
    """One IPv6 subscriber has a whole /64 to choose from."""
    address = _parsed(text)
    is_v6 = isinstance(address, IPv6Address)
    return str(IPv6Network((address, 64), strict=False) if is_v6 else address)


def _big(headers: Headers) -> bool:
    length = headers.get(b"content-length", b"0")
    return b"transfer-encoding" in headers or not length.isdigit() or int(length) > LARGEST_MESSAGE


def _protections_for(path: str, host: str) -> list[tuple[bytes, bytes]]:
    if path.startswith("/assets/") and path.endswith((".js", ".css")):
        return FOR_ANY_ANSWER  # a page's policy covers them, and is longer than some of them
    return _protections(host, runs_python=path.startswith("/device/"))


@lru_cache(maxsize=64)
def _protections(host: str, runs_python: bool) -> list[tuple[bytes, bytes]]:
    # Before version 16, Safari does not count a page's own websockets as 'self'.
    sockets = f" ws://{host} wss://{host}" if host and not {"[", "_"} & set(host) else ""
    wasm = " 'wasm-unsafe-eval'" if runs_python else ""
    return [
        (b"content-security-policy", POLICY.format(sockets=sockets, wasm=wasm).encode()),
        (b"x-frame-options", b"DENY"),
        (b"referrer-policy", b"same-origin"),  # a table's address is its invitation
        *FOR_ANY_ANSWER,
    ]


def _answer_to(refusal: Refusal, asked: Headers) -> tuple[int, dict[str, str], str]:
    problem = problem_for(refusal)
    if b"text/html" in asked.get(b"accept", b""):  # someone has typed the address
        body, media = in_every_language(refusal), "text/plain; charset=utf-8"
    else:
        body, media = json.encode(problem).decode(), "application/json"
    return problem.status, {"content-type": media, **headers_for(problem)}, body


async def _refuse(refusal: Refusal, asked: Headers, send: Any) -> None:
    status, named, text = _answer_to(refusal, asked)
    named["content-length"] = str(len(body := text.encode()))
    headers = [(name.lower().encode(), value.encode()) for name, value in named.items()]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": body})
