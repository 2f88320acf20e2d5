"""Fits the process for thousands of connections."""

import asyncio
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


def allow_many_files() -> None:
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
