"""Four players who say to the server all that the web app says, as a browser's tools show it."""

import asyncio
import random
import time
from typing import Any

import h11
from msgspec import Struct, json

from .tables import SEATS, HoitoiTable, Seen

# As in web/src/api
PING_SECONDS = 5
SESSION_SECONDS = 60
HELLO = {"since": 0, "chat_since": 0, "room": True, "changes": True, "recent": 51, "looking": True}
PING = '{"type":"ping","looking":true}'
KEPT_SECONDS = 4  # a connection, of the five for which the server keeps it


class Browser:
    """One player's requests, with a connection and a cache of their own."""

    def __init__(self, port: int) -> None:
        self.token = ""
        self._host = f"127.0.0.1:{port}"
        self._port = port
        self._tags: dict[str, bytes] = {}
        self._busy = asyncio.Lock()
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None
        self._used_at = 0.0

    async def get(self, path: str) -> None:
        await self._request("GET", path, b"")

    async def post(self, path: str, body: object = None) -> Any:
        content = b"" if body is None else json.encode(body)
        return json.decode(await self._request("POST", path, content) or b"null")

    async def refresh_session(self) -> None:
        await self.post("/api/app/session", {"tokens": [self.token]})
        await self.get("/api/app/me")

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None

    async def _request(self, method: str, path: str, content: bytes) -> bytes:
        headers: dict[str, Any] = {"Host": self._host, "Origin": f"http://{self._host}"}
        headers |= {"Accept-Encoding": "gzip", "Content-Length": str(len(content))}
        headers |= {"Content-Type": "application/json"} if content else {}
        headers |= {"Authorization": f"Bearer {self.token}"} if self.token else {}
        headers |= {"If-None-Match": self._tags[path]} if path in self._tags else {}
        request = h11.Request(method=method, target=path, headers=[*headers.items()])
        async with self._busy:
            if time.monotonic() > self._used_at + KEPT_SECONDS:
                self.close()
            try:
                return await self._exchange(request, content)
            except (ConnectionError, h11.RemoteProtocolError):  # the server has just closed it
                self.close()
                return await self._exchange(request, content)
            except asyncio.CancelledError:
                self.close()
                raise

    async def _exchange(self, request: h11.Request, content: bytes) -> bytes:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        (reader, writer), http, body = self._streams, h11.Connection(h11.CLIENT), b""
        if reader.at_eof() or writer.is_closing():
            raise ConnectionResetError
        writer.write(http.send(request) + content)
        while not isinstance(event := http.next_event(), h11.EndOfMessage):
            if event is h11.NEED_DATA:
                http.receive_data(await reader.read(1 << 16))
            elif isinstance(event, h11.Response):
                assert event.status_code < 400, (request.target, event.status_code)
                if tag := dict(event.headers).get(b"etag"):
                    self._tags[request.target.decode()] = tag
            elif isinstance(event, h11.Data):
                body += event.data
        self._used_at = time.monotonic()
        return body


class Fields(Seen):
    type: str = "update"
    status: str | int = "playing"


class Message(Struct):
    type: str
    fields: Fields | None = None


class PagesTable(HoitoiTable):
    decode_message = json.Decoder(Message).decode

    def __init__(self, port: int, game: str = "nimmt", **options: object) -> None:
        super().__init__(port, game, **options)
        self._game = game
        self._browsers = [Browser(port) for _ in SEATS]
        self._chores: list[asyncio.Task[None]] = []
        self._asked = 0

    async def load_pages(self) -> None:
        """Each guest follows a link, with the files in their cache. The host's page stays open."""
        for guest in self._browsers[1:]:
            await guest.get(f"/t/{self.id}")
            await guest.refresh_session()
            for path in ("texts/en", "games", f"texts/en/{self._game}"):
                await guest.get(f"/api/app/{path}")

    async def sit_down(self) -> None:
        host = self._browsers[0]
        for seat, browser in enumerate(self._browsers):
            if not browser.token:
                browser.token = (await browser.post("/api/players", {"name": f"P{seat}"}))["token"]
        await host.refresh_session()
        self.id = (await host.post("/api/tables", {**self.asked, "host_starts": True}))["id"]
        self.sockets, self.seen = [], []
        for seat in SEATS:
            await self._arrive(seat)
        await host.post(f"/api/app/tables/{self.id}/start")
        for seat in SEATS:
            while not self.seen[seat].actors:
                self.seen[seat] = (await self.read(seat))[0]
        self._chores = [asyncio.create_task(self._keep_in_touch(seat)) for seat in SEATS]

    async def _arrive(self, seat: int) -> None:
        browser = self._browsers[seat]
        self.sockets.append(socket := await self.socket_to(f"/api/tables/{self.id}/live"))
        await socket.send(json.encode({"token": browser.token, **HELLO}), text=True)
        self.seen.append((await super().read(seat))[0])
        if seat:
            await browser.refresh_session()
            await browser.post(f"/api/tables/{self.id}/join")
        # The waiting room
        await browser.get("/api/app/network")
        await browser.get(f"/api/app/tables/{self.id}/invitation?big_screen=false")

    async def _keep_in_touch(self, seat: int) -> None:
        """Each from a moment of its own, since real tables do not all open at once."""
        await asyncio.sleep(random.uniform(0, PING_SECONDS))
        period = SESSION_SECONDS // PING_SECONDS
        pings = random.randrange(period)
        while True:
            await self.sockets[seat].send(PING)
            if (pings := pings + 1) % period == 0:
                await self._browsers[seat].refresh_session()
            await asyncio.sleep(PING_SECONDS)

    async def leave(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await super().leave()

    async def pick_out(self, seat: int, move: str) -> None:
        """The board of 6 nimmt! asks where a card would go."""
        if self._game == "nimmt" and move.startswith("play"):
            await self._ask(seat, type="check", move=move, seat=seat)
            while self.decode_message(await self._receive(seat)).type != "checked":
                pass

    async def send(self, seat: int, move: str) -> None:
        await self._ask(seat, type="move", turn=self.seen[seat].turn, move=move)

    async def read(self, seat: int) -> tuple[Seen, int]:
        while not (message := self.decode_message(text := await self._receive(seat))).fields:
            assert message.type not in ("error", "refused"), text
        return message.fields, len(text)

    async def _ask(self, seat: int, /, **question: object) -> None:
        self._asked += 1
        await self.sockets[seat].send(json.encode({**question, "id": self._asked}), text=True)

    async def _receive(self, seat: int) -> bytes:
        return await self.sockets[seat].recv(decode=False)
