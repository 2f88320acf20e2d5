"""Keeps the host's computer from going to sleep in the middle of a game."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from wakepy import keep

LOOK_SECONDS = 2
# Nobody has touched the computer for long, so it would sleep at once: between a game and its
# rematch, or while all the phones are locked.
LINGER_SECONDS = 600


async def stay_awake(is_played: Callable[[], bool]) -> None:
    """Until it is cancelled. The screen may still turn off, and closing the lid still sleeps."""
    # wakepy can block, and must start and stop on one thread.
    with ThreadPoolExecutor(1, "awake") as thread:
        while True:
            while not is_played():
                await asyncio.sleep(LOOK_SECONDS)
            awake = ExitStack()
            try:
                thread.submit(_begin, awake)
                await _until_left(is_played)
            finally:
                thread.submit(awake.close)


async def _until_left(is_played: Callable[[], bool]) -> None:
    played_at = time.monotonic()
    while True:
        await asyncio.sleep(LOOK_SECONDS)
        if is_played():
            played_at = time.monotonic()
        elif time.monotonic() - played_at > LINGER_SECONDS:
            return


def _begin(awake: ExitStack) -> None:
    """It fails where there is no desktop, and such a computer does not doze off."""
    awake.enter_context(keep.running(on_fail="pass"))
