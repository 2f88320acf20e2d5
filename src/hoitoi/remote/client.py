"""One table's calls and websocket."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import parse_qs, urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from hoitoi.core.errors import quote
from hoitoi.remote.errors import CannotPlay, CutOff

Update = dict[str, Any]

TABLE_PATH = re.compile(r"/(?:t|screen|api/tables)/([\w-]+)/?", re.ASCII)
PATIENCE = 60  # seconds for an answer; a move can wait out a window for interrupts
PING_SECONDS = 10
LARGEST_MESSAGE = 16 * 1024 * 1024


class Client:
    def __init__(self, link: str) -> None:
        typed = link.strip()
        try:
            parts = urlsplit(typed if "://" in typed else f"http://{typed}")
            found = TABLE_PATH.fullmatch(parts.path) if parts.hostname and parts.port != 0 else None
        except ValueError:
            found = None
        if found is None or parts.scheme not in ("http", "https"):
            raise CannotPlay(f'"{quote(link)}" is not a link to a table, like http://HOST/t/ID.')
        self.site = f"{parts.scheme}://{parts.netloc.lower()}"
        self.table = f"/api/tables/{found[1]}"
        self.invitation = parse_qs(parts.fragment).get("invite", [None])[0]
        # A tunnel's address changes, and the table stays.
        self.place = ("tunnel" if self.invitation else self.site) + self.table
        self.token: str | None = None

    def sign_in(self, name: str, password: str | None, earlier_token: str | None) -> str:
        body = {"name": name, "password": password, "token": earlier_token}
        if self.invitation:
            body["invitation"] = self.invitation
        self.token = str(self._call("/api/players", body)["token"])
        return self.token

    def look(self) -> Update:
        return self._call(self.table, None)

    def join(self, seat: int | None) -> Update:
        return self._call(f"{self.table}/join", {"seat": seat})

    def move(self, turn: str, move: str) -> Update:
        return self._call(f"{self.table}/moves", {"turn": turn, "move": move})

    def updates(self, since: int) -> Iterator[Update]:
        """The newest update whenever there is one, passing over any that came meanwhile."""
        address = f"ws{self.site.removeprefix('http')}{self.table}/live"
        try:
            with connect(
                address,
                ping_interval=PING_SECONDS,
                ping_timeout=PING_SECONDS,
                max_size=LARGEST_MESSAGE,
            ) as socket:
                socket.send(json.dumps({"token": self.token, "since": since}))
                while True:
                    messages = [json.loads(socket.recv())]
                    with suppress(TimeoutError, WebSocketException):
                        while True:
                            messages.append(json.loads(socket.recv(timeout=0)))
                    yield from _newest(messages)
        except (OSError, WebSocketException) as error:
            raise CutOff(str(error) or type(error).__name__) from None

    def _call(self, path: str, body: dict[str, Any] | None) -> dict[str, Any]:
        data = None if body is None else json.dumps(body).encode()
        request = Request(self.site + path, data, {"Content-Type": "application/json"})
        if self.token:
            request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        try:
            with urlopen(request, timeout=PATIENCE) as answer:
                fields = _fields_of(answer.read(LARGEST_MESSAGE))
        except HTTPError as error:
            with error:
                said = _fields_of(error.read(LARGEST_MESSAGE)).get("reason")
            raise _refusal(error.code, said or f"{self.site} answers {error.code}.") from None
        except (OSError, HTTPException) as error:
            raise CutOff(str(getattr(error, "reason", error))) from None
        if not fields:
            raise CannotPlay(f"{self.site} does not answer like a hoitoi server.")
        return fields


def _newest(messages: list[dict[str, Any]]) -> list[Update]:
    for message in messages:
        if message["type"] == "error":
            raise _refusal(message["status"], message["reason"])
    return [message for message in messages if message["type"] == "update"][-1:]


def _fields_of(body: bytes) -> dict[str, Any]:
    try:
        fields = json.loads(body)
    except ValueError:
        return {}
    return fields if isinstance(fields, dict) else {}


def _refusal(status: int, sentence: str) -> Exception:
    sentence = "".join(letter for letter in sentence[:300] if letter.isprintable())
    return CutOff(sentence) if status == 429 or status >= 500 else CannotPlay(sentence, status)
