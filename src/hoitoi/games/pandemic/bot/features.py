"""The network chooses among the planner's best few plans. Seats count from whose turn it is."""

from typing import Any, ClassVar, Final, cast

from hoitoi.core.features import Features
from hoitoi.core.inputs import Inputs
from hoitoi.core.settings import Settings
from hoitoi.core.state import State
from hoitoi.games.pandemic.bot.chains import Plan, single_move
from hoitoi.games.pandemic.bot.event_cards import due_event
from hoitoi.games.pandemic.bot.heuristic import usual_plan
from hoitoi.games.pandemic.bot.outlook import Outlook
from hoitoi.games.pandemic.bot.shortlist import Shortlist
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.position import ACTING, ANSWERING, Position

LESSONS: Final[list[dict[str, Any]]] = [
    {"players": players, "preset": preset, "epidemics": epidemics, "hands": "open"}
    for players in [2, 3, 4, 4, 4, 4]
    for preset in ["house", "published", "published"]
    for epidemics in [4, 4, 5, 5, 6]
] + [{"players": players, "epidemics": 5, "hands": "closed"} for players in [2, 2, 3, 4]]

FIRST_PLAN: Final = 1 << 40  # any lower choice is a move


class PandemicFeatures(Features):
    version: ClassVar[int] = 1

    def __init__(self, setup: Settings) -> None:
        super().__init__(setup)
        self.plans: list[Plan] = []
        self.heuristic_until = 0  # before this turn the only choice is the heuristic's

    def number(self, plan: Plan) -> int:
        self.plans.append(plan)
        return FIRST_PLAN + len(self.plans) - 1

    def plan_of(self, choice: int) -> Plan:
        return self.plans[choice - FIRST_PLAN] if choice >= FIRST_PLAN else single_move(choice, 0.0)

    def choices(self, state: State, seat: int) -> list[int]:
        position = cast(Position, state)
        if position.turn < self.heuristic_until:
            plans = [usual_plan(position, seat, False)]
        else:
            plans = Shortlist(position, seat, False).plans()
        if len(plans) == 1 and len(plans[0].moves) == 1:
            return plans[0].moves
        return [self.number(plan) for plan in plans]

    def move_of(self, choice: int) -> int:
        return self.plan_of(choice).moves[0] if choice >= FIRST_PLAN else choice

    def make(self, state: State, seat: int, choice: int) -> None:
        """Then the others play any event that is due, as they would out of turn."""
        position = cast(Position, state)
        for move in self.plan_of(choice).moves:
            position.perform(seat, move)
            if position.phase == ANSWERING and move & act.KIND != act.ASK:
                position.perform(position.mover, act.ACCEPT)
            if position.phase != ACTING or position.is_over or seat != position.current:
                break
        for other in range(position.players):
            if other != position.mover and position.events_of(other) and not position.is_over:
                event = due_event(position, other)
                if event != act.NO_ACTION:
                    position.perform(other, event)

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        outlook, plans = Outlook(cast(Position, state), seat), [self.plan_of(c) for c in choices]
        best = max([plan.worth for plan in plans])
        outlook.write_position(position, best)
        for plan in plans:
            outlook.write_plan(moves, plan, best)
