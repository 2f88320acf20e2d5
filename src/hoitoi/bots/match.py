"""Bots play a game to its end. It is here, not in the lab, so that it is compiled."""

from hoitoi.core.bot import Bot
from hoitoi.core.state import State


def play_out(state: State, bots: list[Bot], most_moves: int) -> int:
    """Let one bot a seat play to the end, or to the cap. Returns the number of moves."""
    moves = 0
    while not state.is_over and moves < most_moves:
        awaited = state.first_awaited()
        if not _interrupted(state, bots, awaited):
            state.apply(awaited, bots[awaited].decide(state, awaited))
        moves += 1
    return moves


def _interrupted(state: State, bots: list[Bot], awaited: int) -> bool:
    for step in range(1, state.players):
        seat = (awaited + step) % state.players
        action = bots[seat].interrupt(state, seat)
        if action is not None:
            state.apply(seat, action)
            return True
    return False
