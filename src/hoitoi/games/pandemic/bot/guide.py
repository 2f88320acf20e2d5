"""The search tries the best ways to begin, lets the policy play a round, and rates what is left."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.guide import WAIT, Guide
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.pandemic.bot import reasons
from hoitoi.games.pandemic.bot.policy.chains import Plan
from hoitoi.games.pandemic.bot.policy.jobs import WIN
from hoitoi.games.pandemic.bot.policy.player import OPENING_EVENTS, Policy
from hoitoi.games.pandemic.bot.shortlist import MARGIN, Shortlist, single_move
from hoitoi.games.pandemic.bot.value import chance_of_winning
from hoitoi.games.pandemic.bot.weights import POLICY_WEIGHTS
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.position import ACTING, Position

MOST_CHOICES: Final = 10
TRUST: Final = 0.15  # the head start for each unit of worth: playouts judge plans far better
TURNS_AHEAD: Final = 4
LAST_TURNS: Final = 8  # with no more than these to go, a playout goes to the end
GLANCES: Final = 16  # the worlds in which to find the best sequel to a person's move


@mypyc_attr(serializable=True)
class PandemicGuide(Guide):
    """A choice is `WAIT`, or a place in `plans`."""

    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.plans: list[Plan] = []  # the best first; one without moves is for waiting

    def choices(self) -> list[int]:
        plans = self.plans = Shortlist(self.position, self.seat, self.coaching).plans()
        best = plans[0].worth
        count = len([plan for plan in plans[:MOST_CHOICES] if plan.worth >= best - MARGIN])
        if best >= WIN:
            count = 1
        places = list(range(count))
        if self.coaching:
            places = self._varied(count)
        elif all(plan.moves[:1] == plans[0].moves[:1] for plan in plans[:count]):
            places = [0]
        return [place if plans[place].moves else WAIT for place in places]

    def _varied(self, count: int) -> list[int]:
        """Three first moves or more, if there are as many, and at most two plans for each."""
        places: list[int] = []
        starts: list[int] = []
        for place, plan in enumerate(self.plans):
            start = plan.moves[0] if plan.moves else WAIT
            if (place < count or len(set(starts)) < 3) and starts.count(start) < 2:
                places.append(place)
                starts.append(start)
        return places

    def move_of(self, choice: int) -> int:
        return WAIT if choice == WAIT else self.plans[choice].moves[0]

    def choice_for(self, move: int) -> int:
        if move == WAIT:
            return WAIT
        plans, plain = self.plans, move & ~act.PROPOSE
        for plan in [
            *[plan for plan in plans if plan.moves[:1] == [plain]][:3],
            single_move(move, 0.0),
        ]:
            self.plans = [*self.plans, Plan([move, *plan.moves[1:]], plan.job, plans[0].worth)]
        choices = list(range(len(plans), len(self.plans)))
        totals = [0.0] * len(choices)
        for seed in range(GLANCES if len(choices) > 1 else 0):
            world = self.world(seed)
            for place, choice in enumerate(choices):
                totals[place] += self.trial(world.clone(), choice, seed)
        return choices[totals.index(max(totals))]

    def head_start(self, choice: int) -> float:
        worth = 0.0 if choice == WAIT else self.plans[choice].worth
        return TRUST * max(-2 * MARGIN, worth - self.plans[0].worth)

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        policy = Policy(world, POLICY_WEIGHTS)
        if choice == WAIT:
            policy.withheld = world.events_of(self.seat)
        elif world.phase == ACTING:
            policy.withheld = OPENING_EVENTS & ~world.events_of(self.seat)
            policy.carry_out(self.seat, self.plans[choice].moves)
        else:
            world.perform(self.seat, self.move_of(choice))
        return self._play_on(policy)

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        return self._play_on(Policy(world, POLICY_WEIGHTS))

    def _play_on(self, policy: Policy) -> float:
        turns = self.position.turns_left()
        policy.play(self.position.turn + (turns if turns <= LAST_TURNS else TURNS_AHEAD))
        return chance_of_winning(policy.position)

    def reason(self, choice: int) -> Message:
        if choice == WAIT:
            return Message("why.keep", {})
        return reasons.for_plan(self.position, self.seat, self.plans[choice])
