"""The search tries the best ways to begin, lets the crew play a round, and rates what is left."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.guide import WAIT, Guide
from hoitoi.core.state import State
from hoitoi.core.texts import Message
from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic import event_play, heuristic
from hoitoi.games.pandemic.board import COLOUR_OF
from hoitoi.games.pandemic.cards import FORECAST, SILENT_NIGHT
from hoitoi.games.pandemic.outlook import outbreaks_if_turned
from hoitoi.games.pandemic.position import (
    ACTING,
    ACTIONS_A_TURN,
    ANSWERING,
    ARRANGING,
    DISCARDING,
    INFECTING,
    Position,
)
from hoitoi.games.pandemic.search import reasons
from hoitoi.games.pandemic.search.chains import IDLE, Chain, Leg
from hoitoi.games.pandemic.search.crew import OPENING_EVENTS, Crew, discards
from hoitoi.games.pandemic.search.jobs import WIN, Agenda
from hoitoi.games.pandemic.search.prognosis import chance_of_winning
from hoitoi.games.pandemic.search.survey import Threats
from hoitoi.games.pandemic.search.tastes import TASTES

MOST_CHOICES: Final = 10
MARGIN: Final = 30.0  # a plan that the crew puts further behind its best is not tried
TRUST: Final = 0.15  # the head start for each unit of worth: playouts judge plans far better
TURNS_AHEAD: Final = 4
LAST_TURNS: Final = 8  # with no more than these to go, a playout goes to the end
HABIT: Final = 4.0  # the worth of doing what the crew would, where no plan says
EVENT_MARGIN: Final = 6.0  # an event that falls further short of its price is not tried
WORRYING: Final = 0.2  # the outbreaks to be expected, at which an event against them is tried
GLANCES: Final = 16  # the worlds in which to find the best sequel to a person's move


@mypyc_attr(serializable=True)
class PandemicGuide(Guide):
    """A choice is `WAIT`, or a place in `legs`."""

    def __init__(self, state: State, seat: int, playouts: int, coaching: bool) -> None:
        super().__init__(state, seat, playouts, coaching)
        assert isinstance(state, Position)
        self.table = state
        self.legs: list[Leg] = []  # the best first; one without moves is for waiting

    def choices(self) -> list[int]:
        distinct: dict[str, Leg] = {}
        for leg in sorted(self._find_legs(), key=lambda leg: -leg.worth):
            distinct.setdefault(str(leg.moves), leg)
        legs = self.legs = list(distinct.values())
        best = legs[0].worth
        count = len([leg for leg in legs[:MOST_CHOICES] if leg.worth >= best - MARGIN])
        if best >= WIN:
            count = 1
        places = list(range(count))
        if self.coaching:
            places = self._varied(count)
        elif all(leg.moves[:1] == legs[0].moves[:1] for leg in legs[:count]):
            places = [0]
        return [place if legs[place].moves else WAIT for place in places]

    def _varied(self, count: int) -> list[int]:
        """Three first moves or more, if there are as many, and at most two plans for each."""
        places: list[int] = []
        starts: list[int] = []
        for place, leg in enumerate(self.legs):
            start = leg.moves[0] if leg.moves else WAIT
            if (place < count or len(set(starts)) < 3) and starts.count(start) < 2:
                places.append(place)
                starts.append(start)
        return places

    def _find_legs(self) -> list[Leg]:
        table, seat = self.table, self.seat
        if seat == table.mover:
            if table.phase == ACTING and table.actions_left:
                return self._actions()
            if table.phase == DISCARDING:
                return self._discards()
            if table.phase == ARRANGING:
                return [_plain(event_play.harmless_first(table), 0.0)]
            if table.phase == ANSWERING:
                return self._answers()
        idle = _plain(act.CONTINUE, 0.0) if seat == table.mover else Leg([], IDLE, 0.0)
        return [idle, *self._events()]

    def _plans(self) -> list[Leg]:
        table, events = self.table, self.table.events_of(self.seat)
        if table.decliners >> table.current & 1 and self.seat != table.current:
            events = 0
        agenda = Agenda(table, self.seat, table.current, table.actions_left, events, TASTES)
        return Chain(agenda).first_legs()

    def _actions(self) -> list[Leg]:
        ask = heuristic.ask_on_the_off_chance(self.table, self.seat)
        legs = self._plans()
        return legs if ask == act.NO_ACTION else [_plain(ask, legs[0].worth + HABIT), *legs]

    def _discards(self) -> list[Leg]:
        legs: list[Leg] = []
        colours: list[int] = []
        for loss, move in discards(self.table, self.seat, TASTES):
            colour = COLOUR_OF[act.target_of(move)]
            if colours.count(colour) < (1 if self.table.is_cured(colour) else 2):
                legs.append(_plain(move, -loss))
                colours.append(colour)
        event = Crew(self.table, TASTES).spare_event(self.seat)
        return legs if event == act.NO_ACTION else [*legs, _plain(event, -TASTES.event_kept)]

    def _answers(self) -> list[Leg]:
        """Whoever asks has a plan, and may be a person: only an open question is weighed."""
        legs = [_plain(heuristic.answer(self.table, self.seat, True), 0.0)]
        if self.coaching or self.table.request & act.KIND == act.ASK:
            legs.append(_plain(heuristic.answer(self.table, self.seat, False), -1.0))
        if self.coaching:
            legs.append(_plain(act.DECLINE, -MARGIN))
        return legs

    def _events(self) -> list[Leg]:
        """Each with its worth over doing nothing. None comes in the middle of another's plan."""
        table, seat = self.table, self.seat
        events = table.events_of(seat) & table.playable_events()
        if table.phase == ACTING:
            if not events & OPENING_EVENTS or table.actions_left < ACTIONS_A_TURN:
                return []
            plans = self._plans()
            without = max([leg.worth for leg in plans if not _is_event(leg)])
            return [
                Leg(leg.moves[:1], leg.job, leg.worth - without)
                for leg in plans
                if _is_event(leg) and (self.coaching or leg.worth > without - EVENT_MARGIN)
            ]
        usual = event_play.timely_event(table, seat)
        legs = [] if usual == act.NO_ACTION else [_plain(usual, HABIT)]
        if table.phase == INFECTING and not table.turned and not table.silent_night:
            threats, risk = Threats(table, seat), 0.0
            for city in table.infection_deck:
                risk += threats.batch_of(city).at_once * outbreaks_if_turned(table, city)
            for card, move in (FORECAST, act.PLAY_FORECAST), (SILENT_NIGHT, act.PLAY_SILENT_NIGHT):
                if events >> card & 1 and (self.coaching or risk > WORRYING):
                    legs.append(_plain(move, -HABIT))
        return legs

    def move_of(self, choice: int) -> int:
        return WAIT if choice == WAIT else self.legs[choice].moves[0]

    def choice_for(self, move: int) -> int:
        if move == WAIT:
            return WAIT
        legs, plain = self.legs, move & ~act.PROPOSE
        for leg in [*[leg for leg in legs if leg.moves[:1] == [plain]][:3], _plain(move, 0.0)]:
            self.legs = [*self.legs, Leg([move, *leg.moves[1:]], leg.job, legs[0].worth)]
        choices = list(range(len(legs), len(self.legs)))
        totals = [0.0] * len(choices)
        for seed in range(GLANCES if len(choices) > 1 else 0):
            world = self.world(seed)
            for place, choice in enumerate(choices):
                totals[place] += self.trial(world.clone(), choice, seed)
        return choices[totals.index(max(totals))]

    def head_start(self, choice: int) -> float:
        worth = 0.0 if choice == WAIT else self.legs[choice].worth
        return TRUST * max(-2 * MARGIN, worth - self.legs[0].worth)

    def trial(self, world: State, choice: int, seed: int) -> float:
        assert isinstance(world, Position)
        crew = Crew(world, TASTES)
        if choice == WAIT:
            crew.withheld = world.events_of(self.seat)
        elif world.phase == ACTING:
            crew.withheld = OPENING_EVENTS & ~world.events_of(self.seat)
            crew.carry_out(self.seat, self.legs[choice].moves)
        else:
            world.perform(self.seat, self.move_of(choice))
        return self._play_on(crew)

    def play_on(self, world: State, seed: int) -> float:
        assert isinstance(world, Position)
        return self._play_on(Crew(world, TASTES))

    def _play_on(self, crew: Crew) -> float:
        turns = self.table.turns_left()
        crew.play(self.table.turn + (turns if turns <= LAST_TURNS else TURNS_AHEAD))
        return chance_of_winning(crew.table)

    def reason(self, choice: int) -> Message:
        if choice == WAIT:
            return Message("why.keep", {})
        return reasons.for_leg(self.table, self.seat, self.legs[choice])


def _plain(move: int, worth: float) -> Leg:
    return Leg([move], IDLE, worth)


def _is_event(leg: Leg) -> bool:
    return act.is_event(leg.moves[0] & act.KIND)
