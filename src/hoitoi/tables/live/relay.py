"""What the nodes that share a database tell one another. None of it is stored."""

from typing import Protocol

from msgspec import Struct

HEARTBEAT_SECONDS = 1.0
SILENT_SECONDS = 3.5  # after which a node is taken for dead


class Written(Struct, tag="written", array_like=True):
    """The table's log has reached `seq`. The entries are read from the database."""

    table: str
    seq: int


class Presence(Struct, tag="presence", array_like=True):
    table: str
    player: str
    here: bool


class Pointed(Struct, tag="pointed", array_like=True):
    table: str
    seat: int
    at: str


class RollCall(Struct, tag="roll_call", array_like=True):
    """Asks every node to say afresh who is connected to it."""


class Afresh(Struct, tag="afresh", array_like=True):
    """Nobody is connected to this node but those whose presence follows."""


class TokensWithdrawn(Struct, tag="doubted", array_like=True):
    """Some of the player's tokens have been withdrawn."""

    player: str


class Deleted(Struct, tag="deleted", array_like=True):
    table: str


News = Written | Presence | Pointed | RollCall | Afresh | TokensWithdrawn | Deleted


class Bulletin(Struct, array_like=True):
    node: str | None  # None for what comes with a write
    news: list[News]


class Listener(Protocol):
    def tuned_in(self) -> None:
        """Bulletins arrive from now on. Any number before now may have been missed."""

    def hear(self, bulletin: Bulletin) -> None: ...


class Relay(Protocol):
    async def send(self, bulletin: Bulletin) -> None:
        """To every node, this one too. A long one arrives as several."""

    async def listen(self, listener: Listener) -> None:
        """Until it is cancelled, through any outage."""
