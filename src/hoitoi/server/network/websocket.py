"""A websocket, on the `websockets` library's parser. uvicorn hands it each request to upgrade.

It does not go through ASGI, where each update would wake a task and pass five layers: that costs
more than making the update.
"""

import asyncio
import logging
import struct
from collections import deque
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from hoitoi.server.limits import LARGEST_MESSAGE
from hoitoi.server.network.connections import CONNECTION, Connection

log = logging.getLogger(__name__)

PING_SECONDS = 20  # between pings, and for the answer to one
CLOSING_SECONDS = 10  # for the client to agree to a close
WHOLE_TEXT = 0x81
OPEN, PONG = State.OPEN, Opcode.PONG
DATA = (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)

Handler = Callable[["WebSocket"], Coroutine[Any, Any, None]]


class Closed(Exception):
    """The client has gone."""


class WebSocket(asyncio.Protocol):
    """The `handler` accepts or refuses it. It is closed when the handler returns."""

    scope: dict[str, Any]  # as an ASGI request's: path, headers, client and state
    _transport: asyncio.Transport
    _request: Request

    def __init__(self, handler: Handler, app_state: dict[str, Any], **_: object) -> None:
        self.on_clear: Callable[[], None] | None = None  # the client has caught up with reading
        self._handler = handler
        self._state = dict(app_state)
        self._connection: Connection = app_state[CONNECTION]
        self._loop = asyncio.get_running_loop()
        self._protocol = ServerProtocol(max_size=LARGEST_MESSAGE)
        self._task: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._fragments = bytearray()
        self._inbox: deque[bytes] = deque()
        self._news: asyncio.Future[None] | None = None  # for which `receive` waits
        self._is_paused = self._is_behind = self._owes_a_pong = self._has_ended = False

    # For the handler

    def accept(self) -> None:
        response = self._protocol.accept(self._request)
        self._protocol.send_response(response)
        self._flush()
        del self._request, self.scope["headers"]
        if self._has_ended or self._protocol.state is not OPEN:
            raise Closed
        self._after(PING_SECONDS, self._ping)

    def refuse(self, status: int, headers: dict[str, str], body: str) -> None:
        response = self._protocol.reject(status, body)
        for name, value in headers.items():
            with suppress(KeyError):
                del response.headers[name]
            response.headers[name] = value
        self._protocol.send_response(response)
        self._flush()

    async def receive(self) -> bytes:
        """A client that does not read is not listened to, so that no replies pile up for it."""
        while not self._inbox or (self._is_behind and not self._has_ended):
            if self._has_ended:
                raise Closed
            if self._is_paused and not self._is_behind:
                self._is_paused = False
                self._transport.resume_reading()
            self._news = self._loop.create_future()
            await self._news
        return self._inbox.popleft()

    def is_clear(self) -> bool:
        """Whether the client has been reading."""
        return not self._is_behind

    def send(self, texts: list[bytes]) -> None:
        """Each as one unmasked frame (RFC 6455, section 5.2), and all in one system call."""
        if texts and self._protocol.state is OPEN and not self._transport.is_closing():
            self._transport.write(b"".join(map(_framed, texts)))

    def close(self, code: int = CloseCode.NORMAL_CLOSURE) -> None:
        if self._has_ended:
            return
        self._end()
        self._inbox.clear()
        if self._protocol.state is OPEN:
            self._protocol.send_close(code)
            self._flush()
            self._transport.resume_reading()
        else:
            self._transport.close()

    # For the event loop

    def connection_made(self, transport: Any) -> None:
        self._transport = transport
        self._connection.upgrade(self._say_goodbye)
        self._after(CLOSING_SECONDS, transport.abort)

    def data_received(self, data: bytes) -> None:
        protocol = self._protocol
        protocol.receive_data(data)
        for event in protocol.events_received():
            if not isinstance(event, Frame):
                self._begin(event)
            elif event.opcode in DATA:
                self._take(event)
            elif event.opcode is PONG:
                self._owes_a_pong = False
        self._flush()
        if len(self._inbox) > 1 or self._is_behind:  # pausing for each would take two system calls
            self._pause()

    def pause_writing(self) -> None:
        self._is_behind = True

    def resume_writing(self) -> None:
        self._is_behind = False
        self._wake()
        if self.on_clear:
            self._loop.call_soon(self.on_clear)

    def connection_lost(self, error: Exception | None) -> None:
        self._end()
        self._after(0, None)
        self._connection.forget()
        # The parser is a generator that refers to its protocol; see runtime/garbage.py.
        self._protocol.parser.close()

    def _begin(self, request: Any) -> None:
        self._request = request
        self.scope = {
            "path": unquote(request.path.partition("?")[0]),
            "headers": [(_raw(name.lower()), _raw(v)) for name, v in request.headers.raw_items()],
            "client": self._transport.get_extra_info("peername"),
            "state": self._state,
        }
        self._task = self._loop.create_task(self._handle())

    async def _handle(self) -> None:
        try:
            await self._handler(self)
        except Closed:
            pass
        except Exception:
            log.exception("A websocket's handler has failed.")
            self.close(CloseCode.INTERNAL_ERROR)
        finally:
            self.close()
            self._task = self.on_clear = None

    def _take(self, frame: Frame) -> None:
        if self._has_ended:
            return
        if frame.fin and not self._fragments:
            self._inbox.append(bytes(frame.data))
        else:
            self._fragments += frame.data
            if not frame.fin:
                return
            self._inbox.append(bytes(self._fragments))
            self._fragments.clear()
        self._wake()

    def _pause(self) -> None:
        if not (self._is_paused or self._has_ended):
            self._is_paused = True
            self._transport.pause_reading()

    def _wake(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)

    def _flush(self) -> None:
        """What the protocol has to say of its own: the handshake, pings, pongs and closing."""
        for data in self._protocol.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._end()
                self._transport.close()

    def _end(self) -> None:
        if not self._has_ended:
            self._has_ended = True
            self._after(CLOSING_SECONDS, self._transport.abort)
            self._wake()

    def _ping(self) -> None:
        if self._owes_a_pong:
            self._protocol.fail(CloseCode.INTERNAL_ERROR, "keepalive ping timeout")
        else:
            self._owes_a_pong = True
            self._protocol.send_ping(b"")
            self._after(PING_SECONDS, self._ping)
        self._flush()

    def _after(self, seconds: float, action: Callable[[], None] | None) -> None:
        """In place of whatever was to come next."""
        if self._timer:
            self._timer.cancel()
        self._timer = self._loop.call_later(seconds, action) if action else None

    def _say_goodbye(self) -> None:
        self.close(CloseCode.SERVICE_RESTART)
        self._transport.close()


def _raw(text: str) -> bytes:
    """Versions of `websockets` differ in how they read a header that is not ASCII."""
    return text.encode("latin-1", "surrogateescape")


def _framed(text: bytes) -> bytes:
    if (length := len(text)) < 126:
        return struct.pack("!BB", WHOLE_TEXT, length) + text
    if length < 1 << 16:
        return struct.pack("!BBH", WHOLE_TEXT, 126, length) + text
    return struct.pack("!BBQ", WHOLE_TEXT, 127, length) + text
