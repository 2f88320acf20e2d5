"""Many games at once, for training. docs/bot-writers/adapters.md describes it."""

from hoitoi.adapters.batch._batch import Batch

__all__ = ["Batch"]
