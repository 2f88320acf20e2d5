"""Lists the plays that a hand has. This is the engine's hot path."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.tichu.rules.cards import (
    ACE,
    DOG,
    DRAGON,
    EACH_RANK,
    MAHJONG,
    PHOENIX,
    SUITED,
    at_least,
    lowest_rank,
    place,
    tally,
)
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    DRAGON_RANK,
    FULL_HOUSE,
    NOTHING,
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
from hoitoi.games.tichu.rules.moves import LOWER

# At 16 * size + suits: every way to take `size` of those suits.
CHOICES: Final = [
    [part for part in range(16) if part & suits == part and part.bit_count() == size]
    for size in range(4)
    for suits in range(16)
]


def plays_on(hand: i64, top: i64) -> list[int]:
    """Every play that beats `top`, or that leads if there is none. Wishes are left out."""
    found: list[int] = []
    kind, length, above = kind_of(top), length_of(top), rank_of(top)
    if top == NOTHING:
        _add_leads(found, hand)
    elif kind == SINGLE:
        _add_singles(found, hand, above)
    elif kind <= TRIPLE:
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
        _add_bomb(found, 15 * (fours & -fours), top)
        fours &= fours - 1
    starts = flush_starts(hand)
    while starts:
        card = (starts & -starts) << 16
        flush = (starts & -starts) * 0x1111
        while suited & card:
            flush |= card
            _add_bomb(found, flush, top)
            card <<= 4
        starts &= starts - 1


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


def _higher(cards: i64, rank: i64) -> i64:
    return cards >> place(rank + 1) << place(rank + 1)


def _add_singles(found: list[int], hand: i64, above: i64) -> None:
    if above == DRAGON_RANK:
        return
    cards = _higher(hand, above)
    while cards:
        found.append(cards & -cards)
        cards &= cards - 1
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
    ranks = _higher(at_least(tally(hand), size), above)
    while ranks:
        shift = place(lowest_rank(ranks))
        for suits in CHOICES[16 * size + (hand >> shift & 15)]:
            found.append(i64(suits) << shift | along)
        ranks &= ranks - 1


def _add_full_houses(found: list[int], hand: i64, above: i64) -> None:
    ranks = _higher(at_least(tally(hand), 2 if hand & PHOENIX else 3), above)
    while ranks:
        rank = lowest_rank(ranks)
        shift = place(rank)
        held = hand >> shift & 15
        others = hand - (held << shift)
        for suits in CHOICES[16 * 3 + held]:
            _add_sets(found, others, 2, 1, i64(suits) << shift)
        if hand & PHOENIX:
            higher = _higher(others, rank)
            for suits in CHOICES[16 * 2 + held]:
                triple = i64(suits) << shift | PHOENIX
                _add_plain_sets(found, others - higher, 2, 1, triple)
                _add_plain_sets(found, higher, 2, 1, triple | LOWER)
        ranks &= ranks - 1


def _add_runs(
    found: list[int], hand: i64, width: i64, lowest: i64, shortest: i64, longest: i64
) -> None:
    """Straights (one card wide) or stairs (two), of so many ranks, from `lowest` or higher."""
    starts = _run_starts(hand, width, shortest) >> place(lowest) << place(lowest)
    while starts:
        first = lowest_rank(starts)
        last = first + longest - 1
        _extend(found, hand, width, 0, first, first + shortest - 1, ACE if last > ACE else last)
        starts &= starts - 1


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


def _extend(
    found: list[int], hand: i64, width: i64, run: i64, rank: i64, enough: i64, last: i64
) -> None:
    """Add `rank` to a run in every way. A run that has reached the rank `enough` is a play."""
    shift = place(rank)
    held = (hand & (SUITED | MAHJONG)) >> shift & 15
    for suits in CHOICES[16 * width + held]:
        _reach(found, hand, width, run | i64(suits) << shift, rank, enough, last)
    if hand & PHOENIX and not run & PHOENIX and rank > 1:
        wild: i64 = PHOENIX if run or width == 2 else PHOENIX | LOWER
        for suits in CHOICES[16 * (width - 1) + held]:
            _reach(found, hand, width, run | i64(suits) << shift | wild, rank, enough, last)


def _reach(
    found: list[int], hand: i64, width: i64, run: i64, rank: i64, enough: i64, last: i64
) -> None:
    if rank >= enough and not is_one_suit(run):
        # Under a run that ends on the ace, the Phoenix has no higher reading.
        found.append(run & ~LOWER if rank == ACE else run)
    if rank < last:
        _extend(found, hand, width, run, rank + 1, enough, last)
