"""How a game ended, for histories and ratings."""

import json

from hoitoi.core.state import State
from hoitoi.tables.chairs import Chair
from hoitoi.tables.store import Ending, Finish, Standing
from hoitoi.tables.table import Table


def is_rated(table: Table) -> bool:
    """Played out from a fresh deal, by known players who each play for one side."""
    if not table.untouched or table.closed:
        return False
    team = table.play.state.team if table.play else int
    sides: dict[str, int] = {}
    for seat, chair in enumerate(table.chairs):
        if chair.guest or ":" in (chair.bot or ""):
            return False
        if chair.player and sides.setdefault(chair.player.id, team(seat)) != team(seat):
            return False
    return bool(sides)


def finish_of(table: Table, state: State) -> Finish:
    """`state` is the last one. If the game is not over there, the table has been closed."""
    scores, winners = state.result() if state.is_over else (None, [])
    standings = [
        Standing(
            seat=seat,
            who=_who(chair),
            name=chair.name,
            team=state.team(seat),
            place=None if scores is None else _place(seat, scores, winners),
            won=seat in winners,
        )
        for seat, chair in enumerate(table.chairs)
    ]
    ending: Ending = "finished" if state.is_over else "closed"
    if table.plan.uploaded_names is not None:
        ending = "uploaded"
    rules = json.dumps([table.setup.players, table.setup.options], sort_keys=True)
    rated = ending == "finished" and is_rated(table)
    return Finish(table.setup.game.id, rules, ending, rated, standings)


def _who(chair: Chair) -> str | None:
    if chair.player is None:
        return f"bot:{(chair.bot or '').partition(':')[0]}"
    return None if chair.guest else chair.player.id or None


def _place(seat: int, scores: list[int], winners: list[int]) -> int:
    """From 1. Winners lead even where a tie-break, not the score, made them so."""
    merits = [(other in winners, score) for other, score in enumerate(scores)]
    return 1 if seat in winners else 1 + sum(merit > merits[seat] for merit in merits)
