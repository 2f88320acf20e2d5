"""Many games at once, for training. docs/bot-writers/adapters.md describes it."""

from hoitoi.adapters._extras import require

require("batch", "numpy")

from hoitoi.adapters.batch._batch import Batch  # noqa: E402

__all__ = ["Batch"]
