"""Keeps a library out of the server's start."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def as_if_missing(module: str) -> Iterator[None]:
    """Importing it fails meanwhile, unless it has been imported already."""
    hides = module not in sys.modules
    if hides:
        sys.modules[module] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        if hides:
            del sys.modules[module]
