"""Games as fixed actions and arrays of numbers, for the adapters.

These names are public: docs/contributors/adding-a-game.md shows how a plug-in uses them.
"""

from hoitoi.encoding.actions import DECLINE, DONE, Encoding, each_with
from hoitoi.encoding.observation import NONE, Observation

__all__ = ["DECLINE", "DONE", "NONE", "Encoding", "Observation", "each_with"]
