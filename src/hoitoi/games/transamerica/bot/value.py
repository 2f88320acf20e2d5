"""How good the totals are between rounds."""

from hoitoi.core.logistic import chance_of_winning
from hoitoi.games.transamerica.bot.weights import SPREAD
from hoitoi.games.transamerica.rules.position import Position


def value_of_totals(position: Position, seat: int, totals: list[int]) -> float:
    """The seat's chance of winning the game. A lead counts for more near the end."""
    to_go = min(totals) - position.end_mark
    if to_go <= 0:
        winners = position.winners_with(totals)
        return 1.0 / len(winners) if seat in winners else 0.0
    spread = SPREAD[0] + SPREAD[1] * to_go
    if position.survivors_win:
        is_last = chance_of_winning([float(-total) for total in totals], seat, spread)
        return (1.0 - is_last) / (len(totals) - 1)
    return chance_of_winning([float(total) for total in totals], seat, spread)
