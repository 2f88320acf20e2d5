"""When to call."""

from typing import Final

from hoitoi.core.bits import size_of
from hoitoi.games.tichu.bot.heuristic.planner import Planner
from hoitoi.games.tichu.rules.cards import ACE, DOG, DRAGON, PHOENIX, at_least, of_rank, tally
from hoitoi.games.tichu.rules.combinations import BOMB, kind_of
from hoitoi.games.tichu.rules.plays import flush_starts
from hoitoi.games.tichu.rules.position import (
    HAND,
    LEAD,
    TICHU_STAKE,
    Position,
    after,
    before,
    partner_of,
)

GRAND_NEEDS: Final = 8  # in half aces
LONG_WAY_BEHIND: Final = 300


def wants_grand(position: Position, seat: int) -> bool:
    if position.stakes[partner_of(seat)]:
        return False
    hand = position.hands[seat]
    strength = 2 * size_of(hand & of_rank(ACE)) + 3 * size_of(hand & (PHOENIX | DRAGON))
    if at_least(tally(hand), 4) or flush_starts(hand):
        strength += 3
    if position.stakes[after(seat)] or position.stakes[before(seat)]:
        strength -= 1
    return strength >= GRAND_NEEDS - (2 if _is_about_to_lose(position, seat) else 0)


def wants_tichu(position: Position, seat: int, planner: Planner) -> bool:
    """Asked just before the seat's first play, when it knows the most."""
    if not position.may_call(seat) or position.out or position.stakes[partner_of(seat)]:
        return False
    weights = planner.weights.call
    log_odds = 0.0
    for name, amount in call_features(position, seat, planner).items():
        log_odds += weights[name] * amount
    return log_odds >= (0.0 if _is_about_to_lose(position, seat) else weights["needed"])


def call_features(position: Position, seat: int, planner: Planner) -> dict[str, float]:
    hand = position.hands[seat]
    plan = planner.plan(hand)
    combos = plan.combos()
    return {
        "base": 1.0,
        "worth": plan.worth,
        "plays": float(len(combos)),
        "aces": float(size_of(hand & of_rank(ACE))),
        "dragon": float(size_of(hand & DRAGON)),
        "phoenix": float(size_of(hand & PHOENIX)),
        "bombs": float(len([combo for combo in combos if kind_of(combo) == BOMB])),
        "dog": float(size_of(hand & DOG)),
        "leads": 1.0 if position.phase == LEAD else 0.0,
        "opponent_ahead": float(HAND - min(planner.odds.sizes)),
        "partner_ahead": float(HAND - position.size(partner_of(seat))),
        "opponent_called": (position.stakes[after(seat)] + position.stakes[before(seat)])
        / TICHU_STAKE,
    }


def _is_about_to_lose(position: Position, seat: int) -> bool:
    ours, theirs = position.totals[position.team(seat)], position.totals[1 - position.team(seat)]
    return theirs >= position.target - TICHU_STAKE and theirs - ours >= LONG_WAY_BEHIND
