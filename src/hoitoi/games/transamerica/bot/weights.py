"""The styles of a sketch's players, and what a lead is worth. Self-play found the values."""

from typing import Final

from hoitoi.core.data import read_toml

_WEIGHTS: Final = read_toml("hoitoi.games.transamerica.bot", "weights.toml")

# In the order of `playouts.Style`: one that plays like the heuristic, and one tuned to beat that.
USUAL_STYLE: Final[list[int]] = _WEIGHTS["usual_style"]
SHARP_STYLE: Final[list[int]] = _WEIGHTS["sharp_style"]
# The lead that makes a seat e times as likely to win: a base, and more for each point to the end.
SPREAD: Final[list[float]] = _WEIGHTS["spread"]
