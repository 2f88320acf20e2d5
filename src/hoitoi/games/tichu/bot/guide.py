"""The search plays out the round by the policy, and rates the totals that it leaves."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import size_of
from hoitoi.core.chance import Chance, seeded
from hoitoi.core.guide import WAIT, Guide
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.tichu.bot.beliefs import Worlds, odds_of_early_calls, take_back_others_gifts
from hoitoi.games.tichu.bot.endgame import Ending, solve
from hoitoi.games.tichu.bot.policy.player import FINE, Policy
from hoitoi.games.tichu.bot.reasons import Explainer
from hoitoi.games.tichu.bot.shortlist import rated_moves
from hoitoi.games.tichu.bot.value import value_of_totals
from hoitoi.games.tichu.bot.weights import POLICY_WEIGHTS
from hoitoi.games.tichu.rules.cards import CARDS
from hoitoi.games.tichu.rules.position import EXCHANGE, NOBODY, Position, others_of

MOST_CHOICES: Final = 5
FEWEST_TO_SHOW: Final = 4
PLAUSIBLE: Final = 4.0  # log-odds behind the policy's favourite
HEAD_START: Final = 1.5  # for each unit of log-odds
LATE: Final = 26  # cards in all hands; from here playouts are short, and see more than the policy
LARGE_BUDGET: Final = 2000  # playouts; fewer cannot tell gifts or long shots apart
FIRST_STEPS: Final = 40  # of the walk among worlds, before it is believed
STEPS: Final = 3  # between two worlds
COACH_STEPS: Final = 12  # the coach's standard errors need worlds that are less alike
MOST_DEALS: Final = 25  # in search of a hand that would have called
MOST_PLANS: Final = 6000  # more would only outgrow the processor's cache


@mypyc_attr(serializable=True)
class TichuGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.position = state
        self.policy = Policy(POLICY_WEIGHTS)
        self.is_late = state.play_has_begun() and CARDS - size_of(state.played()) <= LATE
        self.rated: dict[int, float] = {}
        self.endings: dict[int, Ending] = {}
        self.worlds: Worlds | None = None

    def choices(self) -> list[int]:
        self.rated = rated = rated_moves(self.position, self.seat, self.policy)
        ranked = sorted(rated, key=lambda move: -rated[move])
        if len(ranked) > 1 or self.coaching:
            self.endings = endings = solve(self.position, self.seat, ranked)
            if endings:
                ranked.sort(key=lambda move: -endings[move].value)
                return ranked[: FEWEST_TO_SHOW if self.coaching else 1]
        breadth = 2 if self.playouts >= LARGE_BUDGET else 1
        least = -PLAUSIBLE * (breadth + int(self.is_late))
        many = len([move for move in ranked if rated[move] >= least])
        if self.coaching:
            many = max(many, FEWEST_TO_SHOW)
        elif self.position.phase == EXCHANGE and breadth == 1:
            many = 1
        return ranked[: min(many, MOST_CHOICES * breadth)]

    def choice_for(self, move: int) -> int:
        if self.endings and move not in self.endings:
            self.endings.update(solve(self.position, self.seat, [move]))
        return move

    def head_start(self, choice: int) -> float:
        trust = HEAD_START / 2 if self.is_late else HEAD_START
        return trust * max(self.rated.get(choice, 0.0), -3 * PLAUSIBLE)

    def world(self, seed: int) -> State:
        if self.policy.planner.remembered() > MOST_PLANS:
            self.policy.planner.forget()
        if not self.position.play_has_begun():
            return self._world_before_play(seeded(seed))
        steps = COACH_STEPS if self.coaching else STEPS
        if self.worlds is None:
            self.worlds, steps = Worlds(self.position, self.seat, self.policy), FIRST_STEPS
        return self.worlds.walk(steps, seeded(seed))

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        ending = self.endings.get(choice)
        if ending is not None:
            return value_of_totals(ending.ours, ending.theirs, self.position.target)
        if choice == WAIT:
            return self._outcome(world, self.seat)
        world.perform(self.seat, choice)
        return self._outcome(world, NOBODY)

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        return self._outcome(world, NOBODY)

    def reason(self, choice: int) -> Message:
        ending = self.endings.get(choice)
        if ending is not None and ending.goes_out and self._could_be_last():
            return Message("why.solved", {})
        return Explainer(self.position, self.seat, self.policy).explain(choice)

    def _world_before_play(self, chance: Chance) -> Position:
        """The first deal on which the callers would have called, or else the likeliest."""
        likeliest, most = self.position, -1.0
        for _ in range(MOST_DEALS):
            world = super().world(chance.pick(FINE))
            assert isinstance(world, Position)
            if world.phase == EXCHANGE:
                take_back_others_gifts(world, self.seat)
            odds = odds_of_early_calls(world, self.seat)
            if chance.pick(FINE) < odds * FINE:
                likeliest = world
                break
            if odds > most:
                likeliest, most = world, odds
        if likeliest.is_to_give(self.seat):  # the others' gifts are sensible ones
            for other in others_of(self.seat):
                likeliest.perform(other, self.policy.gift(likeliest, other))
        return likeliest

    def _could_be_last(self) -> bool:
        return not all(ending.goes_out for ending in self.endings.values())

    def _outcome(self, world: Position, waiting: int) -> float:
        position, team = self.position, self.position.team(self.seat)
        if len(world.sheet) == len(position.sheet):
            self.policy.finish_round(world, waiting)
        return value_of_totals(world.totals[team], world.totals[1 - team], position.target)
