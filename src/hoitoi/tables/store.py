"""What tables need from a database. A write has been committed when it returns."""

from typing import Protocol

from hoitoi.tables.entries import Entry, Plan, Status


class StoreError(Exception):
    """The database failed, and nothing was written."""


class AlreadyWritten(StoreError):
    """Another writer has used that place in the table's log."""


class TableStore(Protocol):
    async def add_table(self, id: str, plan: Plan, added: list[Entry], status: Status) -> None: ...

    async def append(self, id: str, seq: int, added: list[Entry], status: Status) -> None:
        """Add entries to a log that holds `seq` of them."""

    async def load_table(self, id: str) -> tuple[Plan, list[Entry]] | None: ...
