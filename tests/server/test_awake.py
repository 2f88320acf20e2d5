"""The computer is kept awake for a game. wakepy only pretends here, so no desktop is asked."""

import asyncio
import sys
from contextlib import suppress

import pytest
import wakepy

from hoitoi.server.runtime import awake
from tests.night import seat_people
from tests.running_server import Server, eventually

# `hoitoi`, which keeps the number of wakepy's modes in a file.
TELLING = """
import pathlib, threading, time, wakepy
from hoitoi.cli import main
from hoitoi.server.runtime import awake

def tell():
    while True:
        pathlib.Path("modes").write_text(str(sum(mode.active for mode in wakepy.global_modes())))
        time.sleep(0.05)

awake.LOOK_SECONDS, awake.LINGER_SECONDS = 0.02, 0
threading.Thread(target=tell, daemon=True).start()
main()
"""


def test_a_server_stays_awake_while_a_player_is_connected_to_a_game(tmp_path):
    def modes():
        return (tmp_path / "modes").read_text("utf-8")

    with Server(tmp_path, command=[sys.executable, "-c", TELLING]) as server:
        id, ada, _ = seat_people(server)
        eventually(lambda: modes() == "0")
        for _ in range(2):
            with ada.listen(id):
                eventually(lambda: modes() == "1")
            eventually(lambda: modes() == "0")


@pytest.mark.parametrize("outcome", ["WAKEPY_FAKE_SUCCESS", "WAKEPY_FORCE_FAILURE"])
@pytest.mark.filterwarnings("error")
def test_it_lingers_between_games_and_lets_go_when_the_server_stops(monkeypatch, outcome):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setenv(outcome, "1")
    monkeypatch.setattr(awake, "LOOK_SECONDS", 0)
    looks = []

    def played_at_first():
        looks.append(None)
        return len(looks) == 1

    async def test():
        task = asyncio.create_task(awake.stay_awake(played_at_first))
        async with asyncio.timeout(60):
            while len(looks) < 10 or not wakepy.modecount():
                await asyncio.sleep(0.01)
        (mode,) = wakepy.global_modes()
        assert mode.active == (outcome == "WAKEPY_FAKE_SUCCESS")
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task
        assert not wakepy.modecount()

    asyncio.run(test())
