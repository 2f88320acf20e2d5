"""The plans that are worth the network's thought, each with the worth that the planner gives it."""

from typing import Final

from hoitoi.core.bits import has
from hoitoi.games.pandemic.bot import event_cards, heuristic
from hoitoi.games.pandemic.bot.beliefs import Threats
from hoitoi.games.pandemic.bot.chains import IDLE, Plan, best_first, chain_for, single_move
from hoitoi.games.pandemic.bot.jobs import WIN
from hoitoi.games.pandemic.bot.readings import outbreaks_if_turned
from hoitoi.games.pandemic.bot.weights import WEIGHTS
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import CITIES, COLOUR_OF
from hoitoi.games.pandemic.rules.cards import FORECAST, SILENT_NIGHT
from hoitoi.games.pandemic.rules.position import (
    ACTING,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    INFECTING,
    Position,
)

MOST_PLANS: Final = 8
MOST_FOR_A_PERSON: Final = 30
MARGIN: Final = 18.0  # a plan that is further behind the best is not tried
HABIT: Final = 4.0  # the worth of doing what the heuristic would, where no plan says
EVENT_MARGIN: Final = 6.0  # an event that falls further short of its price is not tried
WORRYING: Final = 0.2  # the outbreaks to be expected, at which an event against them is tried


class Shortlist:
    def __init__(self, position: Position, seat: int, coaching: bool) -> None:
        self.position = position
        self.seat = seat
        self.coaching = coaching

    def plans(self) -> list[Plan]:
        """The best first. One without moves is for waiting."""
        plans = best_first(self._find_plans())
        return plans[:1] if plans[0].worth >= WIN else plans

    def _find_plans(self) -> list[Plan]:
        position, seat = self.position, self.seat
        if seat == position.mover:
            if position.phase == ACTING and position.actions_left:
                return self._actions()
            if position.phase == DISCARDING:
                return self._discards()
            if position.phase == ARRANGING:
                return [single_move(event_cards.harmless_first(position), 0.0)]
            if position.phase == ANSWERING:
                return self._answers()
        idle = single_move(act.CONTINUE, 0.0) if seat == position.mover else Plan([], IDLE, 0.0)
        return [idle, *self._events()]

    def _chains(self) -> list[Plan]:
        chain = chain_for(self.position, self.seat, self.position.events_of(self.seat))
        if self.coaching:
            return chain.best_plans(MOST_FOR_A_PERSON, WIN)
        return chain.best_plans(MOST_PLANS, MARGIN)

    def _actions(self) -> list[Plan]:
        ask = heuristic.ask_on_the_off_chance(self.position, self.seat)
        plans = self._chains()
        return plans if ask == act.NO_ACTION else [single_move(ask, plans[0].worth + HABIT), *plans]

    def _discards(self) -> list[Plan]:
        plans: list[Plan] = []
        colours: list[int] = []
        for loss, move in heuristic.discards(self.position, self.seat):
            colour = COLOUR_OF[act.target_of(move)]
            if colours.count(colour) < (1 if self.position.is_cured(colour) else 2):
                plans.append(single_move(move, -loss))
                colours.append(colour)
        event = event_cards.any_event(self.position, self.seat)
        return (
            plans if event == act.NO_ACTION else [*plans, single_move(event, -WEIGHTS.event_kept)]
        )

    def _answers(self) -> list[Plan]:
        """Whoever asks has a plan, and may be a person: only an open question is weighed."""
        plans = [single_move(heuristic.answer(self.position, self.seat, True), 0.0)]
        if self.coaching or self.position.request & act.KIND == act.ASK:
            plans.append(single_move(heuristic.answer(self.position, self.seat, False), -1.0))
        if self.coaching:
            plans.append(single_move(act.DECLINE, -MARGIN))
        return plans

    def _events(self) -> list[Plan]:
        """Each with its worth over doing nothing. None comes in the middle of another's plan."""
        position, seat = self.position, self.seat
        events = position.events_of(seat) & position.playable_events()
        if not events:
            return []
        if position.phase == ACTING:
            if not events & event_cards.OPENING_EVENTS or not position.is_start_of_turn():
                return []
            plans = self._chains()
            without = max([0.0] + [plan.worth for plan in plans if not _is_event(plan)])
            return [
                Plan(plan.moves[:1], plan.job, plan.worth - without)
                for plan in plans
                if _is_event(plan) and (self.coaching or plan.worth > without - EVENT_MARGIN)
            ]
        usual = event_cards.due_event(position, seat)
        plans = [] if usual == act.NO_ACTION else [single_move(usual, HABIT)]
        if position.phase == INFECTING and not position.turned and not position.silent_night:
            threats, risk = Threats(position, seat), 0.0
            for city in range(CITIES):
                risk += threats.batch_of(city).at_once * outbreaks_if_turned(position, city)
            for card, move in (FORECAST, act.PLAY_FORECAST), (SILENT_NIGHT, act.PLAY_SILENT_NIGHT):
                if has(events, card) and move != usual and (self.coaching or risk > WORRYING):
                    plans.append(single_move(move, -HABIT))
        return plans


def _is_event(plan: Plan) -> bool:
    return act.is_event(plan.moves[0] & act.KIND)
