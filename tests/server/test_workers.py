import asyncio
import os
import time

import pytest

from hoitoi.server.limits import Limits
from hoitoi.server.workers.pool import Workers
from hoitoi.tables.errors import Busy, TooMany, Unavailable

FOR_EVER = 3600


@pytest.fixture(scope="module")
def run():
    """Runs a coroutine that is given `Workers.run`, with one process a lane."""
    workers = Workers(Limits(workers=1, jobs_per_player=3, jobs_in_all=5))
    with asyncio.Runner() as runner:
        yield lambda test: runner.run(test(workers.run))
        workers.close()


def test_a_worker_that_dies_or_overruns_costs_only_its_own_job(run):
    async def test(ask):
        return await asyncio.gather(
            ask(os._exit, 1),
            ask(time.sleep, FOR_EVER, seconds=0.05),
            ask(abs, -1),
            ask(int, "x"),
            return_exceptions=True,
        )

    died, overran, answered, raised = run(test)
    assert type(died) is type(overran) is Unavailable
    assert answered == 1
    assert isinstance(raised, ValueError)


def test_owners_take_turns_and_a_full_queue_refuses(run):
    async def test(ask):
        done = []

        async def job(owner):
            try:
                done.append(await ask(str, owner, owner=owner))
            except Busy as refusal:
                done.append(type(refusal))

        await asyncio.gather(*map(job, "aaaaabcd"))
        return done

    assert run(test) == [TooMany, Busy, *"aabcaa"]


def test_a_job_that_nobody_waits_for_any_more_is_not_done(run, tmp_path):
    async def test(ask):
        first = asyncio.create_task(ask(abs, -1))
        dropped = asyncio.create_task(ask(os.mkdir, tmp_path / "made"))
        await asyncio.sleep(0)
        first.cancel(), dropped.cancel()
        return await ask(os.listdir, tmp_path)

    assert run(test) == []


def test_no_lane_waits_for_another(run):
    async def test(ask):
        review = asyncio.create_task(ask(time.sleep, FOR_EVER, seconds=FOR_EVER, background=True))
        await asyncio.sleep(0)
        assert await ask(abs, -1) == 1
        search = asyncio.create_task(ask(time.sleep, FOR_EVER, seconds=FOR_EVER))
        await asyncio.sleep(0)
        assert await ask(abs, -2, quick=True) == 2
        assert review.cancel()
        assert search.cancel()

    run(test)
