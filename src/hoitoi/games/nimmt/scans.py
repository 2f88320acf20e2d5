"""The scans that run for every card played.

They count and take minima instead of branching on the cards, which a processor cannot predict.
A candidate is a byte to compare, with its place in the bits below; one below zero wraps round.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.nimmt.cards import HIGHEST

BYTE: Final = 255
PLACE_BITS: Final = 4
NOTHING: Final = HIGHEST << PLACE_BITS


def row_after(card: i64, ends: list[int]) -> int:
    """The row whose last card is the nearest below; -1 if there is none."""
    nearest: i64 = NOTHING
    row: i64 = 0
    end: i64
    for end in ends:
        nearest = min(nearest, ((card - end) & BYTE) << PLACE_BITS | row)
        row += 1  # noqa: SIM113 (`enumerate` would count in an int)
    return _place_of(nearest)


def owner_of_lowest(picks: list[int]) -> int:
    """-1 if no seat has a card left to place."""
    lowest: i64 = NOTHING
    seat: i64 = 0
    card: i64
    for card in picks:
        lowest = min(lowest, ((card - 1) & BYTE) << PLACE_BITS | seat)
        seat += 1  # noqa: SIM113
    return _place_of(lowest)


def _place_of(candidate: i64) -> int:
    return candidate & ((1 << PLACE_BITS) - 1) if candidate < NOTHING else -1


def count_below(card: i64, cards: list[int]) -> int:
    count: i64 = 0
    other: i64
    for other in cards:
        count += other < card
    return count


def holds(cards: list[int], card: i64) -> bool:
    count: i64 = 0
    other: i64
    for other in cards:
        count += other == card
    return count > 0


def in_order(cards: list[int]) -> list[int]:
    ordered = cards.copy()
    for card in cards:
        ordered[count_below(card, cards)] = card
    return ordered
