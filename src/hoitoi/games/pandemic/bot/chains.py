"""Finds the best chain of an agenda's jobs that fits the turn, and the moves that carry it out."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has
from hoitoi.games.pandemic.bot.jobs import (
    FLYING,
    IDLING,
    LIFTING,
    STAY,
    TREATING,
    WIN,
    Agenda,
    Job,
)
from hoitoi.games.pandemic.bot.readings import ANYWHERE, WALKS
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules.board import LINKS
from hoitoi.games.pandemic.rules.position import Position

IDLE: Final = Job(IDLING, ANYWHERE, 0, 0.0, act.CONTINUE)
SOONER: Final = 0.001  # of two equal chains, the one that starts with the greater gain is played


class Plan:
    """The moves that can be made before a turn must be planned again, and their first job."""

    def __init__(self, moves: list[int], job: Job, worth: float) -> None:
        self.moves = moves
        self.job = job
        self.worth = worth  # of the best chain that starts so


def single_move(move: int, worth: float) -> Plan:
    return Plan([move], IDLE, worth)


def best_first(plans: list[Plan]) -> list[Plan]:
    return sorted(plans, key=_shortfall)


def _shortfall(plan: Plan) -> float:
    return -plan.worth


class Chain:
    """A turn in the planning: where the pawn is, and what has been done and used up."""

    def __init__(self, agenda: Agenda) -> None:
        self.agenda = agenda
        self.roads = agenda.roads
        self.here = agenda.here
        self.left = agenda.left
        self.done: i64 = 0
        self.used: i64 = 0
        self.picked = IDLE  # how the chain that `_best` has just found begins

    def best_plan(self) -> Plan:
        most = self._best(self.here, self.left, self.done, self.used, 0.0)
        best = self.picked
        for job in self.agenda.openers:
            if (worth := self._with(job, self.here, self.left, 0, 0, most)) > most:
                best, most = job, worth
        return self._follow_through(best, most)

    def best_plans(self, most: int, margin: float) -> list[Plan]:
        """The best few ways to begin, from the best, and no further than the margin behind it."""
        agenda, here, left = self.agenda, self.here, self.left
        floor = self._best(here, left, 0, 0, 0.0) - margin
        starts = [Plan([], IDLE, 0.0)] if floor <= 0 else []
        for job in agenda.jobs + agenda.openers + agenda.prospects:
            away = self.roads.distance(here, job.city)
            if job.needs or not (job.shares or self._fits(job, here, left - away)):
                continue
            if job.shares:
                worth = job.gain * job.shares[max(i64(0), away - left)]
            else:
                worth = self._with(job, here, left - away, 0, 0, floor)
            if worth >= floor:
                starts.append(Plan([], job, worth))
        plans: list[Plan] = []
        for start in best_first(starts):
            plan = Chain(agenda)._follow_through(start.job, start.worth)
            if not any(plan.moves == other.moves for other in plans):
                plans.append(plan)
            if len(plans) == most:
                break
        return plans or [self.best_plan()]

    def _follow_through(self, job: Job, worth: float) -> Plan:
        """Treating leaves the rest of the agenda as it was, so the plan goes on to the next job."""
        first = plan = self._follow(job, worth)
        while plan.job.kind == TREATING and self.left:
            self._best(self.here, self.left, self.done, self.used, 0.0)
            plan = self._follow(self.picked, worth)
            first.moves += plan.moves
        return first

    def _best(self, here: i64, left: i64, done: i64, used: i64, floor: float) -> float:
        """The best chain's worth, or `-WIN` if none is above the floor."""
        agenda, walks, to_lab = self.agenda, WALKS[here], self.roads.to_lab
        by_lab: i64 = to_lab[here] + 1
        best, most = IDLE, max(0.0, floor)
        for job in agenda.prospects:
            if job.gain <= most:
                break
            if not (done & job.mark or used & job.uses or job.needs & ~done):
                short = min(i64(walks[job.city]), by_lab + to_lab[job.city]) - left
                worth = job.gain * job.shares[short] if short > 0 else job.gain
                if worth > most:
                    best, most = job, worth
        if left or here == ANYWHERE:
            for job in agenda.jobs:
                there = left - min(i64(walks[job.city]), by_lab + to_lab[job.city])
                if there < job.cost or done & job.mark or used & job.uses or job.needs & ~done:
                    continue
                hope = (
                    job.gain + agenda.most_an_action * float(there - job.cost) + agenda.most_after
                )
                if hope > most and (job.city != ANYWHERE or self._fits(job, here, there)):
                    worth = self._with(job, here, there, done, used, most)
                    if worth > most:
                        best, most = job, worth
        self.picked = best
        return -WIN if best is IDLE and floor > 0 else most

    def _fits(self, job: Job, here: i64, left: i64) -> bool:
        if job.city == ANYWHERE and job.kind == FLYING:
            return self.roads.distance(here, job.after) > 1 and left > 0
        return job.cost <= left and here != ANYWHERE

    def _with(self, job: Job, here: i64, left: i64, done: i64, used: i64, floor: float) -> float:
        """The best chain that starts with the job, given the actions left on arriving for it."""
        if job.gain == WIN:
            return WIN * float(left)
        after = here if job.after == STAY else job.after
        rest = self._best(
            after, left - job.cost, done | job.mark, used | job.uses, floor - job.gain
        )
        return job.gain + rest * (1.0 - SOONER)

    def _follow(self, job: Job, worth: float) -> Plan:
        moves: list[int] = []
        self._walk(job.city, moves)
        self.left -= job.cost
        self.done |= job.mark
        self.used |= job.uses
        if job.kind == TREATING:
            moves += [int(job.move)] * int(job.cost)
        elif job.kind not in (FLYING, LIFTING):
            moves.append(job.move)
        else:  # a flight is for the sake of what comes next
            self._best(job.after, self.left, self.done, self.used, 0.0)
            purpose, move = self.picked, job.move
            city = purpose.city if job.after == ANYWHERE else job.after
            if city in (self.here, ANYWHERE):
                return Plan([*moves, act.CONTINUE], IDLE, 0.0)
            self.here = city
            moves.append(move + city * act.TARGET if job.after == ANYWHERE else move)
            onward = self._follow(purpose, worth)
            return Plan(moves + onward.moves, onward.job, worth)
        return Plan(moves, job, worth)

    def _walk(self, goal: i64, moves: list[int]) -> None:
        roads, own = self.roads, self.agenda.seat * act.PAWN
        while self.left and (away := roads.distance(self.here, goal)):
            kind, cities = act.WALK, LINKS[self.here]
            if roads.has_lab(self.here) and away < WALKS[self.here][goal]:
                kind, cities = act.SHUTTLE, roads.labs
            for city in cities:
                if roads.distance(city, goal) < away:
                    moves.append(kind + own + city * act.TARGET)
                    self.here = city
                    break
            self.left -= 1


def chain_for(position: Position, viewer: int, events: int) -> Chain:
    """The rest of this turn, or the next if this has no actions left, with the viewer's events."""
    pawn, left = position.current, position.actions_left
    if not left:
        pawn = (pawn + 1) % position.players
        left = position.roles[pawn].actions
    is_unwilling = pawn != viewer and has(position.decliners, pawn)
    return Chain(Agenda(position, viewer, pawn, left, 0 if is_unwilling else events))
