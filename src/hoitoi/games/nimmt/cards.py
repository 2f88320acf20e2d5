"""The cards, which are their own numbers, and the rows that they go to."""

from typing import Final

HIGHEST: Final = 104
HAND: Final = 10
ROWS: Final = 4
FULL_ROW: Final = 5
NO_CARD: Final = 0


def _heads_of(card: int) -> int:
    if card == 55:
        return 7
    if card % 11 == 0:
        return 5
    if card % 10 == 0:
        return 3
    if card % 5 == 0:
        return 2
    return 1


DECK: Final = list(range(1, HIGHEST + 1))
HEADS: Final = [0] + [_heads_of(card) for card in range(1, HIGHEST + 1)]


def heads(cards: list[int]) -> int:
    total = 0
    for card in cards:
        total += HEADS[card]
    return total


def distance(card: int, row: list[int], both_ends: bool) -> int:
    """How far the card is from the end of the row that it fits; 0 if it fits neither."""
    if card > row[-1]:
        return card - row[-1]
    if both_ends and card < row[0]:
        return row[0] - card
    return 0


def nearest_rows(card: int, rows: list[list[int]], both_ends: bool) -> int:
    """The rows with the nearest fitting end, a bit for each: none, one, or with both ends two."""
    nearest, least = 0, HIGHEST
    for row in range(ROWS):
        gap = distance(card, rows[row], both_ends)
        if 0 < gap < least:
            nearest, least = 1 << row, gap
        elif gap == least:
            nearest |= 1 << row
    return nearest


def rows_in(bits: int) -> list[int]:
    return [row for row in range(ROWS) if bits >> row & 1]


# The row of a set of bits that holds just one; -1 for any other set.
ONLY_ROW: Final = [rows_in(bits)[0] if bits.bit_count() == 1 else -1 for bits in range(1 << ROWS)]
