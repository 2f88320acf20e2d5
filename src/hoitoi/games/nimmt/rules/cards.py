"""The cards, which are their own numbers, and their bull heads."""

from typing import Final

HIGHEST: Final = 104
HAND: Final = 10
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
