"""The search plays out the round by the policy, and rates the totals that it leaves."""

import math
from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance, seeded
from hoitoi.core.guide import WAIT, Guide, logistic
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.tichu.bot.beliefs import Worlds, boldness
from hoitoi.games.tichu.bot.endgame import Ending, solve
from hoitoi.games.tichu.bot.policy.player import FINE, Policy
from hoitoi.games.tichu.bot.reasons import reason_for
from hoitoi.games.tichu.bot.shortlist import rated_moves
from hoitoi.games.tichu.bot.weights import LEARNED
from hoitoi.games.tichu.rules.cards import CARDS, count
from hoitoi.games.tichu.rules.moves import SEATS
from hoitoi.games.tichu.rules.position import EXCHANGE, LEAD, NOBODY, Position, after, gift_slot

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

# Fitted by tools/train/tichu.py.
SPREAD: Final = 240.0  # the lead that makes a team e times as likely to win, near the end
POINTS_A_ROUND: Final = 320.0  # so much further from the target, the luck to come is a round's more


@mypyc_attr(serializable=True)
class TichuGuide(Guide):
    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.table = state
        self.policy = Policy(LEARNED)
        self.is_late = state.phase >= LEAD and CARDS - count(state.played()) <= LATE
        self.rated: dict[int, float] = {}
        self.endings: dict[int, Ending] = {}
        self.worlds: Worlds | None = None

    def choices(self) -> list[int]:
        self.rated = rated = rated_moves(self.table, self.seat, self.policy)
        ranked = sorted(rated, key=lambda move: -rated[move])
        if len(ranked) > 1 or self.coaching:
            self.endings = endings = solve(self.table, self.seat, ranked)
            if endings:
                ranked.sort(key=lambda move: -endings[move].value)
                return ranked[: FEWEST_TO_SHOW if self.coaching else 1]
        breadth = 2 if self.playouts >= LARGE_BUDGET else 1
        least = -PLAUSIBLE * (breadth + int(self.is_late))
        many = len([move for move in ranked if rated[move] >= least])
        if self.coaching:
            many = max(many, FEWEST_TO_SHOW)
        elif self.table.phase == EXCHANGE and breadth == 1:
            many = 1
        return ranked[: min(many, MOST_CHOICES * breadth)]

    def choice_for(self, move: int) -> int:
        if self.endings and move not in self.endings:
            self.endings.update(solve(self.table, self.seat, [move]))
        return move

    def head_start(self, choice: int) -> float:
        trust = HEAD_START / 2 if self.is_late else HEAD_START
        return trust * max(self.rated.get(choice, 0.0), -3 * PLAUSIBLE)

    def world(self, seed: int) -> State:
        if self.policy.hands.remembered() > MOST_PLANS:
            self.policy.hands.forget()
        if self.table.phase < LEAD:
            return self._world_before_play(seed)
        steps = COACH_STEPS if self.coaching else STEPS
        if self.worlds is None:
            self.worlds, steps = Worlds(self.table, self.seat, self.policy), FIRST_STEPS
        return self.worlds.walk(steps, seeded(seed))

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        ending = self.endings.get(choice)
        if ending is not None:
            return prospects(ending.ours, ending.theirs, self.table.target)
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
        return reason_for(self.table, self.seat, choice, self.policy)

    def _could_be_last(self) -> bool:
        return not all(ending.goes_out for ending in self.endings.values())

    def _outcome(self, world: Position, waiting: int) -> float:
        table, team = self.table, self.table.team(self.seat)
        if len(world.sheet) == len(table.sheet):
            self.policy.finish_round(world, waiting)
        return prospects(world.totals[team], world.totals[1 - team], table.target)

    def _world_before_play(self, seed: int) -> Position:
        """The others' gifts are sensible ones."""
        world = self._deal_to_suit_calls(seeded(seed))
        if world.phase == EXCHANGE and world.is_undecided(self.seat):
            for step in range(1, SEATS):
                other = after(self.seat, step)
                world.perform(other, self.policy.gift(world, other))
        return world

    def _deal_to_suit_calls(self, chance: Chance) -> Position:
        """The first deal on which the callers would have called, or else the likeliest."""
        likeliest, most = self.table, -1.0
        for _ in range(MOST_DEALS):
            world, odds = super().world(chance.pick(FINE)), 1.0
            assert isinstance(world, Position)
            for step in range(1, SEATS):
                other = after(self.seat, step)
                if world.phase == EXCHANGE:
                    _take_back_gifts(world, other)
                if world.stakes[other]:
                    odds *= boldness(world.hands[other] | world.undealt[other])
            if chance.pick(FINE) < odds * FINE:
                return world
            if odds > most:
                likeliest, most = world, odds
        return likeliest


def prospects(ours: int, theirs: int, target: int) -> float:
    """The chance of winning from the totals between rounds: a lead counts more near the end."""
    to_go = target - max(ours, theirs)
    if to_go <= 0:
        return 1.0 if ours > theirs else 0.0 if ours < theirs else 0.5
    return logistic((ours - theirs) / (SPREAD * math.sqrt(0.5 + to_go / POINTS_A_ROUND)))


def _take_back_gifts(world: Position, seat: int) -> None:
    for step in range(1, SEATS):
        slot = gift_slot(seat, after(seat, step))
        world.hands[seat] |= world.gifts[slot]
        world.gifts[slot] = 0
    world.undecided |= 1 << seat
    world.mover = min(world.mover, seat)
