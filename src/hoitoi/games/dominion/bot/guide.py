"""Which guide the search gets."""

from hoitoi.core.guide import Guide
from hoitoi.core.state import State
from hoitoi.games.dominion.bot.base_set import is_base_set
from hoitoi.games.dominion.bot.network_guide import NetworkGuide
from hoitoi.games.dominion.bot.playout_guide import PlayoutGuide
from hoitoi.games.dominion.rules.position import Position


def guide_for(state: State, seat: int, playouts: int, coaching: bool) -> Guide:
    """The network knows the base set alone."""
    assert isinstance(state, Position)
    if is_base_set(state.kingdom):
        return NetworkGuide(state, seat, playouts, coaching)
    return PlayoutGuide(state, seat, playouts, coaching)
