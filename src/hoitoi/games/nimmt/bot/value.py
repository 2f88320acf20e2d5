"""The chance of winning from the totals between rounds."""

import math
from typing import Final

from hoitoi.core.guide import share_of_win
from hoitoi.core.logistic import chance_of_winning
from hoitoi.games.nimmt.rules.position import Position

HEADS_A_ROUND: Final = 15.0  # how fast the worst total nears the limit
SPREAD: Final = 6.0  # the lead in heads that makes a seat e times as likely to win, a round out


def value_of(position: Position, seat: int) -> float:
    """A lead counts for more near the end."""
    if position.is_over:
        return share_of_win(position, seat)
    rounds_left = float(position.rounds - len(position.sheet))
    if not position.rounds:
        rounds_left = 0.5 + (position.limit - max(position.totals)) / HEADS_A_ROUND
    standings = [float(score) for score in position.scores()]
    return chance_of_winning(standings, seat, SPREAD * math.sqrt(rounds_left))
