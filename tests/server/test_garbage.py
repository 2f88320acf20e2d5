import asyncio
import gc
import sys
import weakref

import pytest

from hoitoi.server.runtime import garbage


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def short_steps(monkeypatch):
    monkeypatch.setattr(garbage, "STEP_SECONDS", 0)
    monkeypatch.setattr(garbage, "STEPS_BETWEEN_WEIGHINGS", 2)
    yield
    gc.unfreeze()


async def some_steps():
    for _ in range(10):
        await asyncio.sleep(0)


def test_young_garbage_goes_at_once_and_old_garbage_when_the_heap_has_grown(monkeypatch):
    async def serve():
        with garbage.collected_in_steps():
            monkeypatch.setattr(sys, "getallocatedblocks", lambda: 1000)
            kept = Cycle()
            young, old = weakref.ref(Cycle()), weakref.ref(kept)
            await some_steps()
            del kept
            await some_steps()
            assert young() is None
            assert old() is not None
            monkeypatch.setattr(sys, "getallocatedblocks", lambda: 2000)
            await some_steps()
            assert old() is None

    asyncio.run(serve())
