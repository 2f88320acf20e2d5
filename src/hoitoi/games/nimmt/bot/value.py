"""The chance of winning from the totals."""

import math
from typing import Final

from hoitoi.core.guide import share_of_win
from hoitoi.core.logistic import chance_of_winning
from hoitoi.games.nimmt.rules.cards import heads
from hoitoi.games.nimmt.rules.position import Position

HEADS_A_ROUND: Final = 15.0  # how fast the worst total nears the limit
SPREAD: Final = 6.0  # the lead in heads that makes a seat e times as likely to win, a round out


def value_of(position: Position, seat: int) -> float:
    """A lead counts for more near the end. Heads that were taken in this round count too."""
    if position.is_over:
        return share_of_win(position, seat)
    totals = running_totals(position)
    standings = [float(-total) for total in totals]
    return chance_of_winning(standings, seat, SPREAD * math.sqrt(rounds_left(position, totals)))


def running_totals(position: Position) -> list[int]:
    if position.is_over:
        return position.totals
    return [total + heads(position.piles[seat]) for seat, total in enumerate(position.totals)]


def rounds_left(position: Position, totals: list[int]) -> float:
    if position.rounds:
        return float(position.rounds - len(position.sheet))
    return 0.5 + max(0, position.limit - max(totals)) / HEADS_A_ROUND
