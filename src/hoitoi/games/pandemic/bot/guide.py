"""The network proposes plans, the team plays a round on, and the network rates what is left."""

from typing import Final, cast

from hoitoi.bots.network_guide import LARGE_BUDGET, MOST_DOUBT, NetworkGuide
from hoitoi.core.guide import WAIT
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.pandemic.bot import reasons
from hoitoi.games.pandemic.bot.chains import Plan
from hoitoi.games.pandemic.bot.features import PandemicFeatures
from hoitoi.games.pandemic.bot.shortlist import Shortlist
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.position import Position

MOST_CHOICES: Final = 6
TURNS_AHEAD: Final = 5
LAST_TURNS: Final = 7  # with no more than these to go, a playout goes to the end
DOUBT_A_WORTH: Final = 0.1  # about an event out of turn, on which the network is not asked
FEWEST_STARTS: Final = 3  # in a hint
MOST_SEQUELS: Final = 3  # to a person's move
GLANCES: Final = 16  # the worlds in which to find the best of them


class PandemicGuide(NetworkGuide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.most_choices = MOST_CHOICES
        self.planner = cast(PandemicFeatures, self.features)
        self.listed: list[int] = []  # the favourite first

    def turn_of(self, world: State) -> int:
        return cast(Position, world).turn

    def turns_ahead(self) -> int:
        if self.position.turns_left() <= LAST_TURNS:
            return LAST_TURNS + 1
        return TURNS_AHEAD

    def can_rate(self, seat: int) -> bool:
        return True

    def choices(self) -> list[int]:
        plans = Shortlist(self.position, self.seat, self.coaching).plans()
        listed = self.listed = [self.planner.number(plan) if plan.moves else WAIT for plan in plans]
        if self.seat == self.position.mover:
            listed = self.listed = self.ranked(listed)
        for choice, plan in zip(listed, plans, strict=True):
            self.doubts.setdefault(choice, DOUBT_A_WORTH * (plans[0].worth - plan.worth))
        if self.coaching:
            return self._varied()
        likely = [each for each in listed[: self.most_choices] if self.doubts[each] <= MOST_DOUBT]
        return likely if len({self.move_of(each) for each in likely}) > 1 else likely[:1]

    def _varied(self) -> list[int]:
        """A few first moves, if there are as many, and at most two plans for each."""
        choices: list[int] = []
        starts: list[int] = []
        for choice in self.listed:
            is_wanted = len(choices) < self.most_choices or len(set(starts)) < FEWEST_STARTS
            if is_wanted and starts.count(self.move_of(choice)) < 2:
                choices.append(choice)
                starts.append(self.move_of(choice))
        return choices

    def choice_for(self, move: int) -> int:
        if move == WAIT:
            return WAIT
        choices = [move]
        alike = [each for each in self.listed if self.move_of(each) == move & ~act.PROPOSE]
        for choice in alike[:MOST_SEQUELS]:
            plan = self.planner.plan_of(choice)
            choices.append(self.planner.number(Plan([move, *plan.moves[1:]], plan.job, plan.worth)))
        return self.best_of(choices, GLANCES)

    def trial_batch(self, worlds: list[State], choices: list[int], seeds: list[int]) -> list[float]:
        """On a small budget, more playouts by the heuristic tell more than fewer by the network."""
        if self.playouts < LARGE_BUDGET:
            self.planner.heuristic_until = self.position.turn + self.turns_ahead()
        return super().trial_batch(worlds, choices, seeds)

    def reason(self, choice: int) -> Message:
        if choice == WAIT:
            return Message("why.keep", {})
        return reasons.for_plan(self.position, self.seat, self.planner.plan_of(choice))
