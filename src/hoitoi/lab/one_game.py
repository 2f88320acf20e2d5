"""Plays one game of a job, quickly or under watch."""

from collections.abc import Callable
from typing import TypeVar

from hoitoi.bots.match import Match
from hoitoi.core.bot import Bot
from hoitoi.core.record import Record
from hoitoi.core.state import State
from hoitoi.lab.counting.watching import Details, Outcome, follow
from hoitoi.lab.faults import failure_at_start, failure_in, record_of
from hoitoi.lab.job import MOST_MOVES, Job

Returned = TypeVar("Returned")


def play(job: Job, number: int) -> Outcome:
    """Without events, and in compiled code from the first move to the last."""
    return _play(job, number, False, lambda match: match.play(MOST_MOVES))[0]


def watch(job: Job, number: int) -> tuple[Outcome, Details]:
    """The same game as `play` gives."""
    return _play(job, number, True, lambda match: follow(match, MOST_MOVES))


def recorded(job: Job, number: int) -> Record:
    """The same game again."""

    def moves_of(match: Match) -> list[tuple[int, int]]:
        match.play(MOST_MOVES)
        return list(zip(match.movers, match.actions, strict=True))

    record = record_of(job, number, _play(job, number, False, moves_of)[1])
    assert record is not None  # its set-up has just worked
    return record


def _play(
    job: Job, number: int, with_events: bool, run: Callable[[Match], Returned]
) -> tuple[Outcome, Returned]:
    entrants = job.entrants(number)
    bots: list[Bot] = []
    try:
        for seat, entrant in enumerate(entrants):
            bots.append(job.bot(number, seat, entrant))
        state = job.setup.game.state(job.setup, job.chance(number))
        state.events = [] if with_events else None
        state.start()
    except (Exception, SystemExit) as error:
        raise failure_at_start(job, number, len(bots), error) from error
    match = Match(state, bots)
    try:
        returned = run(match)
        return _outcome(number, entrants, len(match.actions), state), returned
    except (Exception, SystemExit) as error:
        raise failure_in(job, number, match, error) from error


def _outcome(number: int, entrants: list[int], moves: int, state: State) -> Outcome:
    winners = state.winners() if state.is_over else []
    tied = len(winners) > 1 and len({state.team(seat) for seat in winners}) > 1
    return Outcome(number, entrants, moves, state.is_over, state.scores(), winners, tied)
