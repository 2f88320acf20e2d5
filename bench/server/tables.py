"""Four players at one table, each with a websocket, as each server expects them to speak.

A table makes one move at a time and waits until all four have its update. So no server can save
work by telling of two moves at once.
"""

import asyncio
import random
import time
from http.client import HTTPConnection
from typing import Any

from msgspec import Raw, Struct, field, json
from websockets.asyncio.client import ClientConnection, connect

SEATS = range(4)


class Seen(Struct):
    """What a player needs of an update."""

    type: str
    seq: int = 0
    status: str | int = ""
    actors: list[int] = []
    legal: list[str] = []
    turn: str | None = None
    view: Raw = Raw()


class Table:
    def __init__(self, port: int) -> None:
        self.port = port
        self.sockets: list[ClientConnection] = []
        self.seen: list[Seen] = []
        self.moves = self.update_bytes = self.view_bytes = 0
        self._http = HTTPConnection("127.0.0.1", port)

    async def sit_down(self) -> None:
        """At a new game."""
        raise NotImplementedError

    async def pick_out(self, seat: int, move: str) -> None:
        """Whatever is done before a move is sent."""

    async def send(self, seat: int, move: str) -> None:
        raise NotImplementedError

    async def read(self, seat: int) -> tuple[Seen, int]:
        """The seat's next update, and its length."""
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.seen[0].status == "over"

    async def load_pages(self) -> None:
        """Whatever is fetched before a table is opened or joined."""

    async def start_again(self) -> None:
        await self.leave()
        await self.sit_down()

    async def move(self) -> float:
        """A random move. Returns the seconds from sending it until the last player has it."""
        if self.is_over:
            await self.start_again()
        seat = self.seen[0].actors[0]
        await self.pick_out(seat, move := random.choice(self.seen[seat].legal))
        sent_at, seq = time.perf_counter(), self.seen[0].seq
        await self.send(seat, move)
        for each in SEATS:
            seen, length = await self.read(each)
            assert seen.seq == seq + 1, "a move was not taken, or not told of alone"
            self.seen[each] = seen
            self.update_bytes += length
            self.view_bytes += len(seen.view)
        self.moves += 1
        return time.perf_counter() - sent_at

    async def leave(self) -> None:
        self._http.close()
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    async def connect(self, path: str) -> None:
        self.sockets = [await self.socket_to(path) for _ in SEATS]

    async def socket_to(self, path: str) -> ClientConnection:
        url = f"ws://127.0.0.1:{self.port}{path}"
        return await connect(
            url, compression=None, proxy=None, ping_interval=None, open_timeout=None, max_queue=None
        )

    async def post(self, path: str, body: object, token: str | None = None) -> Any:
        def call() -> Any:
            headers = {"Content-Type": "application/json"}
            headers |= {"Authorization": f"Bearer {token}"} if token else {}
            try:
                self._http.request("POST", path, json.encode(body), headers)
                answer = self._http.getresponse()
            except ConnectionError:  # the server has closed an idle connection
                self._http.close()
                self._http.request("POST", path, json.encode(body), headers)
                answer = self._http.getresponse()
            text = answer.read()
            assert answer.status == 200, text
            return json.decode(text)

        return await asyncio.to_thread(call)


class HoitoiTable(Table):
    """As a program plays, by docs/bot-writers/http.md."""

    decode = json.Decoder(Seen).decode

    def __init__(self, port: int, game: str = "nimmt", **options: object) -> None:
        super().__init__(port)
        self.asked = {"game": game, "seats": ["human" for _ in SEATS], "options": options}
        self.tokens: list[str] = []
        self.id = ""

    async def sit_down(self) -> None:
        while len(self.tokens) < len(SEATS):
            player = await self.post("/api/players", {"name": f"Player {len(self.tokens)}"})
            self.tokens.append(player["token"])
        self.id = (await self.post("/api/tables", self.asked, self.tokens[0]))["id"]
        for token in self.tokens[1:]:
            await self.post(f"/api/tables/{self.id}/join", {}, token)
        self._http.close()
        await self.connect(f"/api/tables/{self.id}/live")
        for socket, token in zip(self.sockets, self.tokens, strict=True):
            await socket.send(json.encode({"token": token}), text=True)
        self.seen = [(await self.read(seat))[0] for seat in SEATS]

    async def send(self, seat: int, move: str) -> None:
        message = json.encode({"turn": self.seen[seat].turn, "move": move})
        await self.sockets[seat].send(message, text=True)

    async def read(self, seat: int) -> tuple[Seen, int]:
        while True:
            seen = self.decode(message := await self.sockets[seat].recv(decode=False))
            assert seen.type != "error", message
            if seen.type == "update":
                return seen, len(message)


class PeerView(Struct):
    view: Raw
    legal: list[str]


class PeerContext(Struct):
    gameover: Any = None


class PeerState(Struct):
    G: PeerView
    ctx: PeerContext
    seq: int = field(name="_stateID")


class BoardgameIoTable(Table):
    """It speaks Socket.IO's text protocol straight over the websocket, with no polling first."""

    decode = json.Decoder(tuple[str, str, PeerState, Raw]).decode
    EVENT = b"42/nimmt,"

    async def sit_down(self) -> None:
        self.id = (await self.post("/games/nimmt/create", {"numPlayers": len(SEATS)}))["matchID"]
        self.credentials = []
        for seat in SEATS:
            player = {"playerID": str(seat), "playerName": f"Player {seat}"}
            joined = await self.post(f"/games/nimmt/{self.id}/join", player)
            self.credentials.append(joined["playerCredentials"])
        self._http.close()
        await self.connect("/socket.io/?EIO=4&transport=websocket")
        self.seen = []
        for seat, socket in enumerate(self.sockets):
            await self._next(seat, b"0")
            await socket.send("40/nimmt,")
            await self._next(seat, b"40")
            await self._emit(seat, "sync", self.id, str(seat), self.credentials[seat], len(SEATS))
            sync = json.decode((await self._next(seat, self.EVENT + b'["sync"'))[len(self.EVENT) :])
            self.seen.append(self._seen(json.decode(json.encode(sync[2]["state"]), type=PeerState)))
        self.seen[0].actors = list(SEATS)

    async def send(self, seat: int, move: str) -> None:
        verb, number = move.split()
        payload = {"type": verb, "args": [int(number)], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload | {"credentials": self.credentials[seat]}}
        await self._emit(seat, "update", action, self.seen[seat].seq, self.id, str(seat))

    async def read(self, seat: int) -> tuple[Seen, int]:
        message = await self._next(seat, self.EVENT + b'["update"')
        return self._seen(self.decode(message[len(self.EVENT) :])[2]), len(message)

    async def move(self) -> float:
        seconds = await super().move()
        self.seen[0].actors = [seat for seat in SEATS if self.seen[seat].legal]
        return seconds

    def _seen(self, state: PeerState) -> Seen:
        status = "over" if state.ctx.gameover else "playing"
        return Seen("update", state.seq, status, legal=state.G.legal, view=state.G.view)

    async def _emit(self, seat: int, *event: object) -> None:
        await self.sockets[seat].send(self.EVENT + json.encode(event), text=True)

    async def _next(self, seat: int, beginning: bytes) -> bytes:
        while not (message := await self.sockets[seat].recv(decode=False)).startswith(beginning):
            if message == b"2":  # its heartbeat
                await self.sockets[seat].send("3")
        return message
