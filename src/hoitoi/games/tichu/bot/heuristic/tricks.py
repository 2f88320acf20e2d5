"""Rates each play by the hand that it leaves, and by what it does to the trick."""

from typing import Final

from hoitoi.core.bits import size_of
from hoitoi.games.tichu.bot.heuristic.planner import Planner
from hoitoi.games.tichu.bot.plan import WORST, Plan
from hoitoi.games.tichu.rules.cards import DRAGON, points
from hoitoi.games.tichu.rules.combinations import (
    BOMB,
    LONE_DOG,
    SINGLE,
    is_lone_phoenix,
    kind_of,
    length_of,
    rank_of,
    same_shape,
)
from hoitoi.games.tichu.rules.moves import PASS, cards_in, combination_in
from hoitoi.games.tichu.rules.position import (
    COLLECTING,
    HAND,
    LEAD,
    Position,
    after,
    before,
    partner_of,
)

DECISIVE: Final = 100.0
HIGHEST_TO_SHED: Final = 11  # a jack or less may be slipped onto a partner's low play
LIKELY: Final = 0.6


class PlayChooser:
    """Made for one decision of a seat."""

    def __init__(self, position: Position, seat: int, planner: Planner) -> None:
        self.position = position
        self.seat = seat
        self.partner = partner_of(seat)
        self.planner = planner
        self.odds = planner.odds
        self.weights = planner.weights
        self.hand = position.hands[seat]
        self.supporting = self._has_live_call(self.partner) and not self._has_live_call(seat)

    def best(self, moves: list[int]) -> int:
        """`PASS` among the moves stands for doing nothing, in turn or not."""
        best, most = moves[0], WORST
        for move in moves:
            value = self._value(move)
            if value > most:
                best, most = move, value
        return best

    def _value(self, move: int) -> float:
        if move == PASS:
            return self.planner.plan(self.hand).worth
        cards = cards_in(move)
        if cards == self.hand:
            return -DECISIVE if self._would_spoil_the_call() else DECISIVE
        combo: int = combination_in(move, self.position.top)
        rest = self.planner.plan(self.hand - cards)
        if self.position.phase == LEAD:
            return rest.worth + self._as_a_lead(combo, rest)
        return rest.worth + self._on_the_trick(cards, combo, rest)

    # Leading

    def _as_a_lead(self, combo: int, rest: Plan) -> float:
        weights = self.weights
        if kind_of(combo) == LONE_DOG:
            return self._dog(rest)
        holds = self.odds.holds(combo)
        value = weights.lead_holds * holds + weights.lead_length * float(length_of(combo))
        value += weights.lead_height * self.odds.height(combo)
        value += weights.lead_exit * self._exit_risk(combo)
        regain = 0.0
        for other in rest.combos():
            if other > combo and same_shape(other, combo):
                regain = max(regain, self.odds.holds(other))
        value += weights.lead_regain * regain
        if not self.supporting:
            value += weights.lead_finish * holds * self._finish(rest)
        if kind_of(combo) == SINGLE and (self.supporting or self.position.size(self.partner) == 1):
            value += weights.lead_feed * (1.0 - self.odds.height(combo))
        return value

    def _dog(self, rest: Plan) -> float:
        if self.supporting:
            return DECISIVE / 2
        heir = self.position.first_with_cards(self.partner)
        if heir == self.seat:
            return DECISIVE / 2  # it comes straight back
        if heir != self.partner:
            return self.weights.lead_dog - self._danger(heir) / self.position.size(heir)
        return self.weights.lead_dog

    # Following

    def _on_the_trick(self, cards: int, combo: int, rest: Plan) -> float:
        position, weights = self.position, self.weights
        holds = self.odds.holds(combo)
        finish = 0.0 if self.supporting else holds * self._finish(rest)
        blocked = self._exit_risk(combo) - self._exit_risk(position.top)
        value = weights.follow_base + weights.follow_finish * finish + weights.follow_exit * blocked
        if kind_of(combo) == BOMB:
            value += weights.follow_bomb
        if self._has_live_call(self.seat):
            value += weights.follow_own_call

        heir = position.first_with_cards(position.owner)  # who leads if the top play stands
        if position.team(position.owner) != position.team(self.seat):
            taken = points(position.trick | cards) if cards != DRAGON else 0
            value += weights.follow_points * holds * float(taken)
        elif position.team(heir) == position.team(self.seat):
            if not self._may_overtake(combo, finish, blocked):
                return -DECISIVE
            return value + weights.follow_overtake
        elif kind_of(combo) == BOMB and finish < LIKELY:
            return -DECISIVE
        if position.team(heir) != position.team(self.seat):
            value += self._taking_the_lead_from(heir, holds)
        return value

    def _taking_the_lead_from(self, opponent: int, holds: float) -> float:
        position, weights = self.position, self.weights
        value = weights.follow_holds + weights.follow_late * (1.0 - int(size_of(self.hand)) / HAND)
        urgency = weights.follow_pressure * self._danger(opponent) / position.size(opponent)
        if self._has_live_call(opponent):
            urgency += weights.follow_fight
        if position.has_passed(self.partner) or not position.hands[self.partner]:
            urgency += weights.follow_last_chance
        elif self.supporting:
            value += weights.follow_make_way
        return value * holds + urgency * (1.0 + holds) / 2.0

    def _may_overtake(self, combo: int, finish: float, blocked: float) -> bool:
        """Whether there is a reason to beat the partner."""
        if blocked < -LIKELY:
            return True
        if self.supporting:
            return False
        if kind_of(combo) == BOMB:
            return finish > LIKELY and self._has_live_call(self.seat)
        is_cheap = rank_of(combo) <= HIGHEST_TO_SHED and not is_lone_phoenix(combo)
        return is_cheap or finish > LIKELY or self._has_live_call(self.seat)

    # The race to go out

    def _has_live_call(self, seat: int) -> bool:
        return self.position.stakes[seat] > 0 and not self.position.out

    def _would_spoil_the_call(self) -> bool:
        """Going out loses the partner's call, which is only right when it is lost anyway."""
        if not self.supporting:
            return False
        closest = min(self.odds.sizes)
        return closest > 1 or self.position.size(self.partner) <= closest + 3

    def _finish(self, rest: Plan) -> float:
        """The chance of going out from the lead without losing it. The last play need not hold."""
        chance, weakest = 1.0, 1.0
        for combo in rest.combos():
            holds = self.odds.holds(combo)
            chance *= max(holds, weakest)
            weakest = min(holds, weakest)
        return chance

    def _danger(self, opponent: int) -> float:
        position, weights = self.position, self.weights
        if position.out:
            return 1.0 + (weights.danger_double if position.out == [partner_of(opponent)] else 0.0)
        calls = (
            position.stakes[opponent] + position.stakes[self.seat] + position.stakes[self.partner]
        )
        return 1.0 + weights.danger_first + (weights.danger_call if calls else 0.0)

    def _exit_risk(self, combo: int) -> float:
        """What it costs, on average, that an opponent who is still to move may go out on this."""
        position, risk = self.position, 0.0
        for opponent in (after(self.seat), before(self.seat)):
            chance = self.odds.goes_out_on(combo, position.size(opponent))
            if chance and not (combo == position.top and self._has_declined(opponent)):
                risk += chance * self._danger(opponent)
        return risk

    def _has_declined(self, opponent: int) -> bool:
        position = self.position
        return (
            position.phase == COLLECTING
            or opponent == position.owner
            or position.has_passed(opponent)
        )
