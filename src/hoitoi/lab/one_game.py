"""Plays one game of a job, quickly or under watch."""

from typing import NamedTuple

from hoitoi.bots.match import Match
from hoitoi.core.bot import Bot
from hoitoi.core.record import Record
from hoitoi.core.state import State
from hoitoi.lab.counting.watching import Details, Outcome, follow
from hoitoi.lab.faults import failure_at_start, failure_in, record_of
from hoitoi.lab.job import MOST_MOVES, Job


class Ended(NamedTuple):
    outcome: Outcome
    match: Match
    details: Details | None

    def moves(self) -> list[tuple[int, int]]:
        return list(zip(self.match.movers, self.match.actions, strict=True))


def play_through(job: Job, number: int, watched: bool = False) -> Ended:
    """Unless it is watched, it has no events, and is in compiled code from first move to last."""
    entrants = job.entrants(number)
    bots: list[Bot] = []
    try:
        for seat, entrant in enumerate(entrants):
            bots.append(job.bot(number, seat, entrant))
        state = job.setup.game.state(job.setup, job.chance(number))
        state.events = [] if watched else None
        state.start()
    except (Exception, SystemExit) as error:
        raise failure_at_start(job, number, len(bots), error) from error
    match, details = Match(state, bots), None
    try:
        if watched:
            details = follow(match, MOST_MOVES)
        else:
            match.play(MOST_MOVES)
        return Ended(_outcome(number, entrants, len(match.actions), state), match, details)
    except (Exception, SystemExit) as error:
        raise failure_in(job, number, match, error) from error


def play(job: Job, number: int) -> Outcome:
    return play_through(job, number).outcome


def watch(job: Job, number: int) -> tuple[Outcome, Details]:
    outcome, _, details = play_through(job, number, True)
    assert details is not None
    return outcome, details


def recorded(job: Job, number: int) -> Record:
    return record_from(job, play_through(job, number))


def record_from(job: Job, ended: Ended) -> Record:
    record = record_of(job, ended.outcome.number, ended.moves())
    assert record is not None  # its set-up has just worked
    return record


def _outcome(number: int, entrants: list[int], moves: int, state: State) -> Outcome:
    winners = state.winners() if state.is_over else []
    tied = len(winners) > 1 and len({state.team(seat) for seat in winners}) > 1
    return Outcome(number, entrants, moves, state.is_over, state.scores(), winners, tied)
