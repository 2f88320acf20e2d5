"""What a game lends to the network, which docs/bot-writers/training.md explains."""

from typing import ClassVar

from mypy_extensions import mypyc_attr

from hoitoi.core.chance import Chance
from hoitoi.core.guide import share_of_win
from hoitoi.core.inputs import Inputs
from hoitoi.core.settings import Settings
from hoitoi.core.state import State


@mypyc_attr(allow_interpreted_subclasses=True)
class Features:
    """One is made for each game, or search. It reads only what the seat knows."""

    version: ClassVar[int] = 1  # rises with any change to what an input means

    def __init__(self, setup: Settings) -> None:
        self.setup = setup

    def choices(self, state: State, seat: int) -> list[int]:
        """What the network rates for an awaited seat. With only one, it is not asked.

        A choice is a move, or the game's own number for a plan that starts with one.
        """
        return state.moves(seat)

    def write(
        self, state: State, seat: int, choices: list[int], position: Inputs, moves: Inputs
    ) -> None:
        """One row for the position, and one for each choice. The rows' sizes never vary."""
        raise NotImplementedError

    # A game with plans replaces both of these.

    def move_of(self, choice: int) -> int:
        return choice

    def make(self, state: State, seat: int, choice: int) -> None:
        """In self-play and playouts: the whole of a plan, which spares the network some work."""
        state.perform(seat, choice)

    # A game of many rounds is learnt, and searched, a round at a time.

    def rounds_played(self, state: State) -> int:
        return 0

    def outcome(self, state: State, seat: int) -> float:
        """The seat's chance of winning, as the game or a round has just ended."""
        return share_of_win(state, seat)

    # Training

    def practise(self, state: State, chance: Chance, progress: float) -> None:
        """May change a new game, or later `choices`, so that self-play meets more of the game.

        `progress` runs from 0 to 1 over the training.
        """
