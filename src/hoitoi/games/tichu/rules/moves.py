"""Moves as action ints. A play is its cards, with the wish and the Phoenix's reading above them."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.tichu.rules.cards import CARDS, DECK, each_card
from hoitoi.games.tichu.rules.combinations import identify

SEATS: Final = 4
FIRST_CARDS: Final = 8
HAND: Final = 14

LOWER: Final = 1 << 60  # the lower of two readings
PASS: Final = 1 << 61  # this and all above it are not plays
TICHU: Final = PASS + 1
GRAND_YES: Final = PASS + 2
GRAND_NO: Final = PASS + 3
COLLECT: Final = PASS + 4
DRAGON_TO: Final = PASS + 8  # plus a seat
GIVE: Final = PASS + 0x1000  # plus three places in the hand, four bits each
LAST_ACTION: Final = GIVE + 0xFFF


def with_wish(play: i64, rank: i64) -> i64:
    return play | rank << CARDS


def wish_in(play: i64) -> i64:
    return play >> CARDS & 15


def combination_in(play: i64, top: i64) -> i64:
    return identify(play & DECK, play & LOWER != 0, top)


def give(following: int, partner: int, previous: int) -> int:
    return GIVE + (following << 8 | partner << 4 | previous)


def places_in(gift: int) -> list[int]:
    return [gift >> 8 & 15, gift >> 4 & 15, gift & 15]


def gift_of(cards: list[int], hand: int) -> int:
    held = each_card(hand)
    return give(held.index(cards[0]), held.index(cards[1]), held.index(cards[2]))


def cards_given(gift: int, hand: int) -> list[int]:
    held = each_card(hand)
    return [held[place] for place in places_in(gift)]


def is_gift(action: int) -> bool:
    if not GIVE <= action <= LAST_ACTION:
        return False
    first, second, third = action >> 8 & 15, action >> 4 & 15, action & 15
    different = first != second and second != third and third != first
    return different and first < HAND and second < HAND and third < HAND


# Naming places, not cards, lets every hand share this one list of 2,184 moves.
GIFTS: Final = [action for action in range(GIVE, LAST_ACTION) if is_gift(action)]
