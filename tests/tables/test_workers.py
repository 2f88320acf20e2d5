import asyncio
import os

import pytest

from hoitoi.tables.errors import Unavailable
from hoitoi.tables.workers import Workers


def test_a_worker_that_dies_costs_one_request():
    async def ask(workers):
        with pytest.raises(Unavailable):
            await workers.run(os._exit, 1)
        return await workers.run(abs, -1)

    workers = Workers()
    try:
        assert asyncio.run(ask(workers)) == 1
    finally:
        workers.close()
