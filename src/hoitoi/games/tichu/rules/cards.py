"""The 56 cards. A card is one bit, so a hand, a play or a pile is one int.

Each rank has four bits, one for each suit. Those of rank 1 are the four special cards.
"""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import each_bit, highest, lowest, only_lowest

CARDS: Final = 56
DECK: Final = (1 << CARDS) - 1
DOG: Final = 1
MAHJONG: Final = 2
PHOENIX: Final = 4
DRAGON: Final = 8
SUITED: Final = DECK - 15
ACE: Final = 14
EACH_RANK: Final = 0x11111111111111  # the first bit of every rank
FIVES: Final = 16  # where the ranks that are worth points begin
TENS: Final = 36
KINGS: Final = 48

SPECIALS: Final = ["dog", "mahjong", "phoenix", "dragon"]
RANK_NAMES: Final = ["", "mahjong", *map(str, range(2, 11)), "j", "q", "k", "a", "dragon"]
SUIT_LETTERS: Final = "gsbr"  # green jade, sword, blue pagoda, red star
NAMES: Final = SPECIALS + [rank + suit for rank in RANK_NAMES[2:-1] for suit in SUIT_LETTERS]
BY_NAME: Final = {name: 1 << number for number, name in enumerate(NAMES)}


def first_bit_of(rank: i64) -> i64:
    return 4 * rank - 4


def of_rank(rank: i64) -> i64:
    return 15 << first_bit_of(rank)


def lowest_rank(cards: i64) -> i64:
    return highest_rank(only_lowest(cards))


def highest_rank(cards: i64) -> i64:
    return (highest(cards) >> 2) + 1


def _by_fours(cards: i64) -> i64:
    """How many of each four bits are set, in those four bits."""
    pairs = cards - (cards >> 1 & 5 * EACH_RANK)
    return (pairs & 3 * EACH_RANK) + (pairs >> 2 & 3 * EACH_RANK)


def tally(cards: i64) -> i64:
    """How many cards there are of each rank from 1 to the ace, in that rank's four bits."""
    return _by_fours(cards & (SUITED | MAHJONG))


def at_least(counts: i64, many: i64) -> i64:
    """The first bit of each rank of which a tally has so many."""
    return (counts + (8 - many) * EACH_RANK) >> 3 & EACH_RANK


def higher_than(rank: i64, cards: i64) -> i64:
    return cards >> first_bit_of(rank + 1) << first_bit_of(rank + 1)


def points(cards: i64) -> i64:
    counts = _by_fours(cards)
    total = 5 * (counts >> FIVES & 15) + 10 * ((counts >> TENS & 15) + (counts >> KINGS & 15))
    if cards & DRAGON:
        total += 25
    if cards & PHOENIX:
        total -= 25
    return total


def name_of(card: int) -> str:
    return NAMES[lowest(card)]


def names_of(cards: int) -> list[str]:
    """From the Dog up to the Dragon."""
    return _names_of(cards).copy()


@lru_cache(maxsize=4096)
def _names_of(cards: int) -> list[str]:
    last = cards & (PHOENIX | DRAGON)
    return [name_of(card) for card in each_bit(cards - last) + each_bit(last)]


def named(names: list[str]) -> int:
    return sum([BY_NAME[name] for name in names])


def faces_of(names: list[str]) -> list[str]:
    """The names without their suits."""
    return [name if name in SPECIALS else name[:-1] for name in names]
