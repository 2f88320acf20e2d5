"""What a game's encoding for the adapters is built from. It needs NumPy.

It is public: docs/contributors/adding-a-game.md shows how a plug-in uses it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, ClassVar, Final, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hoitoi.core.game import Setup

View = Mapping[str, Any]
Fields = dict[str, ArrayLike]
Floats = NDArray[np.float32]
T = TypeVar("T")

DONE: Final = "done"  # ends a move that could have gone on
DECLINE: Final = "no interrupt"


class Names:
    """A fixed list of things, each with its place in an array."""

    def __init__(self, names: Iterable[Any]) -> None:
        self.names = list(names)
        self.places = {name: place for place, name in enumerate(self.names)}

    @staticmethod
    def of(words: str) -> "Names":
        return Names(words.split())

    def count(self, items: Iterable[Any]) -> Floats:
        counts = np.zeros(len(self.names), np.float32)
        for item in items:
            counts[self.places[item]] += 1
        return counts

    def one(self, item: Any) -> Floats:
        """All zeros for None."""
        return self.count(() if item is None else (item,))

    def values(self, by_name: Mapping[Any, float]) -> Floats:
        values = np.zeros(len(self.names), np.float32)
        for name, value in by_name.items():
            values[self.places[name]] = value
        return values


class Seats(Names):
    """The seats as one of them sees the table: itself first, then clockwise."""

    def __init__(self, view: View) -> None:
        players = view["players"]
        super().__init__((view["seat"] + step) % players for step in range(players))

    def each(self, by_seat: Sequence[T]) -> list[T]:
        return [by_seat[seat] for seat in self.names]

    def numbers(self, by_seat: Sequence[float], unit: float = 1) -> list[float]:
        return [by_seat[seat] / unit for seat in self.names]


class Encoding:
    """A game's moves as fixed actions, and its views as arrays. Both are permanent.

    It reads notation and views alone, so it can neither depend on an engine's insides nor leak.
    """

    actions: ClassVar[Names]
    longest_move: ClassVar[int] = 1  # in actions
    revision: ClassVar[int] = 1  # of the rules: a later one may have moves that `actions` lacks
    cooperative: ClassVar[bool] = False
    # Whether all its chance is one roll of dice at a time, and nothing is hidden.
    open_dice: ClassVar[bool] = False
    # What an awaited seat may do before its place in the queue of simultaneous moves.
    early_moves: ClassVar[tuple[str, ...]] = ()

    def __init__(self, setup: Setup) -> None:
        """Raises `BadOptions` for a set-up that this version cannot encode."""
        self.options = setup.options

    @classmethod
    def versions(cls) -> list[type["Encoding"]]:
        """From version 1, which is the one that the game names."""
        return [cls]

    def most_moves(self) -> int:
        """Where a game is cut off, unless the user says otherwise."""
        return 5000

    def words(self, notation: str, seat: int, players: int) -> list[str]:
        """The names of the actions that spell a move. No two moves have the same."""
        return [notation]

    def may_interrupt(self, public: View) -> list[int]:
        """Seats that could have an interrupt, for all that a spectator knows."""
        return []

    def fields(self, view: View, seats: Seats) -> Fields:
        """A seat's view, as arrays whose shapes follow from the number of seats."""
        raise NotImplementedError


def each_with(verbs: str, subjects: Iterable[object]) -> list[str]:
    """`each_with("take place", [1, 2])` is "take 1", "take 2", "place 1" and "place 2"."""
    listed = list(subjects)
    return [f"{verb} {subject}" for verb in verbs.split() for subject in listed]
