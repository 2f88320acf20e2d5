"""Each seat's chance of winning between turns, by weights that `tools/train/court.py` fits.

A seat's strength is the sum of a weight for each fact about it. Every weight slides with the stage
of the game: a die is worth most early, and a power that needs many dice most late.
"""

from functools import cache
from importlib import resources
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.guide import exp
from hoitoi.core.picklable import Picklable
from hoitoi.games.court.rules.characters import (
    ASTRONOMER,
    CAST,
    MAGICIAN,
    Characters,
    has,
    how_many,
    set_of,
)
from hoitoi.games.court.rules.position import NOBODY, Position
from hoitoi.games.court.rules.powers import RAISERS, ROLLERS, TURNERS

# Where each run of facts begins. The first is the characters owned.
FOR_SALE: Final = 20  # the characters that the seat could still buy
DICE: Final = 40  # 3 to 14
LEAD: Final = 52  # in dice, over the best of the others: -4 to 4
ORDER: Final = 61  # place from the end of the round, and whether its turn is to come
OVER_MARK: Final = 71  # dice to spare over the mark, -2 to 5; then the same for the King's holder
MARK_FACE: Final = 87  # the holder's alone
LAST_WORD: Final = 93  # the holder in a final round; then each challenger's place in an elimination
FACTS: Final = 99
SLIDES: Final = 5

WILDS: Final = set_of([ASTRONOMER, MAGICIAN])


@final
@mypyc_attr(serializable=True)
class Weight(Picklable):
    def __init__(self, row: list[float]) -> None:
        self.plain = row[0]
        self.by_dice = row[1]
        self.by_most_dice = row[2]
        self.by_powers = row[3]
        self.once_crowned = row[4]


@cache
def fitted() -> list[Weight]:
    text = (resources.files("hoitoi.games.court.bot") / "weights.csv").read_text("utf-8")
    return [Weight([float(number) for number in line.split(",")]) for line in text.split()]


def chance_of(table: Position, seat: i64, weights: list[Weight]) -> float:
    if table.is_over:
        return 1.0 if seat == table.king else 0.0
    dice = dice_by_seat(table)
    own, odds = _strength(table, seat, dice, weights), 1.0
    for other in range(i64(table.players)):
        if other != seat:
            odds += exp(_strength(table, other, dice, weights) - own)
    return 1.0 / odds


def dice_by_seat(table: Position) -> list[int]:
    return [table.most_dice(seat) for seat in range(table.players)]


def _strength(table: Position, seat: i64, dice: list[int], weights: list[Weight]) -> float:
    own, most, powers, crowned = slides(table, seat, dice)
    total = 0.0
    for fact in facts(table, seat, dice):
        weight = weights[fact]
        total += weight.plain + weight.by_dice * own + weight.by_most_dice * most
        total += weight.by_powers * powers + weight.once_crowned * crowned
    return total


def slides(table: Position, seat: i64, dice: list[int]) -> tuple[float, float, float, float]:
    own: i64 = dice[seat]
    most = max(own, _best_of_others(dice, seat))
    owned: Characters = table.owned[seat]
    powers = how_many(owned & (TURNERS | RAISERS | ROLLERS)) + how_many(owned & WILDS)
    crowned = 0.0 if table.king == NOBODY else 1.0
    return (
        float(min(own, 13) - 7) / 3,
        float(min(most, 13) - 8) / 3,
        float(min(powers, 7) - 2) / 2,
        crowned,
    )


def facts(table: Position, seat: i64, dice: list[int]) -> list[int]:
    players: i64 = table.players
    place = (seat - table.starter) % players
    to_come = not table.showdown and place >= (table.mover - table.starter) % players
    owned: Characters = table.owned[seat]
    for_sale = table.open_to(seat) if to_come or table.king == NOBODY else 0
    own: i64 = dice[seat]
    found: list[int] = [
        DICE + min(own, 14) - 3,
        LEAD + 4 + max(-4, min(own - _best_of_others(dice, seat), 4)),
        ORDER + (players - 1 - place if table.king == NOBODY else 0) + (5 if to_come else 0),
    ]
    for character in range(i64(CAST)):
        if has(owned, character):
            found.append(character)
        elif has(for_sale, character):
            found.append(FOR_SALE + character)
    if table.king != NOBODY:
        count, face = table.mark
        found.append(OVER_MARK + (10 if seat == table.king else 2) + max(-2, min(own - count, 5)))
        if seat == table.king:
            found.append(MARK_FACE + face - 1)
        if table.elimination:
            found.append(LAST_WORD + 1 + (seat - table.king) % players)
        elif seat == table.king:
            found.append(LAST_WORD)
    return found


def _best_of_others(dice: list[int], seat: i64) -> i64:
    best: i64 = 0
    for other in range(i64(len(dice))):
        if other != seat:
            best = max(best, dice[other])
    return best
