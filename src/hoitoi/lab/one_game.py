"""Plays one game of a job, quickly or under watch."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from hoitoi.bots.match import Match
from hoitoi.core.bot import Bot
from hoitoi.core.errors import quote
from hoitoi.core.game import game_of
from hoitoi.core.record import Record
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage
from hoitoi.lab.faults import failure_at_start, failure_in, record_of
from hoitoi.lab.job import MOST_MOVES, Job

Returned = TypeVar("Returned")


class Outcome(NamedTuple):
    """How a game ended. Its lists go by seat."""

    number: int
    entrants: list[int]
    moves: int
    finished: bool
    scores: list[int]
    winners: list[int]  # seats; none in an unfinished game
    tied: bool  # whether rivals share the win

    def won(self, seat: int) -> bool:
        """Alone, or with its team."""
        return seat in self.winners and not self.tied


class Details(NamedTuple):
    """What was counted while it was played."""

    teams: list[int]
    choices: int  # the moves for which there was another
    lead_changes: int
    in_play: list[Item]
    usage: Usage


def play(job: Job, number: int) -> Outcome:
    """Without events, and in compiled code from the first move to the last."""
    return _play(job, number, False, lambda match: match.play(MOST_MOVES))[0]


def watch(job: Job, number: int) -> tuple[Outcome, Details]:
    """The same game as `play` gives."""
    return _play(job, number, True, _follow)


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


def _follow(match: Match) -> Details:
    state, events = match.state, match.state.events
    assert events is not None
    usage = (game_of(state).usage or Usage)(state)
    in_play = list(usage.in_play())
    lead = Lead([state.team(seat) for seat in range(state.players)])
    choices = 0
    while True:
        for event in events:
            usage.on_event(event)
        events.clear()
        lead.update(usage.standing())
        if state.is_over or len(match.actions) >= MOST_MOVES:
            return Details(lead.teams, choices, lead.changes, in_play, usage)
        match.ask()
        seat, action = match.seat, match.action
        # Refuse an illegal move as `apply` would, before a game's own counting meets it.
        if action < 0:
            raise state.illegal("unreadable", text=quote(action))
        state.validate(seat, action)
        # Whoever interrupts could have kept still.
        choices += usage.has_choice(seat) or seat not in state.awaited()
        usage.before_move(seat, action)
        match.make()


class Lead:
    """Counts the times that a side gets ahead of all others, when another was the last to be."""

    def __init__(self, teams: list[int]) -> None:
        self.teams = teams
        self.standing: list[int] = []
        self.leader: int | None = None
        self.changes = 0

    def update(self, standing: list[int]) -> None:
        if standing == self.standing:
            return
        self.standing, best = standing, max(standing)
        ahead = {team for team, has in zip(self.teams, standing, strict=True) if has == best}
        if len(ahead) == 1 and self.leader not in ahead:
            self.changes += self.leader is not None
            (self.leader,) = ahead
