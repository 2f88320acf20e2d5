"""Lists the plays that a hand has. This is the engine's hot path."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import only_lowest, without_lowest
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DOG,
    DRAGON,
    EACH_RANK,
    MAHJONG,
    PHOENIX,
    SUITED,
    at_least,
    first_bit_of,
    higher_than,
    lowest_rank,
    tally,
)
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    FULL_HOUSE,
    NOTHING,
    PAIR,
    SHORTEST_RUN,
    SINGLE,
    STAIRS,
    STRAIGHT,
    TRIPLE,
    identify,
    is_one_suit,
    kind_of,
    length_of,
    rank_of,
)

LOWER: Final = 1 << 60  # marks a play in which the Phoenix takes the lower of two readings
LOWEST_FLUSH: Final = 0x11111  # five cards in a row of one suit, from the first bit

# By size, then by the suits that are held of a rank: every way to take so many of them.
SUIT_CHOICES: Final = [
    [
        [part for part in range(16) if part & suits == part and part.bit_count() == size]
        for suits in range(16)
    ]
    for size in range(4)
]


def plays_on(hand: i64, top: i64) -> list[int]:
    """Every play that beats `top`, or that leads if there is none. Wishes are left out."""
    found: list[int] = []
    kind, length, above = kind_of(top), length_of(top), rank_of(top)
    if top == NOTHING:
        _add_leads(found, hand)
    elif kind == SINGLE:
        _add_singles(found, hand, above)
    elif kind in (PAIR, TRIPLE):
        _add_sets(found, hand, length, above, 0)
    elif kind == FULL_HOUSE:
        _add_full_houses(found, hand, above)
    elif kind == STRAIGHT:
        _add_runs(found, hand, 1, above - length + 2, length, length)
    elif kind == STAIRS:
        pairs = length >> 1
        _add_runs(found, hand, 2, above - pairs + 2, pairs, pairs)
    add_bombs(found, hand, top)
    return found


def add_bombs(found: list[int], hand: i64, top: i64) -> None:
    suited = hand & SUITED
    fours = suited & suited >> 1 & suited >> 2 & suited >> 3 & EACH_RANK
    while fours:
        _add_bomb(found, 15 * only_lowest(fours), top)
        fours = without_lowest(fours)
    starts = flush_starts(hand)
    while starts:
        flush = only_lowest(starts) * LOWEST_FLUSH
        while suited & flush == flush:
            _add_bomb(found, flush, top)
            flush |= flush << 4  # with the next card of its suit
        starts = without_lowest(starts)


def has_bomb(hand: i64) -> bool:
    return at_least(tally(hand), 4) | flush_starts(hand) != 0


def flush_starts(hand: i64) -> i64:
    """The cards that have the next four of their suit above them."""
    suited = hand & SUITED
    return suited & suited >> 4 & suited >> 8 & suited >> 12 & suited >> 16


def _add_bomb(found: list[int], cards: i64, top: i64) -> None:
    if kind_of(top) != BOMB or identify(cards, False, top) > top:
        found.append(cards)


def _add_leads(found: list[int], hand: i64) -> None:
    if hand & DOG:
        found.append(DOG)
    if hand & MAHJONG:
        found.append(MAHJONG)
    _add_singles(found, hand, 1)
    _add_sets(found, hand, 2, 1, 0)
    _add_sets(found, hand, 3, 1, 0)
    _add_full_houses(found, hand, 1)
    _add_runs(found, hand, 1, 1, SHORTEST_RUN, ACE)
    _add_runs(found, hand, 2, 2, 2, ACE)


def _add_singles(found: list[int], hand: i64, above: i64) -> None:
    if above == DRAGON_RANK:
        return
    cards = higher_than(above, hand)
    while cards:
        found.append(only_lowest(cards))
        cards = without_lowest(cards)
    if hand & PHOENIX:
        found.append(PHOENIX)
    if hand & DRAGON:
        found.append(DRAGON)


def _add_sets(found: list[int], hand: i64, size: i64, above: i64, along: i64) -> None:
    """Pairs or triples, each with the cards `along`."""
    _add_plain_sets(found, hand, size, above, along)
    if hand & PHOENIX:
        _add_plain_sets(found, hand, size - 1, above, along | PHOENIX)


def _add_plain_sets(found: list[int], hand: i64, size: i64, above: i64, along: i64) -> None:
    ranks = higher_than(above, at_least(tally(hand), size))
    while ranks:
        shift = first_bit_of(lowest_rank(ranks))
        for suits in SUIT_CHOICES[size][hand >> shift & 15]:
            found.append(i64(suits) << shift | along)
        ranks = without_lowest(ranks)


def _add_full_houses(found: list[int], hand: i64, above: i64) -> None:
    ranks = higher_than(above, at_least(tally(hand), 2 if hand & PHOENIX else 3))
    while ranks:
        rank = lowest_rank(ranks)
        shift = first_bit_of(rank)
        held = hand >> shift & 15
        others = hand - (held << shift)
        for suits in SUIT_CHOICES[3][held]:
            _add_sets(found, others, 2, 1, i64(suits) << shift)
        if hand & PHOENIX:
            higher = higher_than(rank, others)
            for suits in SUIT_CHOICES[2][held]:
                triple = i64(suits) << shift | PHOENIX
                _add_plain_sets(found, others - higher, 2, 1, triple)
                _add_plain_sets(found, higher, 2, 1, triple | LOWER)
        ranks = without_lowest(ranks)


def _add_runs(
    found: list[int], hand: i64, width: i64, lowest: i64, shortest: i64, longest: i64
) -> None:
    """Straights (one card wide) or stairs (two), of so many ranks, from `lowest` or higher."""
    starts = _run_starts(hand, width, shortest) >> first_bit_of(lowest) << first_bit_of(lowest)
    while starts:
        first = lowest_rank(starts)
        last = first + longest - 1
        _extend_run(found, hand, width, 0, first, first + shortest - 1, ACE if last > ACE else last)
        starts = without_lowest(starts)


def _run_starts(hand: i64, width: i64, ranks: i64) -> i64:
    """The first bit of each rank from which the hand has a run that long. All are tried at once."""
    counts = tally(hand)
    whole = at_least(counts, width)
    patched = at_least(counts, width - 1) & SUITED if hand & PHOENIX else 0
    without: i64 = EACH_RANK
    with_phoenix: i64 = 0
    for step in range(ranks):
        with_phoenix = (with_phoenix & whole >> 4 * step) | (without & patched >> 4 * step)
        without &= whole >> 4 * step
    return without | with_phoenix


def _extend_run(
    found: list[int], hand: i64, width: i64, run: i64, rank: i64, enough: i64, last: i64
) -> None:
    """Add `rank` to a run in every way. A run that has reached the rank `enough` is a play."""
    shift = first_bit_of(rank)
    held = (hand & (SUITED | MAHJONG)) >> shift & 15
    for suits in SUIT_CHOICES[width][held]:
        _add_and_extend(found, hand, width, run | i64(suits) << shift, rank, enough, last)
    if hand & PHOENIX and not run & PHOENIX and rank > 1:
        wild: i64 = PHOENIX if run or width == 2 else PHOENIX | LOWER
        for suits in SUIT_CHOICES[width - 1][held]:
            _add_and_extend(
                found, hand, width, run | i64(suits) << shift | wild, rank, enough, last
            )


def _add_and_extend(
    found: list[int], hand: i64, width: i64, run: i64, rank: i64, enough: i64, last: i64
) -> None:
    if rank >= enough and not is_one_suit(run):
        # Under a run that ends on the ace, the Phoenix has no higher reading.
        found.append(run & ~LOWER if rank == ACE else run)
    if rank < last:
        _extend_run(found, hand, width, run, rank + 1, enough, last)
