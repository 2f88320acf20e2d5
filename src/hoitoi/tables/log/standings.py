"""How a game ended, for histories and ratings."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from hoitoi.core.state import State
from hoitoi.tables.bots.levels import public_name
from hoitoi.tables.log.chairs import Chair, Chairs
from hoitoi.tables.log.entries import (
    ClaimAnswered,
    Entry,
    Plan,
    Player,
    Seated,
    SeatEntry,
    Started,
    TakenBack,
)
from hoitoi.tables.log.table import Table
from hoitoi.tables.store import Ending, Finish, Standing


def is_rated(table: Table) -> bool:
    """Played out from a fresh deal, by known players who each play for one side."""
    if not table.untouched or table.closed:
        return False
    team = table.play.state.team if table.play else int
    sides: dict[str, int] = {}
    for seat, chair in enumerate(table.chairs):
        if chair.guest or chair.learner or (chair.bot and public_name(chair.bot) != chair.bot):
            return False
        if chair.player and sides.setdefault(chair.player.id, team(seat)) != team(seat):
            return False
    return bool(sides)


def finish_of(table: Table, state: State) -> Finish:
    """`state` is the last one. If the game is not over there, the table has been closed."""
    places, winners = (places_in(state), state.result().winners) if state.is_over else ([], [])
    standings = [
        Standing(
            seat=seat,
            who=_who(chair),
            name=chair.name,
            team=state.team(seat),
            place=places[seat] if places else None,
            won=seat in winners,
        )
        for seat, chair in enumerate(table.chairs)
    ]
    ending: Ending = "finished" if state.is_over else "closed"
    if table.plan.uploaded_names is not None:
        ending = "uploaded"
    rules = rules_named(table.setup.players, table.setup.options)
    rated = ending == "finished" and is_rated(table)
    return Finish(table.setup.game.id, rules, ending, rated, standings)


def rules_named(players: int, options: Mapping[str, Any]) -> str:
    """What a co-operative team plays against."""
    return json.dumps([players, options], sort_keys=True)


def who_sat_down(log: Iterable[Entry]) -> Iterator[str]:
    for entry in log:
        match entry:
            case Seated(_, Player(id)) | ClaimAnswered(id, approved=True) | TakenBack(id):
                yield id


def who_played(plan: Plan, log: Iterable[Entry]) -> set[str]:
    """All who have had a seat since the start. An upload, or a game of bots, is its host's."""
    chairs, started = Chairs(plan), False
    played: set[str] = set()
    for entry in log:
        if isinstance(entry, Started):
            chairs.reorder(entry.order)
            started = True
        elif isinstance(entry, SeatEntry):
            chairs.follow(entry)
        if started:
            played |= {each.player.id for each in chairs if each.player and each.player.id}
    return {plan.host} if started and not played else played


def _who(chair: Chair) -> str | None:
    if chair.player is None:
        return f"bot:{public_name(chair.bot or '')}"
    return None if chair.guest else chair.player.id or None


def places_in(state: State) -> list[int]:
    """From 1, a team counting as one. Winners lead even where a tie-break made them so."""
    scores, winners = state.result()
    merits = [(seat in winners, score) for seat, score in enumerate(scores)]

    def sides_ahead_of(seat: int) -> set[int]:
        return {state.team(other) for other, merit in enumerate(merits) if merit > merits[seat]}

    return [1 if seat in winners else 1 + len(sides_ahead_of(seat)) for seat in range(len(scores))]
