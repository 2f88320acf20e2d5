"""The moves between which the network decides."""

from typing import Final

from hoitoi.core.bits import highest, only_lowest
from hoitoi.games.tichu.bot.heuristic.exchange import gift_for, most_spare
from hoitoi.games.tichu.bot.heuristic.player import dragon_gift, usual_wish
from hoitoi.games.tichu.bot.plan import Splitter
from hoitoi.games.tichu.bot.plays import distinct_cards, options_in_turn
from hoitoi.games.tichu.bot.readings import is_supporting, power_of
from hoitoi.games.tichu.rules.cards import ACE, DOG, DRAGON, MAHJONG, PHOENIX, SUITED, of_rank
from hoitoi.games.tichu.rules.moves import (
    COLLECT,
    GRAND_NO,
    GRAND_YES,
    PASS,
    TICHU,
    cards_in,
    is_play,
    with_wish,
)
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    EXCHANGE,
    GRAND,
    Position,
    after,
    before,
    partner_of,
)

LEAST_FOR_GRAND: Final = 3  # in `power_of`
LEAST_FOR_TICHU: Final = 2
FAR_FROM_OUT: Final = 4  # cards
TO_AN_OPPONENT: Final = -4.0  # what a card's strength counts for, beside the hand that is left


def choices_of(position: Position, seat: int, planner: Splitter) -> list[int]:
    hand = position.hands[seat]
    if position.phase == GRAND:
        may = power_of(hand) >= LEAST_FOR_GRAND and not position.stakes[partner_of(seat)]
        return [GRAND_NO, GRAND_YES] if may and position.may_call(seat) else [GRAND_NO]
    if position.phase == EXCHANGE:
        return _gifts(position, seat, planner)
    if position.phase >= COLLECTING:
        return [dragon_gift(position, seat) if position.dragon_is_on_top() else COLLECT]
    moves = options_in_turn(position, seat, planner)
    if hand & DOG and DOG in moves and is_supporting(position, seat) and hand != DOG:
        return [DOG]  # a partner who has called expects the lead
    if _must_wait_for_a_caller(position, seat):
        moves = [move for move in moves if not is_play(move) or cards_in(move) != hand] or moves
    if hand & MAHJONG and MAHJONG in moves:
        moves += [with_wish(MAHJONG, rank) for rank in _wishes(position, seat)]
    # A call waits for the seat's first play, when it knows the most.
    if moves[0] != PASS and call_is_open(position, seat) and power_of(hand) >= LEAST_FOR_TICHU:
        moves.append(TICHU)
    return moves


def _must_wait_for_a_caller(position: Position, seat: int) -> bool:
    """Going out first would lose the partner's call, and no opponent is about to."""
    if not is_supporting(position, seat):
        return False
    return (
        position.size(after(seat)) >= FAR_FROM_OUT and position.size(before(seat)) >= FAR_FROM_OUT
    )


def call_is_open(position: Position, seat: int) -> bool:
    """Whether a call is legal, could be won, and would not be against the partner's."""
    return position.may_call(seat) and not position.out and not position.stakes[partner_of(seat)]


def _wishes(position: Position, seat: int) -> list[int]:
    """The usual one, and the highest rank that the seat will not have to play."""
    hand, usual = position.hands[seat], usual_wish(position, seat)
    lacking = [rank for rank in range(2, ACE + 1) if not hand & of_rank(rank) and rank != usual]
    return ([usual] if usual else []) + lacking[-1:]


def _gifts(position: Position, seat: int, planner: Splitter) -> list[int]:
    """The opponents get two spare cards, of which one may be the Dog."""
    hand = position.hands[seat]
    spare = hand & SUITED & ~of_rank(ACE)
    one = most_spare(planner, hand, sum(distinct_cards(spare)), TO_AN_OPPONENT)
    other = most_spare(planner, hand - one, sum(distinct_cards(spare - one)), TO_AN_OPPONENT)
    pairs = [one | other]
    lowest_two = int(only_lowest(spare) | only_lowest(spare - only_lowest(spare)))
    if lowest_two != one | other:
        pairs.append(lowest_two)
    if hand & DOG:
        pairs.append(one | DOG)
    helps = position.stakes[partner_of(seat)] > position.stakes[seat]
    gifts: list[int] = []
    for pair in pairs:
        first = int(only_lowest(pair))
        for card in _for_a_caller(hand - pair) if helps else _for_the_partner(hand - pair, planner):
            gifts.append(gift_for(position, seat, card, first, pair - first))
    return gifts


def _for_a_caller(hand: int) -> list[int]:
    """The best card, as any partner would expect."""
    return [card for card in (PHOENIX, DRAGON) if hand & card] or [_highest_suited(hand)]


def _highest_suited(hand: int) -> int:
    return 1 << int(highest(hand & SUITED))


def _for_the_partner(hand: int, planner: Splitter) -> list[int]:
    """A special card, the highest of the others, or the one that is missed the least."""
    cards = [card for card in (DOG, PHOENIX, DRAGON) if hand & card]
    cards.append(_highest_suited(hand))
    missed_least = most_spare(planner, hand, sum(distinct_cards(hand & SUITED)), 0.0)
    return cards if missed_least in cards else [*cards, missed_least]
