"""The four rows, and which of them a card belongs to."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import bit
from hoitoi.games.nimmt.rules.cards import HIGHEST

ROWS: Final = 4
FULL_ROW: Final = 5
NO_FIT: Final = HIGHEST + 1  # farther than any card that fits


def distance(card: i64, row: list[int], both_ends: bool) -> i64:
    """How far the card is from the end of the row that it fits."""
    last: i64 = row[-1]
    if card > last:
        return card - last
    if both_ends and card < row[0]:
        return row[0] - card
    return NO_FIT


def nearest_rows(card: i64, rows: list[list[int]], both_ends: bool) -> i64:
    """The set of rows whose end is nearest: none, one, or with both ends perhaps two."""
    nearest: i64 = 0
    least: i64 = HIGHEST
    for row in range(i64(ROWS)):
        gap = distance(card, rows[row], both_ends)
        if gap < least:
            nearest, least = bit(row), gap
        elif gap == least:
            nearest |= bit(row)
    return nearest
