"""Fits the process for thousands of connections."""

import asyncio
import sys
from contextlib import suppress

MOST_FILES = 1 << 20
MOST_SELECTED = 500  # Windows' select() takes 512 sockets, and the loop has a few of its own


def new_event_loop() -> asyncio.AbstractEventLoop:
    """Never Windows' default, the proactor.

    That one stops listening for good when a single accept fails (CPython's issue 93821), and logs
    a traceback whenever a phone drops its connection.
    """
    try:
        import uvloop
    except ImportError:  # as on Windows
        return asyncio.SelectorEventLoop()
    return uvloop.new_event_loop()


def most_connections(wanted: int) -> int:
    return min(wanted, MOST_SELECTED) if sys.platform == "win32" else wanted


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
