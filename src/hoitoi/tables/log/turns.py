"""Turns as a person counts them: each is one wait for a seat, however many moves it takes."""

from typing import NamedTuple


class Turn(NamedTuple):
    seq: int  # of the entry that began it
    began: float


class Turns(dict[int, Turn]):
    """By awaited seat."""

    def follow(self, awaited: list[int], mover: int | None, seq: int, at: float) -> None:
        """The last to pick in one round is awaited in the next, with everyone: a new turn too."""
        before, fresh = dict(self), Turn(seq, at)
        if mover in before and any(seat not in before for seat in awaited):
            del before[mover]
        self.clear()
        for seat in awaited:
            self[seat] = before.get(seat, fresh)
