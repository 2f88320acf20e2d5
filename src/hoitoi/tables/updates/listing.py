"""A seat's moves, as an update lists them."""

from functools import lru_cache

from hoitoi.core.state import State
from hoitoi.tables.limits import MOST_LISTED

MANY = 1000


def listed_moves(state: State, seat: int) -> tuple[list[str], int]:
    """Their notation, and how many are left out. Those can be played all the same."""
    actions = state.legal(seat)
    if len(actions) < MANY:
        return [state.spell(seat, action) for action in actions], 0
    return _listed_once(state, seat), max(0, len(actions) - MOST_LISTED)


@lru_cache(maxsize=16)  # a table's state is never changed, only replaced
def _listed_once(state: State, seat: int) -> list[str]:
    actions = state.legal(seat)
    if len(actions) > MOST_LISTED:  # games list their plainest moves first, and a pass last
        del actions[MOST_LISTED // 2 : -MOST_LISTED // 2]
    return [state.spell(seat, action) for action in actions]
