"""Whether the database takes writes, found out by writing."""

import secrets
import time

from sqlalchemy import Connection, delete, insert

from hoitoi.storage.faults import Damaged
from hoitoi.storage.schema import settings
from hoitoi.storage.transactions import Transactions

TRUSTED_SECONDS = 1
# After a failure, a full disk may still have room for a row. This is more than a move needs.
BALLAST_BYTES = 64 * 1024


class Health:
    def __init__(self, transactions: Transactions) -> None:
        self._transactions = transactions
        self._failures = 0  # before the last trial that succeeded
        self._trusted_until = 0.0

    async def check(self) -> None:
        """Raises `StoreError` while writes fail."""
        if damage := list(self._transactions.damage.values()):  # in pages that a trial would miss
            raise Damaged(*damage[0].args)
        failures = self._transactions.failures
        has_failed = failures != self._failures
        if has_failed or time.monotonic() > self._trusted_until:
            await self._transactions.run_batched(_try_writing, BALLAST_BYTES if has_failed else 0)
            self._failures, self._trusted_until = failures, time.monotonic() + TRUSTED_SECONDS


def _try_writing(connection: Connection, sizes: list[int]) -> None:
    """It leaves nothing behind. The value is random, so that it cannot be compressed."""
    name = f"trial {secrets.token_hex(8)}"
    connection.execute(insert(settings).values(name=name, value=secrets.token_hex(max(sizes) // 2)))
    connection.execute(delete(settings).filter_by(name=name))
