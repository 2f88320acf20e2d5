"""Fits the process for thousands of connections."""

import asyncio
import gc
import sys
from collections.abc import Callable
from contextlib import suppress

MOST_FILES = 1 << 20


def fastest_loop() -> Callable[[], asyncio.AbstractEventLoop] | None:
    try:
        from uvloop import new_event_loop
    except ImportError:  # as on Windows
        return None
    return new_event_loop


def prepare_for_a_crowd() -> None:
    """Once all is imported and set up."""
    _allow_many_files()
    # A full collection stops every table. This keeps the program itself out of its way, and lets
    # a move's short-lived objects die by themselves before any collection looks at them.
    gc.freeze()
    gc.set_threshold(20_000, 10, 10)


def _allow_many_files() -> None:
    """The usual limit, 256 on macOS and 1,024 on Linux, is only a default."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = MOST_FILES if hard == resource.RLIM_INFINITY else hard
    while wanted > soft >= 0:  # macOS has a ceiling that it does not tell
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            break
        wanted //= 2
