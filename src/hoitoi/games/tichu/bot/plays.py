"""The few plays that are worth rating: suits are rarely worth a thought."""

from mypy_extensions import i64

from hoitoi.core.bits import each_bit, only_lowest, without_lowest
from hoitoi.games.tichu.bot.plan import Plan, Splitter
from hoitoi.games.tichu.rules.cards import (
    EACH_RANK,
    MAHJONG,
    PHOENIX,
    SUITED,
    first_bit_of,
    lowest_rank,
    of_rank,
    tally,
)
from hoitoi.games.tichu.rules.combinations import NOTHING, identify, length_of
from hoitoi.games.tichu.rules.moves import PASS, choices_in_turn
from hoitoi.games.tichu.rules.plays import flush_starts, plays_on
from hoitoi.games.tichu.rules.position import Position


def options_in_turn(position: Position, seat: int, planner: Splitter) -> list[int]:
    hand: i64 = position.hands[seat]
    if flush_starts(hand) or (position.wish and hand & of_rank(position.wish)):
        return choices_in_turn(position, seat)
    if not position.top:
        return _leads(hand, planner.plan(hand))
    options = [play for play in plays_on(hand, position.top) if has_first_suits(play, hand)]
    options.append(PASS)
    return options


def distinct_cards(hand: i64) -> list[int]:
    return each_bit(hand if flush_starts(hand) else hand & ~_later_suits(hand))


def likeness(play: i64) -> i64:
    """The same for two plays, or passes, that differ only in their suits."""
    return tally(play & SUITED) | play & ~SUITED


def has_first_suits(play: i64, hand: i64) -> bool:
    return play & _later_suits(hand & ~play) == 0


def _later_suits(cards: i64) -> i64:
    """Every card that comes after one of these in its own rank."""
    cards &= SUITED
    return cards << 1 & 14 * EACH_RANK | cards << 2 & 12 * EACH_RANK | cards << 3 & 8 * EACH_RANK


def _leads(hand: i64, plan: Plan) -> list[int]:
    """Each single, each rank's whole set, the plan's other combinations, and the whole hand."""
    leads = distinct_cards(hand)
    left = hand & SUITED
    while left:
        alike = left & of_rank(lowest_rank(left))
        if without_lowest(alike):
            leads.append(alike)
        left -= alike
    while plan.rest is not None:
        part = plan.hand - plan.rest.hand
        if length_of(plan.combo) > 1 and (part & PHOENIX or length_of(plan.combo) > 3):
            _add(leads, _cards_for(part, hand))
        plan = plan.rest
    if identify(hand, False, NOTHING) != NOTHING:
        _add(leads, hand)
    return leads


def _add(leads: list[int], lead: int) -> None:
    if lead not in leads:
        leads.append(lead)


def _cards_for(part: i64, hand: i64) -> i64:
    """Cards of the hand that make up a tally."""
    cards = part & PHOENIX | (MAHJONG if part & 1 else 0)
    part &= SUITED
    while part:
        rank = lowest_rank(part)
        left = hand & ~cards & of_rank(rank)
        cards |= only_lowest(left)
        part -= 1 << first_bit_of(rank)
    return cards
