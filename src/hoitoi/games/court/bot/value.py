"""Each seat's chance of winning between turns.

A seat's strength is the sum of a weight for each fact about it. Every weight changes with the stage
of the game: a die is worth most early, and a power that needs many dice most late.
"""

from mypy_extensions import i64

from hoitoi.core.logistic import chance_of_winning
from hoitoi.games.court.bot.features import dice_by_seat, facts, stage
from hoitoi.games.court.bot.weights import Weight
from hoitoi.games.court.rules.position import Position


def chance_of(position: Position, seat: int, weights: list[Weight]) -> float:
    if position.is_over:
        return 1.0 if seat == position.king else 0.0
    dice = dice_by_seat(position)
    seats = [seat, *[other for other in range(position.players) if other != seat]]
    return chance_of_winning([_strength(position, each, dice, weights) for each in seats], 0, 1.0)


def _strength(position: Position, seat: i64, dice: list[int], weights: list[Weight]) -> float:
    own, most, powers, crowned = stage(position, seat, dice)
    total = 0.0
    for fact in facts(position, seat, dice):
        weight = weights[fact]
        total += weight.plain + weight.by_dice * own + weight.by_most_dice * most
        total += weight.by_powers * powers + weight.once_crowned * crowned
    return total
