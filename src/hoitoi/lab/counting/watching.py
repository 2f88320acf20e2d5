"""Follows a game between bots, move by move."""

from typing import Final, NamedTuple

from hoitoi.bots.match import Match
from hoitoi.core.errors import quote
from hoitoi.core.game import game_of
from hoitoi.core.usage import Item, Usage

NOBODY: Final = -1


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


def follow(match: Match, most_moves: int) -> Details:
    state, events = match.state, match.state.events
    assert events is not None
    usage: Usage = (game_of(state).usage or Usage)(state)
    in_play = list(usage.in_play())
    lead = Lead([state.team(seat) for seat in range(state.players)])
    choices = 0
    while True:
        if events:
            for event in events:
                usage.on_event(event)
            events.clear()
        lead.update(usage.standing())
        if state.is_over or len(match.actions) >= most_moves:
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
        state.events = events if usage.hears_events(seat, action) else None
        match.make_checked()
        usage.after_move()


class Lead:
    """Counts the times that a side gets ahead of all others, when another was the last to be."""

    def __init__(self, teams: list[int]) -> None:
        self.teams = teams
        self.leader = NOBODY
        self.changes = 0

    def update(self, standing: list[int]) -> None:
        best, ahead = standing[0], self.teams[0]
        for seat, has in enumerate(standing):
            if has > best:
                best, ahead = has, self.teams[seat]
            elif has == best and self.teams[seat] != ahead:
                ahead = NOBODY
        if ahead not in (NOBODY, self.leader):
            self.changes += self.leader != NOBODY
            self.leader = ahead
