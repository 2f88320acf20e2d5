"""What a device stores: JSON texts under sorted keys. Like a log's entries, these are permanent.

    plan/<table>            Plan
    log/<table>/<seq>       Step, whose entries follow that many others
    open/<table>            Open, until the table is over
    past/<table>            Past
    review/<table>/<part>   ReviewPart
    rules/<game>/<name>/    Rules

They only gain fields that have defaults. Anything more needs a new version in device/disk.ts.
"""

import logging
from collections.abc import Mapping, Sequence
from typing import Any, Protocol, TypeVar

from msgspec import Struct, json

from hoitoi.tables.coach.review import Findings
from hoitoi.tables.log.entries import Entry, Status
from hoitoi.tables.store import AlreadyWritten, Ending, StoreError

log = logging.getLogger(__name__)

Row = TypeVar("Row")


class Step(Struct):
    at: float
    entries: list[Entry]


class Open(Struct):
    id: str
    status: Status
    changed_at: float


class Place(Struct):
    seat: int
    who: str | None
    name: str | None
    team: int
    place: int | None
    won: bool


class Past(Struct):
    id: str
    game: str
    ending: Ending
    finished_at: float
    places: list[Place]


class ReviewPart(Struct):
    part: int
    asker: str
    findings: Findings
    finished: bool


class Rules(Struct):
    game: str
    name: str
    preset: str
    options: dict[str, Any]


class Disk(Protocol):
    """Only text crosses between the two languages."""

    async def read(self, prefix: str) -> str:
        """A JSON list of the values whose keys start so, in the order of their keys."""

    async def write(self, changes: str) -> bool:
        """All of them or none. False if a key that is to be added is there already."""


class Rows:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk

    async def read(self, prefix: str, shape: type[Row]) -> list[Row]:
        """What cannot be read raises `ValueError`."""
        return [json.decode(text, type=shape) for text in await self._texts(prefix)]

    async def readable(self, prefix: str, shape: type[Row]) -> list[Row]:
        """For a list, which one damaged row must not spoil."""
        rows = []
        for text in await self._texts(prefix):
            try:
                rows.append(json.decode(text, type=shape))
            except ValueError as error:
                log.error("A row under %s cannot be read, and is left as it is: %s", prefix, error)
        return rows

    async def write(
        self,
        add: Mapping[str, object] = {},
        put: Mapping[str, object] = {},
        delete: Sequence[str] = (),
    ) -> None:
        """`delete` holds prefixes."""
        changes = _text({"add": _as_texts(add), "put": _as_texts(put), "delete": delete})
        try:
            written = await self._disk.write(changes)
        except Exception as error:
            raise StoreError(str(error)) from error
        if not written:
            raise AlreadyWritten

    async def _texts(self, prefix: str) -> list[str]:
        try:
            return json.decode(await self._disk.read(prefix), type=list[str])
        except Exception as error:
            raise StoreError(str(error)) from error


def _text(value: object) -> str:
    return json.encode(value).decode()


def _as_texts(rows: Mapping[str, object]) -> dict[str, str]:
    return {key: _text(row) for key, row in rows.items()}
