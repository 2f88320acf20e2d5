"""All that the table service needs of a database. A write has been committed when it returns."""

from collections.abc import Iterable
from typing import Any, Literal, NamedTuple, Protocol

from msgspec import Struct

from hoitoi.tables.coach.review import Findings, Job
from hoitoi.tables.log.entries import Entry, Plan, Player, Status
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


class PastGame(NamedTuple):
    id: str
    game: str
    ending: Ending
    rated: bool
    finished_at: float
    standings: list[Standing]


class HouseRules(NamedTuple):
    game: str
    name: str
    preset: str
    options: dict[str, Any]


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

    async def append(self, write: Write) -> None:
        """Raises `AlreadyWritten` unless the log is at `write.seq`."""

    async def load(self, id: str) -> tuple[Plan, Iterable[tuple[Entry, float]]] | None:
        """The entries are decoded as they are taken. What cannot be read raises `ValueError`."""

    async def log_after(self, id: str, seq: int) -> Log: ...

    async def beat(self, now: float) -> Uptime:
        """Note that a server is running."""

    async def take_due(self, noted: list[Due], now: float, until: float) -> list[Due]:
        """Store what is `noted`, then put off all that are due by `now`, and return those."""

    async def open_for(self, player: Player, most: int | None) -> list[tuple[str, float]]:
        """The unfinished tables that the player has opened, sat at or been invited to.

        Ids and the times of their last change, the latest first.
        """

    async def delete_upload(self, id: str, player: Player) -> bool:
        """With its reviews. False unless it is a record that this player has uploaded."""


class ReviewStore(Protocol):
    async def ask(self, table: str, parts: list[int], asker: str) -> None:
        """Those that nobody has asked for before fall due."""

    async def find(self, table: str, parts: list[int]) -> dict[int, Findings]:
        """Those that have been asked for."""

    async def unfinished(self) -> dict[str, int]:
        """How many parts each asker is waiting for."""

    async def take_due(
        self, held: list[tuple[str, int]], now: float, until: float, most: int
    ) -> list[Job]:
        """Put off the parts that are `held`, then some that are due by `now`, and return those."""

    async def save(self, job: Job, findings: Findings, finished: bool) -> bool:
        """False if the part has moved on since `job`."""


class HistoryStore(Protocol):
    async def games_of(
        self, player: Player, game: str | None, before: float | None, most: int
    ) -> list[PastGame]:
        """Those that the player has played or uploaded, the latest first."""


class PreferenceStore(Protocol):
    async def rules_of(self, player: Player) -> list[HouseRules]:
        """In the order of their names."""

    async def save_rules(self, player: Player, rules: HouseRules) -> None: ...

    async def forget_rules(self, player: Player, game: str, name: str) -> None: ...


class Store(Protocol):
    """storage/database.py is one, and memory_store.py another. A failure is a `StoreError`."""

    @property
    def tables(self) -> TableStore: ...

    @property
    def reviews(self) -> ReviewStore: ...

    @property
    def history(self) -> HistoryStore: ...

    @property
    def preferences(self) -> PreferenceStore: ...
