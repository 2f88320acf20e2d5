"""hoitoi: exact, fast board-game engines, and a table to play them at.

The public Python API is the names below, `hoitoi.plugin` and `hoitoi.conformance`.
"""

from hoitoi import _build  # noqa: F401  (first, so that it sees every later import)
from hoitoi._api import bot, new
from hoitoi._catalog import catalog
from hoitoi._recording import read_record, record
from hoitoi.core.errors import BadOptions, BadRecord, IllegalMove

__version__ = "0.1.0"
__all__ = [
    "BadOptions",
    "BadRecord",
    "IllegalMove",
    "bot",
    "catalog",
    "new",
    "read_record",
    "record",
]
