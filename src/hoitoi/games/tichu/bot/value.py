"""How good the totals are between rounds."""

import math
from typing import Final

from hoitoi.core.logistic import logistic

# Fitted by tools/tichu_value.py.
SPREAD: Final = 240.0  # the lead that makes a team e times as likely to win, near the end
POINTS_A_ROUND: Final = 320.0  # so much further from the target, the luck to come is a round's more


def value_of_totals(ours: int, theirs: int, target: int) -> float:
    """The chance of winning the game. A lead counts more near the end."""
    to_go = target - max(ours, theirs)
    if to_go <= 0:
        return 1.0 if ours > theirs else 0.0 if ours < theirs else 0.5
    return logistic((ours - theirs) / (SPREAD * math.sqrt(0.5 + to_go / POINTS_A_ROUND)))
