"""A learner is given hints at a table where the others have none. Everyone sees the mark."""

from hoitoi.tables.errors import Forbidden, reason
from hoitoi.tables.log.entries import Entry, Marked, Player
from hoitoi.tables.log.table import Table


def may_mark(table: Table, player: Player, seat: int) -> bool:
    """The host may, and people for themselves; but not to unrate a game that is going badly."""
    chair = table.chairs[seat]
    if table.status == "over" or table.plan.hints is not None or chair.player is None:
        return False
    if table.allows_hints(seat) and not chair.learner:
        return False  # the mark would add nothing
    own = chair.is_held_by(player.id) and (table.status == "waiting" or chair.learner)
    return own or player.id == table.chairs.host


def mark(table: Table, player: Player, seat: int, learner: bool) -> list[Entry]:
    exists = 0 <= seat < table.setup.players
    if exists and table.chairs[seat].learner == learner:
        return []
    if not (exists and may_mark(table, player, seat)):
        raise Forbidden(*reason("no_mark"))
    return [Marked(seat, learner)]
