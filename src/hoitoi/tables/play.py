"""The game at a table: its state, its record, its events and its `turn` tokens."""

from bisect import bisect_right

from hoitoi.core.events import Event
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, advance_as_recorded, begin_as_recorded
from hoitoi.core.state import State
from hoitoi.tables.entries import Moved


class Play:
    """Each method that changes it is given the `seq` of the entry that it follows."""

    def __init__(self, setup: Setup, chance: list[list[int]], seq: int) -> None:
        step = begin_as_recorded(setup, chance)
        self.state = step.state
        self.record = Record(setup, chance, [])
        self._events = [(seq, event) for event in step.events]
        self._deciding_since = [seq] * setup.players
        self._accepted: dict[str, str] = {}  # turn -> the words that answered it
        self._undoable: list[State] = []  # the states before the last mover's free moves

    def turn(self, seat: int) -> str:
        return f"{seat}.{self._deciding_since[seat]}"

    def has_accepted(self, turn: str, words: str) -> bool:
        return self._accepted.get(turn) == words

    def can_undo(self, seat: int) -> bool:
        return bool(self._undoable) and self.record.moves[-1].seat == seat

    def events_after(self, seq: int) -> list[tuple[int, Event]]:
        return self._events[bisect_right(self._events, seq, key=lambda each: each[0]) :]

    def move(self, entry: Moved, seq: int) -> None:
        before, seat = self.state, entry.seat
        move = Move(seat, entry.move, entry.chance)
        step = advance_as_recorded(before, move)
        self.state = after = step.state

        free = not (entry.chance or after.is_over)
        if free and before.can_take_back(seat, before.parse(seat, entry.move)):
            self._undoable = [*self._undoable, before] if self.can_undo(seat) else [before]
        else:
            self._undoable = []
        self.record.moves.append(move)
        self._events += [(seq, event) for event in step.events]
        self._accepted[self.turn(seat)] = entry.sent or entry.move
        self._deciding_since[seat] = seq
        if after.is_over or after.moment() != before.moment():
            self._deciding_since = [seq] * after.players

    def undo(self, seat: int, seq: int) -> None:
        self.state = self._undoable.pop()
        self.record.moves.pop()
        self._events.append((seq, Event("undo", {"seat": seat}, None)))
        self._deciding_since = [seq] * self.state.players
