"""Each game as a PettingZoo environment. docs/bot-writers/adapters.md describes it."""

from hoitoi.adapters._extras import require

require("pettingzoo", "pettingzoo", "gymnasium")

from hoitoi.adapters.pettingzoo._environment import env  # noqa: E402

__all__ = ["env"]
