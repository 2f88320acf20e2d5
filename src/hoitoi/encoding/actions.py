"""What a game says of itself to be played by numbered actions."""

from collections.abc import Iterable
from typing import Any, ClassVar, Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.game import Setup
from hoitoi.core.state import State
from hoitoi.encoding.observation import Observation

DONE: Final = "done"  # ends a move that could have gone on
DECLINE: Final = "no interrupt"


@mypyc_attr(allow_interpreted_subclasses=True)
class Encoding:
    """A game's moves as fixed actions, and what a seat knows as numbers. Both are permanent."""

    actions: ClassVar[list[str]] = []
    longest_move: ClassVar[int] = 1  # in actions
    revision: ClassVar[int] = 1  # of the rules: a later one may have moves that `actions` lacks
    cooperative: ClassVar[bool] = False
    # Whether all its chance is one roll of dice at a time, and nothing is hidden.
    open_dice: ClassVar[bool] = False

    def __init__(self, setup: Setup) -> None:
        """Raises `BadOptions` for a set-up that this version cannot encode."""
        self.setup = setup
        self.numbers = {name: number for number, name in enumerate(self.actions)}

    @classmethod
    def versions(cls) -> list[type["Encoding"]]:
        """From version 1, which is the one that the game names."""
        return [cls]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.setup,)

    def most_moves(self) -> int:
        """Where a game is cut off, unless the user says otherwise."""
        return 5000

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        """Write what the seat knows and no more, in fields whose shapes never vary."""
        raise NotImplementedError

    def words(self, notation: str, seat: int, players: int) -> list[str]:
        """The names of the actions that spell a move. No two moves have the same."""
        return [notation]

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        """A move's action at that step from 0, or `done` after its last.

        Working it out from the move's int is far quicker than this way through `words`.
        """
        words = self.words(state.notation(seat, move), seat, state.players)
        return self.numbers[words[step] if step < len(words) else DONE]

    def may_interrupt(self, state: State) -> i64:
        """The bit set of seats that could have an interrupt, for all that a spectator knows."""
        return 0

    def interrupts(self, state: State, seat: i64) -> list[int]:
        """The moves on offer to such a seat. An awaited seat's own keep until its turn to act."""
        return [] if seat in state.awaited() else state.moves(seat)


def each_with(verbs: str, subjects: Iterable[object]) -> list[str]:
    """`each_with("take place", [1, 2])` is "take 1", "take 2", "place 1" and "place 2"."""
    listed = list(subjects)
    return [f"{verb} {subject}" for verb in verbs.split() for subject in listed]
