"""What a set of cards is, and what beats what.

A combination is one int: its kind, then its length, then its height, which is twice its top rank
so that the Phoenix can lie half a rank up.
"""

from typing import Final, TypedDict

from mypy_extensions import i64

from hoitoi.core.bits import only_lowest, size_of, without_lowest
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DOG,
    DRAGON,
    EACH_RANK,
    MAHJONG,
    PHOENIX,
    RANK_NAMES,
    SUITED,
    at_least,
    first_bit_of,
    highest_rank,
    lowest_rank,
    names_of,
    of_rank,
    tally,
)

NOTHING: Final = 0  # no combination; as the top play, an empty table
LONE_DOG: Final = 1
SINGLE: Final = 2
PAIR: Final = 3
TRIPLE: Final = 4
FULL_HOUSE: Final = 5
STRAIGHT: Final = 6
STAIRS: Final = 7
BOMB: Final = 8
KIND_NAMES: Final = [
    *("nothing", "dog", "single", "pair", "triple"),
    *("full_house", "straight", "stairs", "bomb"),
]

SHORTEST_RUN: Final = 5
DRAGON_RANK: Final = 15


class Combination(TypedDict):
    """A combination in views, events and messages. Of two bombs the greater `strength` wins."""

    kind: str
    length: int
    rank: str
    strength: int


def combination(kind: i64, length: i64, rank: i64) -> i64:
    return kind << 10 | length << 5 | 2 * rank


def kind_of(combo: i64) -> i64:
    return combo >> 10


def length_of(combo: i64) -> i64:
    return combo >> 5 & 31


def rank_of(combo: i64) -> i64:
    """Its top rank, or a full house's triple. The Phoenix's half is dropped."""
    return combo >> 1 & 15


def phoenix_over(rank: i64) -> i64:
    """The Phoenix alone, half a rank above a single."""
    return combination(SINGLE, 1, rank) + 1


def is_lone_phoenix(combo: i64) -> bool:
    return combo & 1 == 1


def same_shape(one: i64, other: i64) -> bool:
    return one >> 5 == other >> 5


def beats(combo: i64, top: i64) -> bool:
    return combo > top and (same_shape(combo, top) or kind_of(combo) == BOMB)


def identify(cards: i64, lower: bool, top: i64) -> i64:
    """What the cards are when played on `top`. `lower` asks for the lower of two readings."""
    if not without_lowest(cards):
        return _single(cards, top)
    if cards & (DOG | DRAGON):
        return NOTHING
    length, counts = size_of(cards), tally(cards)
    held = at_least(counts, 1)
    ranks, low, high = size_of(held), lowest_rank(held), highest_rank(held)
    if length >= SHORTEST_RUN and not at_least(counts, 2):
        return _run(cards, length, low, high, lower)
    if cards & MAHJONG:
        return NOTHING
    if ranks == 1:
        if length < 4:
            return combination(PAIR if length == 2 else TRIPLE, length, high)
        return NOTHING if cards & PHOENIX else combination(BOMB, 4, high)
    triple = at_least(counts, 3)
    if length == 5 and ranks == 2 and not at_least(counts, 4):
        with_phoenix = low if lower else high  # of two pairs, it makes either one the triple
        return combination(FULL_HOUSE, 5, lowest_rank(triple) if triple else with_phoenix)
    if length == 2 * ranks and high - low + 1 == ranks and not triple:
        return combination(STAIRS, length, high)
    return NOTHING


def _single(card: i64, top: i64) -> i64:
    if card & (SUITED | MAHJONG):
        return combination(SINGLE, 1, highest_rank(card))
    if card == PHOENIX:
        under = rank_of(top) if kind_of(top) == SINGLE else 1
        return phoenix_over(ACE if under > ACE else under)
    if card == DRAGON:
        return combination(SINGLE, 1, DRAGON_RANK)
    return combination(LONE_DOG, 1, 0) if card == DOG else NOTHING


def _run(cards: i64, length: i64, low: i64, high: i64, lower: bool) -> i64:
    span = high - low + 1
    if span == length:
        return combination(BOMB if is_one_suit(cards) else STRAIGHT, length, high)
    if span > length:
        return NOTHING
    # The run is unbroken, so the Phoenix lies at one end.
    if high < ACE and not lower:
        return combination(STRAIGHT, length, high + 1)
    return combination(STRAIGHT, length, high) if low > 2 else NOTHING


def is_one_suit(cards: i64) -> bool:
    if cards & (MAHJONG | PHOENIX):
        return False
    first = only_lowest(cards) >> first_bit_of(lowest_rank(cards))
    return cards & first * EACH_RANK == cards


def has_two_readings(cards: i64) -> bool:
    if not cards & PHOENIX:
        return False
    lower = identify(cards, True, NOTHING)
    return lower != NOTHING and lower != identify(cards, False, NOTHING)


def _ranks_in(cards: int, combo: int) -> list[int]:
    """The rank of each place in a combination of several cards, a full house's triple first."""
    kind, length, rank = int(kind_of(combo)), int(length_of(combo)), int(rank_of(combo))
    if kind == FULL_HOUSE:
        return [rank] * 3 + [int(highest_rank(cards & ~of_rank(rank)))] * 2
    if kind == STRAIGHT or (kind == BOMB and length > 4):
        return list(range(rank - length + 1, rank + 1))
    if kind == STAIRS:
        return [rank - back // 2 for back in range(length - 1, -1, -1)]
    return [rank] * length


def phoenix_rank(cards: int, combo: int) -> int:
    """The rank for which the Phoenix stands among other cards."""
    return _ranks_in(cards, combo)[laid_out(cards, combo).index("phoenix")]


def laid_out(cards: int, combo: int) -> list[str]:
    """The cards' names as a player would lay them down, with the Phoenix in its place."""
    if length_of(combo) == 1:
        return names_of(cards)
    names: list[str] = []
    left = cards & ~PHOENIX
    for rank in _ranks_in(cards, combo):
        held: int = left & of_rank(rank)
        card = only_lowest(held)
        left -= card
        names += names_of(card or PHOENIX)
    return names


def kind_name(combo: i64) -> str:
    if kind_of(combo) == BOMB:
        return "four" if length_of(combo) == 4 else "flush"
    return "phoenix" if is_lone_phoenix(combo) else KIND_NAMES[kind_of(combo)]


def describe(combo: int) -> Combination:
    kind, length, rank = kind_of(combo), length_of(combo), rank_of(combo)
    return {
        "kind": kind_name(combo),
        "length": length,
        "rank": RANK_NAMES[rank] or "dog",
        "strength": 100 * length + rank if kind == BOMB else 0,
    }


def from_description(told: Combination) -> int:
    name = told["kind"]
    rank = RANK_NAMES.index(told["rank"])
    if name == "phoenix":
        return phoenix_over(rank)
    return combination(BOMB if told["strength"] else KIND_NAMES.index(name), told["length"], rank)
