"""The eight kinds of card, and any heap of them as one int that holds a count of each kind.

Heaps add and subtract: `2 * A_BIRD + A_TEN` is two birds and a ten.
"""

from collections.abc import Mapping
from typing import Final, Literal, TypeAlias

from mypy_extensions import i64

Cards: TypeAlias = i64
Name: TypeAlias = Literal["bird", "ten", "hundred", "thousand", "myriad", "flower", "wind", "moon"]

# Shuffles are recorded as these numbers.
BIRD: Final = 0
TEN: Final = 1
HUNDRED: Final = 2
THOUSAND: Final = 3
MYRIAD: Final = 4
FLOWER: Final = 5
WIND: Final = 6
MOON: Final = 7
KINDS: Final = 8
NAMES: Final[list[Name]] = [
    "bird",
    "ten",
    "hundred",
    "thousand",
    "myriad",
    "flower",
    "wind",
    "moon",
]
KIND_NAMED: Final[dict[str, int]] = {name: kind for kind, name in enumerate(NAMES)}

# Six bits a kind, and seven for the birds, which come first.
A_BIRD: Final = 1 << 42
A_TEN: Final = 1 << 36
A_HUNDRED: Final = 1 << 30
A_THOUSAND: Final = 1 << 24
A_MYRIAD: Final = 1 << 18
A_FLOWER: Final = 1 << 12
A_WIND: Final = 1 << 6
A_MOON: Final = 1

# Masks: `hand & NUMBER_CARDS` is the hand's number cards.
BIRDS: Final = 127 * A_BIRD
NUMBER_CARDS: Final = 63 * (A_TEN + A_HUNDRED + A_THOUSAND + A_MYRIAD)
FLOWERS: Final = 63 * A_FLOWER
FUNCTION_CARDS: Final = 63 * (A_FLOWER + A_WIND + A_MOON)

EACH_NUMBER: Final = A_TEN + A_HUNDRED + A_THOUSAND + A_MYRIAD
EACH_FUNCTION: Final = A_FLOWER + A_WIND + A_MOON
EVERY_OTHER_KIND: Final = 63 * (A_TEN + A_THOUSAND + A_FLOWER + A_MOON)

# A bit above each count, which a subtraction borrows if that count is too small.
SPARE_BITS: Final = 128 * A_BIRD + 32 * (EACH_NUMBER + EACH_FUNCTION)


def one(kind: i64) -> Cards:
    first: Cards = A_BIRD
    return first >> 6 * kind


def count(cards: Cards, kind: i64) -> i64:
    return cards >> 42 if kind == BIRD else (cards >> (42 - 6 * kind)) & 63


def size(cards: Cards) -> i64:
    # Neighbouring counts are added into digits of base 4096, which casting out 4095s adds up.
    others = cards & (A_BIRD - 1)
    return (cards >> 42) + ((others & EVERY_OTHER_KIND) + (others >> 6 & EVERY_OTHER_KIND)) % 4095


def weighed(cards: Cards, weights: Cards) -> i64:
    """The sum of the cards' weights, which come packed like a heap."""
    total: i64 = 0
    for kind in range(i64(KINDS)):
        total += count(cards, kind) * count(weights, kind)
    return total


def holds(hand: Cards, cards: Cards) -> bool:
    return ((hand | SPARE_BITS) - cards) & SPARE_BITS == SPARE_BITS


def without(cards: Cards, others: Cards) -> Cards:
    """Like a subtraction, but no count falls below nothing."""
    for kind in range(KINDS):
        cards -= min(count(cards, kind), count(others, kind)) * one(kind)
    return cards


def choices(cards: Cards, wanted: i64) -> list[Cards]:
    """Every different way to take that many of the cards."""
    found: list[Cards] = []
    _add_choices(found, 0, cards, wanted)
    return found


def _add_choices(found: list[Cards], taken: Cards, cards: Cards, wanted: i64) -> None:
    if wanted == 0:
        found.append(taken)
        return
    for kind in range(i64(KINDS)):
        if size(cards) < wanted:
            break
        if count(cards, kind):
            _add_choices(found, taken + one(kind), cards - one(kind), wanted - 1)
            cards -= count(cards, kind) * one(kind)


def kind_at(cards: Cards, index: i64) -> i64:
    """`kinds_in(cards)[index]`, without the list."""
    kind: i64 = BIRD
    while index >= count(cards, kind):
        index -= count(cards, kind)
        kind += 1
    return kind


def kinds_in(cards: Cards) -> list[int]:
    kinds: list[int] = []
    for kind in range(KINDS):
        if many := count(cards, kind):
            kinds += [kind] * many
    return kinds


def names_of(cards: Cards) -> list[Name]:
    return [NAMES[kind] for kind in kinds_in(cards)]


def heap_of(counts: Mapping[str, int]) -> Cards:
    return sum([int(one(kind)) * counts.get(NAMES[kind], 0) for kind in range(KINDS)])


def mask_of(names: list[Name]) -> Cards:
    return heap_of({name: 127 if name == "bird" else 63 for name in names})


def named(names: list[str]) -> Cards:
    cards: Cards = 0
    for name in names:
        cards += one(KIND_NAMED[name])
    return cards
