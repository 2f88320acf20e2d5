"""What tables need from a database. A write has been committed when it returns."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Protocol

from msgspec import Struct

from hoitoi.tables.log.entries import Entry, Plan, Status
from hoitoi.tables.log.stops import Uptime

Ending = Literal["finished", "closed", "uploaded"]


class StoreError(Exception):
    """The database failed."""


class AlreadyWritten(StoreError):
    """Another writer has used that place in the table's log."""


class Standing(NamedTuple):
    seat: int
    who: str | None  # a player's id or "bot:<name>"; None for a guest
    name: str | None  # None for a bot
    team: int
    place: int | None  # None if the game did not end
    won: bool


class Finish(NamedTuple):
    game: str
    rules: str
    ending: Ending
    rated: bool
    standings: list[Standing]


class Change(Struct):
    entries: list[Entry]
    status: Status  # after them
    finish: Finish | None = None


class Write(Struct):
    table: str
    seq: int  # before the change
    change: Change
    at: float
    due_at: float | None  # see live/scheduler.py

    @property
    def reaches(self) -> int:
        """The `seq` after the change."""
        return self.seq + len(self.change.entries)


class Due(NamedTuple):
    """When a table next needs attention, provided that its log is still at `seq`."""

    table: str
    seq: int
    at: float | None


Log = list[tuple[Entry, float]]


class TableStore(Protocol):
    async def add(self, plan: Plan, write: Write) -> None: ...

    async def append(self, write: Write) -> None: ...

    async def load(self, id: str) -> tuple[Plan, Iterable[tuple[Entry, float]]] | None:
        """The entries are decoded as they are taken. What cannot be read raises `ValueError`."""

    async def log_after(self, id: str, seq: int) -> Log: ...

    async def beat(self, now: float) -> Uptime:
        """Note that a server is running."""

    async def take_due(self, noted: list[Due], now: float, until: float) -> list[Due]:
        """Store what is `noted`, then put off all that are due by `now`, and return those."""
