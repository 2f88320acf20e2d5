"""What a combination in the hand is roughly worth, whoever holds what."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.tichu.bot.plan import Splitter
from hoitoi.games.tichu.rules.combinations import is_lone_phoenix, kind_of, rank_of

# By kind: what the lowest costs to be rid of, and how much more the highest is worth.
LOWEST: Final = [0.0, -3.4, -3.0, -3.6, -4.0, -1.5, -3.2, -2.6, 9.0]
RISE: Final = [0.0, 0.0, 3.2, 6.5, 9.0, 5.0, 4.5, 4.0, 3.0]
PHOENIX_WORTH: Final = 2.5


class RoughPlanner(Splitter):
    """Its worths are fixed, so a plan serves every seat in every playout."""

    def worth(self, combo: i64) -> float:
        if is_lone_phoenix(combo):
            return PHOENIX_WORTH
        height = float(rank_of(combo)) / 14.0
        squared = height * height  # only the top few ranks win tricks
        rise = 0.15 * height + 0.85 * squared * squared * squared
        return LOWEST[kind_of(combo)] + RISE[kind_of(combo)] * rise
