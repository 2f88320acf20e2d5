"""What a bot is."""

from typing import SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import seeded
from hoitoi.core.picklable import Picklable
from hoitoi.core.state import State


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Bot(Picklable):
    """Reads only what its seat knows. A live table makes a fresh one for each decision."""

    def __init__(self, seed: SupportsIndex | None) -> None:
        self.chance = seeded(seed)
        self.people: list[int] = []  # at a live table, the seats that people hold

    def choose(self, state: State, seat: SupportsIndex) -> int:
        """A legal action for a seat that the game is waiting for."""
        mover = state.seat_number(seat)
        if mover not in state.actors():
            raise state.illegal("over" if state.is_over else "not_your_turn")
        return state.asking_first(mover, self.decide(state, mover), self.people)

    def interrupt(self, state: State, seat: SupportsIndex) -> int | None:
        """A move out of turn (a bomb, an event card), or None."""
        mover = state.seat_number(seat)
        if state.is_over or mover in state.awaited():
            return None
        action = self.decide_interrupt(state, mover)
        return None if action is None else state.asking_first(mover, action, self.people)

    def decide(self, state: State, seat: int) -> int:
        raise NotImplementedError

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        return None


def clockwise_after(first: int, players: int) -> list[int]:
    """The other seats, in the order in which they are offered an interrupt."""
    return [(first + step) % players for step in range(1, players)]
