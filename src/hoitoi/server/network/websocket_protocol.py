"""uvicorn's websocket, with a short cut for the updates that make up most of its traffic.

Through ASGI, each update wakes a task and passes five layers, which costs more than making it.
"""

import struct
from collections.abc import Mapping
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

EXTENSION = "hoitoi.direct"  # in the scope
WHOLE_TEXT = 0x81
OPEN = State.OPEN


class DirectWebSocket(WebSocketsSansIOProtocol):
    """Compression must be off."""

    _reading = True

    async def run_asgi(self) -> None:
        extensions: dict[str, Any] = self.scope["extensions"]
        extensions[EXTENSION] = self
        try:
            await super().run_asgi()
        finally:
            del extensions[EXTENSION]

    def is_clear(self) -> bool:
        """Whether the socket is open, and the client has been reading."""
        return self._reading and self.conn.state is OPEN and not self.transport.is_closing()

    def send_text(self, text: bytes) -> None:
        """One unmasked frame: RFC 6455, section 5.2."""
        if (length := len(text)) < 126:
            head = struct.pack("!BB", WHOLE_TEXT, length)
        elif length < 1 << 16:
            head = struct.pack("!BBH", WHOLE_TEXT, 126, length)
        else:
            head = struct.pack("!BBQ", WHOLE_TEXT, 127, length)
        self.transport.write(head + text)

    def send_receive_event_to_app(self) -> None:
        """uvicorn stops reading after each message, at two system calls. Wait for a second one."""
        if self.read_paused or not self.queue.empty():
            super().send_receive_event_to_app()
        else:
            self.read_paused = True
            super().send_receive_event_to_app()
            self.read_paused = False

    def pause_writing(self) -> None:
        self._reading = False
        super().pause_writing()

    def resume_writing(self) -> None:
        self._reading = True
        super().resume_writing()


def direct_socket_of(scope: Mapping[str, Any]) -> DirectWebSocket | None:
    """None under another ASGI server."""
    direct: DirectWebSocket | None = (scope.get("extensions") or {}).get(EXTENSION)
    return direct
