"""All that club nights need of a database. storage/club.py is one."""

from typing import Protocol

from hoitoi.club.evening import Evening
from hoitoi.tables.log.entries import Player


class ClubStore(Protocol):
    async def add(self, evening: Evening) -> None: ...

    async def load(self, id: str) -> tuple[Evening, int] | None:
        """With its version."""

    async def save(self, evening: Evening, version: int) -> bool:
        """False, and nothing is changed, if it is no longer at that version."""

    async def of_season(self, season: str) -> list[Evening]:
        """From the earliest."""

    async def for_home_page(self, player: Player | None, since: float, most: int) -> list[Evening]:
        """The player's own, and the listed ones that have changed `since`. The latest first."""

    async def seasons_of(self, organiser: Player) -> dict[str, str]:
        """Their ids, by name."""

    async def list_table(self, table: str, listed: bool) -> None: ...

    async def is_listed(self, table: str) -> bool: ...

    async def listed_tables(self, since: float, most: int) -> list[tuple[str, float]]:
        """Those that have yet to start and have changed `since`, with the time of that change."""
