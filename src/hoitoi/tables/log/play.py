"""The game at a table: its state, its record, its events and its `turn` tokens."""

from bisect import bisect_right
from collections.abc import Iterator
from operator import itemgetter

from hoitoi.core.chance import Chance, SystemChance
from hoitoi.core.events import Event
from hoitoi.core.game import Setup
from hoitoi.core.record import Move, Record, Step, advance, advance_as_recorded, begin_as_recorded
from hoitoi.core.state import State
from hoitoi.tables.log.entries import Moved, Undone

CHECKPOINT_MOVES = 20


class Play:
    """Each method that changes it is given the `seq` of the entry that it follows."""

    def __init__(self, setup: Setup, chance: list[list[int]]) -> None:
        step = begin_as_recorded(setup, chance)
        self.state = step.state
        self.record = Record(setup, chance, [])
        self.told = [step.events]  # by the set-up, and by each move of the record
        self._events = [(0, event) for event in step.events]  # undone ones too
        self._checkpoints = [step.state]
        self.deciding_since = [0] * setup.players
        self._accepted: dict[str, Moved] = {}  # by the turn that each answered
        self._free_moves = 0  # at the end of the record
        self._tried: tuple[Moved, Step] | None = None
        self.begun_at = 0
        self._old_news_until = 0

    def recall(self, entry: Moved) -> None:
        """A move that was made before the table was opened."""
        self._follow(entry, 0)

    def begin(self, seq: int) -> None:
        self._events = [(seq, event) for _, event in self._events]
        self.deciding_since = [seq] * self.state.players
        self.begun_at = seq
        self._old_news_until = seq if self.record.moves else 0

    def turn(self, seat: int) -> str:
        return f"{seat}.{self.deciding_since[seat]}"

    def is_current(self, turn: str) -> bool:
        return any(turn == self.turn(seat) for seat in range(self.state.players))

    def has_accepted(self, turn: str, words: str) -> bool:
        entry = self._accepted.get(turn)
        return entry is not None and words in (entry.move, entry.sent)

    def events_after(self, seq: int) -> list[tuple[int, Event]]:
        events = self._events
        if not events or events[-1][0] <= seq:
            return []
        return events[bisect_right(events, seq, key=itemgetter(0)) :]

    def events_back_from(self, seq: int) -> Iterator[tuple[int, Event]]:
        """The latest first."""
        end = bisect_right(self._events, seq, key=itemgetter(0))
        return (self._events[index] for index in reversed(range(end)))

    def state_after(self, moves: int) -> State:
        checkpoint = moves // CHECKPOINT_MOVES
        state = self._checkpoints[checkpoint]
        for move in self.record.moves[checkpoint * CHECKPOINT_MOVES : moves]:
            state = advance_as_recorded(state, move).state
        return state

    def freely_undone(self, seat: int) -> int:
        """How many moves the seat may take back: its last, with its team's answers to that move."""
        state = self.state
        for count in range(1, self._free_moves + 1):
            mover = self.record.moves[-count].seat
            if mover == seat:
                return count
            if state.team(mover) != state.team(seat) or seat not in state.actors():
                break
        return 0

    def deals_so_far(self) -> int:
        """In a game whose only chance is a shuffle for each deal."""
        return len(self.record.opening) + sum(len(move.chance) for move in self.record.moves)

    def try_move(self, seat: int, words: str, deal: Chance | None = None) -> tuple[Moved, State]:
        """The entry for a move, with that deal or else fresh chance, and where it would lead."""
        step = advance(self.state, seat, words, deal or SystemChance())
        entry = Moved(seat, step.notation, step.chance, None if words == step.notation else words)
        self._tried = entry, step
        return entry, step.state

    def move(self, entry: Moved, seq: int) -> None:
        before, seat = self.state, entry.seat
        self._accepted[self.turn(seat)] = entry
        after = self._follow(entry, seq)
        free = not (entry.chance or after.is_over)
        free = free and before.can_take_back(seat, before.parse(seat, entry.move))
        self._free_moves = self._free_moves + 1 if free else 0
        self.deciding_since[seat] = seq
        if after.is_over or after.moment() != before.moment():
            self.deciding_since = [seq] * after.players

    def _follow(self, entry: Moved, seq: int) -> State:
        move, tried, self._tried = Move(entry.seat, entry.move, entry.chance), self._tried, None
        step = tried[1] if tried and tried[0] is entry else advance_as_recorded(self.state, move)
        self.state = step.state
        self.record.moves.append(move)
        self.told.append(step.events)
        self._events += [(seq, event) for event in step.events]
        if len(self.record.moves) % CHECKPOINT_MOVES == 0:
            self._checkpoints.append(step.state)
        return step.state

    def undo(self, entry: Undone, seq: int) -> None:
        keep, moves = entry.keep, self.record.moves
        self.state, self._tried = self.state_after(keep), None
        self._free_moves = self._free_moves - (len(moves) - keep) if entry.free else 0
        del moves[keep:], self.told[keep + 1 :], self._checkpoints[keep // CHECKPOINT_MOVES + 1 :]
        self.deciding_since = [seq] * self.state.players
        self.note("undo" if entry.free else "table.undone", entry.seat, seq)

    def note(self, event: str, seat: int, seq: int) -> None:
        """Tell everyone of something that is no part of the rules."""
        self._events.append((seq, Event(event, {"seat": seat}, None)))

    def seconds_to_show(self, after_seq: int) -> float:
        """Only public events count, or the pause would tell of the others."""
        beats = self.record.setup.game.beats
        events = self.events_after(max(after_seq, self._old_news_until))
        return sum(beats.get(event.id, 0) for _, event in events if event.audience is None)
