"""Importing this registers each game with OpenSpiel. docs/bot-writers/adapters.md describes it."""

from hoitoi.adapters._extras import require

require("openspiel", "pyspiel")

from hoitoi.adapters.openspiel._evaluator import PlayoutEvaluator  # noqa: E402
from hoitoi.adapters.openspiel._game import register_all  # noqa: E402

__all__ = ["PlayoutEvaluator"]

register_all()
