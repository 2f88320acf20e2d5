import asyncio
import gc
import sys
import weakref

import pytest

from hoitoi.server.runtime import garbage
from tests.night import seat_people
from tests.running_server import Server, eventually, play_to_the_end


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def short_steps(monkeypatch):
    monkeypatch.setattr(garbage, "STEP_SECONDS", 0)
    monkeypatch.setattr(garbage, "STEPS_BETWEEN_WEIGHINGS", 2)
    monkeypatch.setattr(garbage, "WORK_BETWEEN_STEPS", 0)
    yield
    gc.unfreeze()


async def some_steps():
    for _ in range(10):
        await asyncio.sleep(0)


def test_young_garbage_goes_at_once_and_old_garbage_when_play_cannot_explain_it(
    monkeypatch,
):
    async def serve():
        load = 1000
        with garbage.collected_in_steps(lambda: load):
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
            assert old() is not None
            load = 0
            await some_steps()
            assert old() is None

    asyncio.run(serve())


# `hoitoi` with no collector, which lets idle tables go at once, and counts what is left.
COUNTING = """
import gc, hoitoi.cli
from hoitoi.server import metrics
from hoitoi.server.runtime import garbage
from hoitoi.tables.live import recent, registry

def left():
    kinds = {"Table", "LiveTable", "Play", "Feed", "WebSocket", "ServerProtocol"}
    return sum(type(each).__name__ in kinds for each in gc.get_objects())

gc.disable()
garbage.STEP_SECONDS, registry.SWEEP_SECONDS, recent.IDLE_SECONDS = 3600, 0.05, 0
metrics.PAUSE.set_function(left)
hoitoi.cli.main()
"""


def test_tables_and_websockets_are_freed_without_the_collector(tmp_path):
    with Server(tmp_path, "--pace", "0", command=[sys.executable, "-c", COUNTING]) as server:
        id, ada, ming = seat_people(server, bots=["random"], options={"rounds": 1})

        def nothing_is_left():
            return "hoitoi_longest_garbage_seconds 0.0" in server.http.get("/metrics").text

        with ada.listen(id, room=True, changes=True) as hers, ming.listen(id) as his:
            hers.write(type="move", id=1, turn="old", move="play 1")
            hers.read_until(type="refused")
            assert not nothing_is_left()
            play_to_the_end(id, ada, ming)
            his.read_until(status="over")
        eventually(nothing_is_left, pause=0.2, seconds=30)
