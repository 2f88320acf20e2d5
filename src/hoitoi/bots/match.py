"""Bots play a game to its end. It is here, not in the lab, so that it is compiled."""

from hoitoi.core.bot import Bot
from hoitoi.core.state import State


def play_out(state: State, bots: list[Bot], most_moves: int) -> int:
    """Let one bot a seat play to the end, or to the cap. Returns the number of moves."""
    moves = 0
    interrupts = any(_may_interrupt(bot) for bot in bots)
    while not state.is_over and moves < most_moves:
        awaited = state.first_awaited()
        if not (interrupts and _interrupted(state, bots, awaited)):
            state.apply(awaited, bots[awaited].decide(state, awaited))
        moves += 1
    return moves


def _may_interrupt(bot: Bot) -> bool:
    """Asking a bot that never does would cost as much as a fast engine's move."""
    hooks = ("interrupt", "decide_interrupt")
    return any(getattr(type(bot), hook) is not getattr(Bot, hook) for hook in hooks)


def _interrupted(state: State, bots: list[Bot], awaited: int) -> bool:
    for step in range(1, state.players):
        seat = (awaited + step) % state.players
        action = bots[seat].interrupt(state, seat)
        if action is not None:
            state.apply(seat, action)
            return True
    return False
