"""Moves as action ints, and which of them are legal.

A play is its cards, with the wish and the Phoenix's reading in the bits above them.
"""

from itertools import permutations
from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import each_bit
from hoitoi.core.state import is_listed
from hoitoi.games.tichu.rules.cards import ACE, CARDS, DECK, MAHJONG, of_rank
from hoitoi.games.tichu.rules.combinations import BOMB, identify, kind_of
from hoitoi.games.tichu.rules.plays import LOWER, add_bombs, plays_on
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    FOLLOW,
    GRAND,
    HAND,
    LEAD,
    Position,
    after,
    before,
)

PASS: Final = 1 << 61  # this and all above it are not plays
TICHU: Final = PASS + 1
GRAND_YES: Final = PASS + 2
GRAND_NO: Final = PASS + 3
COLLECT: Final = PASS + 4
DRAGON_TO: Final = PASS + 8  # plus a seat
GIVE: Final = PASS + 0x1000  # plus three places in the hand, four bits each
LAST_ACTION: Final = GIVE + 0xFFF


def is_play(action: int) -> bool:
    return 0 <= action < PASS


def cards_in(play: i64) -> i64:
    return play & DECK


def with_wish(play: i64, rank: i64) -> i64:
    return play | rank << CARDS


def wish_in(play: i64) -> i64:
    return play >> CARDS & 15


def combination_in(play: i64, top: i64) -> i64:
    return identify(cards_in(play), play & LOWER != 0, top)


def _gift_at(following: int, partner: int, previous: int) -> int:
    return GIVE + (following << 8 | partner << 4 | previous)


# Naming places, not cards, lets every hand share this one list of 2,184 moves.
GIFTS: Final = [_gift_at(*places) for places in permutations(range(HAND), 3)]
_EVERY_GIFT: Final = set(GIFTS)


def is_gift(action: int) -> bool:
    return action in _EVERY_GIFT


def places_in(gift: int) -> list[int]:
    return [gift >> 8 & 15, gift >> 4 & 15, gift & 15]


def gift_of(cards: list[int], hand: int) -> int:
    held = each_bit(hand)
    return _gift_at(held.index(cards[0]), held.index(cards[1]), held.index(cards[2]))


def cards_given(gift: int, hand: int) -> list[int]:
    held = each_bit(hand)
    return [held[place] for place in places_in(gift)]


# The legal moves


def legal_moves(position: Position, seat: int) -> list[int]:
    moves = moves_without_calls(position, seat)
    if position.may_call(seat):
        moves.append(TICHU)
        if position.phase == GRAND and seat in position.undecided:
            moves.append(GRAND_YES)
    return moves


def is_legal(position: Position, seat: int, action: int) -> bool:
    if action >= GIVE:  # there are too many gifts to look through
        return is_gift(action) and position.is_to_give(seat)
    return is_listed(action, legal_moves(position, seat))


def moves_without_calls(position: Position, seat: int) -> list[int]:
    phase = position.phase
    if phase == GRAND:
        return [GRAND_NO] if seat in position.undecided else []
    if phase == EXCHANGE:
        return GIFTS.copy() if position.is_to_give(seat) else []
    if seat == position.mover and phase in (LEAD, FOLLOW):
        moves = choices_in_turn(position, seat)
        return moves + _with_each_wish(moves) if position.hands[seat] & MAHJONG else moves
    moves = _ways_to_collect(position, seat) if seat == position.mover else []
    if phase in (FOLLOW, COLLECTING):  # a bomb needs no turn, only a trick
        add_bombs(moves, position.hands[seat], position.top)
    return moves


def choices_in_turn(position: Position, seat: int) -> list[int]:
    """The plays, without their wishes, and the pass, of a seat that is to lead or follow."""
    plays = plays_on(position.hands[seat], position.top)
    if position.wish and any(_grants_wish(position, play) for play in plays):
        return [play for play in plays if _grants_wish(position, play) or _dodges(position, play)]
    if position.phase == FOLLOW:
        plays.append(PASS)
    return plays


def _grants_wish(position: Position, play: int) -> bool:
    """It takes a real card of the wished rank: the Phoenix does not count."""
    return play & of_rank(position.wish) != 0


def _dodges(position: Position, play: int) -> bool:
    """A seat that could grant the wish may bomb instead."""
    may_dodge = position.phase == FOLLOW or position.dodge_on_lead
    return may_dodge and kind_of(combination_in(play, position.top)) == BOMB


def _with_each_wish(moves: list[int]) -> list[int]:
    ranks = range(2, ACE + 1)
    return [with_wish(play, rank) for play in moves if play & MAHJONG for rank in ranks]


def _ways_to_collect(position: Position, seat: int) -> list[int]:
    """The Dragon's trick goes to an opponent."""
    if position.dragon_is_on_top():
        return [DRAGON_TO + after(seat), DRAGON_TO + before(seat)]
    return [COLLECT]
