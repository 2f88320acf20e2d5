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
        self._undoable: list[State] = []  # the states before the latest run of free moves

    def turn(self, seat: int) -> str:
        return f"{seat}.{self._deciding_since[seat]}"

    def has_accepted(self, turn: str, words: str) -> bool:
        return self._accepted.get(turn) == words

    def can_undo(self, seat: int) -> bool:
        return self._moves_to_undo(seat) > 0

    def _moves_to_undo(self, seat: int) -> int:
        """The seat's last move; if it is awaited, together with its team's answers to that move."""
        state = self.state
        for count in range(1, len(self._undoable) + 1):
            mover = self.record.moves[-count].seat
            if mover == seat:
                return count
            if state.team(mover) != state.team(seat) or seat not in state.actors():
                break
        return 0

    def events_after(self, seq: int) -> list[tuple[int, Event]]:
        return self._events[bisect_right(self._events, seq, key=lambda each: each[0]) :]

    def move(self, entry: Moved, seq: int) -> None:
        before, seat = self.state, entry.seat
        move = Move(seat, entry.move, entry.chance)
        step = advance_as_recorded(before, move)
        self.state = after = step.state

        free = not (entry.chance or after.is_over)
        if free and before.can_take_back(seat, before.parse(seat, entry.move)):
            self._undoable.append(before)
        else:
            self._undoable = []
        self.record.moves.append(move)
        self._events += [(seq, event) for event in step.events]
        self._accepted[self.turn(seat)] = entry.sent or entry.move
        self._deciding_since[seat] = seq
        if after.is_over or after.moment() != before.moment():
            self._deciding_since = [seq] * after.players

    def undo(self, seat: int, seq: int) -> None:
        for _ in range(self._moves_to_undo(seat)):
            self.state = self._undoable.pop()
            self.record.moves.pop()
        self._events.append((seq, Event("undo", {"seat": seat}, None)))
        self._deciding_since = [seq] * self.state.players
