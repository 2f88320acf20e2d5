"""What a table with hints tells a seat that asks."""

from typing import Any

from hoitoi.core.state import State
from hoitoi.games.transamerica.rules.board import NOWHERE, cost_of, line_ids
from hoitoi.games.transamerica.rules.position import Position


def hints(position: State, seat: int) -> dict[str, Any]:
    """What the seat would pay for if the round ended now."""
    assert isinstance(position, Position)
    placed = position.railway.markers[seat] != NOWHERE
    lines = position.missing(position.goals(seat) if placed else position.hands[seat])
    return {"lines": line_ids(lines), "cost": cost_of(lines)}
