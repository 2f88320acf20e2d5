"""When to call."""

from typing import Final

from hoitoi.games.tichu.bot.plan import Planner
from hoitoi.games.tichu.rules.cards import (
    ACE,
    DOG,
    DRAGON,
    PHOENIX,
    at_least,
    count,
    of_rank,
    tally,
)
from hoitoi.games.tichu.rules.combinations import BOMB, kind_of
from hoitoi.games.tichu.rules.moves import HAND
from hoitoi.games.tichu.rules.plays import flush_starts
from hoitoi.games.tichu.rules.position import LEAD, TICHU_STAKE, Position, after, partner_of

GRAND_NEEDS: Final = 8  # in half aces
LONG_WAY_BEHIND: Final = 300


def wants_grand(table: Position, seat: int) -> bool:
    if table.stakes[partner_of(seat)]:
        return False
    hand = table.hands[seat]
    strength = 2 * count(hand & of_rank(ACE)) + 3 * count(hand & (PHOENIX | DRAGON))
    if at_least(tally(hand), 4) or flush_starts(hand):
        strength += 3
    if table.stakes[after(seat)] or table.stakes[after(seat, 3)]:
        strength -= 1
    return strength >= GRAND_NEEDS - (2 if _is_about_to_lose(table, seat) else 0)


def wants_tichu(table: Position, seat: int, planner: Planner) -> bool:
    """Asked just before the seat's first play, when it knows the most."""
    if not table.may_call(seat) or table.out or table.stakes[partner_of(seat)]:
        return False
    weights = planner.weights.call
    log_odds = 0.0
    for name, amount in call_features(table, seat, planner).items():
        log_odds += weights[name] * amount
    return log_odds >= (0.0 if _is_about_to_lose(table, seat) else weights["needed"])


def call_features(table: Position, seat: int, planner: Planner) -> dict[str, float]:
    hand = table.hands[seat]
    plan = planner.plan(hand)
    combos = plan.combos()
    return {
        "base": 1.0,
        "worth": plan.worth,
        "plays": float(len(combos)),
        "aces": float(count(hand & of_rank(ACE))),
        "dragon": float(count(hand & DRAGON)),
        "phoenix": float(count(hand & PHOENIX)),
        "bombs": float(len([combo for combo in combos if kind_of(combo) == BOMB])),
        "dog": float(count(hand & DOG)),
        "leads": 1.0 if table.phase == LEAD else 0.0,
        "opponent_ahead": float(HAND - min(planner.odds.sizes)),
        "partner_ahead": float(HAND - table.size(partner_of(seat))),
        "opponent_called": (table.stakes[after(seat)] + table.stakes[after(seat, 3)]) / TICHU_STAKE,
    }


def _is_about_to_lose(table: Position, seat: int) -> bool:
    ours, theirs = table.totals[table.team(seat)], table.totals[1 - table.team(seat)]
    return theirs >= table.target - TICHU_STAKE and theirs - ours >= LONG_WAY_BEHIND
