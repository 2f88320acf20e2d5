"""Rates a play against passing."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import size_of
from hoitoi.games.tichu.bot.features import (
    LEADING,
    SUPPORTER,
    WEAK,
    Risks,
    at_most,
    role_of,
    size_band,
    sort_of,
    stance_of,
)
from hoitoi.games.tichu.bot.plan import Plan
from hoitoi.games.tichu.bot.policy.rating import FixedPlanner, Rater
from hoitoi.games.tichu.bot.weights import PLAYS, RISKS, STANCES, PolicyWeights
from hoitoi.games.tichu.rules.cards import DRAGON, points
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    SINGLE,
    kind_of,
    length_of,
    rank_of,
    same_shape,
)
from hoitoi.games.tichu.rules.moves import PASS, cards_in, combination_in
from hoitoi.games.tichu.rules.position import Position, partner_of, steps_between

FEW_PLAYS: Final = 4  # with no more than these left, it counts how many of them are weak


class PlayRater(Rater):
    plan: Plan
    hand: i64
    top: i64
    trick: i64
    stance: i64
    role: i64
    partner_size: i64
    closest: i64  # the band of the shorter hand among the opponents that are still in
    owner_size: i64
    owner_place: i64  # 0 to 2, from the next seat on
    partner_turn: i64  # 0 if it is out, 1 if it has passed, 2 if not
    top_risk: i64

    def __init__(self, weights: PolicyWeights, planner: FixedPlanner) -> None:
        super().__init__(weights, planner)
        self.risks = Risks()

    def look(self, position: Position, seat: int) -> None:
        risks, partner = self.risks, partner_of(seat)
        risks.look(position, seat)
        self.hand, self.top, self.trick = position.hands[seat], position.top, position.trick
        self.plan = self.planner.plan(self.hand)
        self.stance, self.role = stance_of(position, seat), role_of(position, seat)
        self.partner_size = size_of(position.hands[partner])
        one, other = risks.following, risks.previous
        self.closest = size_band(at_most(one, other) if one and other else one + other)
        if self.top:
            self.owner_size = size_band(size_of(position.hands[position.owner]))
            self.owner_place = (steps_between(seat, position.owner) or 2) - 1
            self.partner_turn = 1 if position.has_passed(partner) else 2 if self.partner_size else 0
            self.top_risk = risks.band(self.top)

    def rate(self, option: i64) -> float:
        if option == PASS:
            return self.plan.worth
        cards, combo = cards_in(option), combination_in(option, self.top)
        rest, risk = self.planner.plan(self.hand - cards), self.risks.band(combo)
        rating = rest.worth + self._for_the_hand(combo, risk, rest)
        rating += self._for_the_others(combo, risk)
        return rating if self.stance == LEADING else rating + self._on_the_trick(cards, combo, risk)

    def _for_the_hand(self, combo: i64, risk: i64, rest: Plan) -> float:
        weights, stance, role, sort = self.weights, self.stance, self.role, sort_of(combo)
        plays, added = at_most(rest.plays, PLAYS - 1), rest.plays - self.plan.plays + 1
        rating = weights.played.at(stance, sort, rank_of(combo))
        rating += weights.role_kind.at(stance, role, sort)
        rating += weights.role_risk.at(stance, role, risk)
        rating += weights.role_plays.at(stance, role, plays)
        rating += weights.role_breaks.at(stance, role, at_most(added, 2) if added > 0 else 0)
        rating += weights.plays_risk.at(stance, plays, risk)

        weak: i64 = 0 if rest.plays <= FEW_PLAYS else FEW_PLAYS
        highest, counting = combo, weak == 0
        while rest.rest is not None:
            if counting and weak < FEW_PLAYS - 1 and self.risks.band(rest.combo) >= WEAK:
                weak += 1
            if rest.combo > highest and same_shape(rest.combo, combo):
                highest = rest.combo
            rest = rest.rest
        regain: i64 = RISKS if highest == combo else self.risks.band(highest)
        rating += weights.weak_risk.at(_layer(stance, role == SUPPORTER), weak, risk)
        single = kind_of(combo) == SINGLE
        return rating + weights.regain.at(_layer(stance, single), regain, risk)

    def _for_the_others(self, combo: i64, risk: i64) -> float:
        weights, stance, risks = self.weights, self.stance, self.risks
        sort, length = sort_of(combo), length_of(combo)
        rating = weights.exits.at(stance, _fit(risks.following, length), risk)
        rating += weights.exits.at(STANCES + stance, _fit(risks.previous, length), risk)
        rating += weights.closest.at(stance, self.closest, sort)
        rating += weights.partner.at(stance, size_band(self.partner_size), sort)
        if self.partner_size == length:
            rating += weights.feeds.at(stance, at_most(length, 3), risk)
        elif self.role == SUPPORTER and length == 1:
            rating += weights.feeds.at(stance, 0, risk)
        return rating

    def _on_the_trick(self, cards: i64, combo: i64, risk: i64) -> float:
        weights, stance, is_bomb = self.weights, self.stance, kind_of(combo) == BOMB
        rating = weights.owner.at(_layer(stance, is_bomb), self.role, self.owner_size)
        rating += weights.order.at(self.owner_place, self.partner_turn, risk)
        rating += weights.top.at(stance, self.top_risk, risk)
        worth = points(self.trick | cards)
        band: i64 = 0 if worth < 0 else at_most((worth + 15) // 10, 5)
        winner: i64 = 3 if cards == DRAGON else 2 if is_bomb else 1 if risk < WEAK else 0
        return rating + weights.points.at(stance, band, winner)


def _layer(stance: i64, second: bool) -> i64:
    return stance + STANCES if second else stance


def _fit(size: i64, length: i64) -> i64:
    """How near an opponent's hand is to going out on a single, a pair or a longer play."""
    near: i64 = 0 if size < length else at_most(size - length + 1, 3)
    return 4 * (at_most(length, 3) - 1) + near
