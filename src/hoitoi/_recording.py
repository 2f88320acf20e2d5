"""A game that keeps its record, for programs."""

from collections.abc import Iterator, Sequence
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple, SupportsIndex

from hoitoi._catalog import find_game
from hoitoi.core.chance import seeded
from hoitoi.core.errors import BadRecord, part
from hoitoi.core.record import Move, Record, advance, begin, replay
from hoitoi.core.record_json import write_record
from hoitoi.core.state import State


class Played(NamedTuple):
    state: State  # before the move
    seat: int
    action: int


class Recording:
    """Made by `record` or `read_record`."""

    def __init__(self, so_far: Record, state: State) -> None:
        self.names: list[str] = []
        self.warnings: list[str] = []
        self._record, self._state = so_far, state

    def position(self) -> State:
        """A copy, with the same future chance. Only moves made by `apply` are recorded."""
        return self._state.clone()

    def apply(self, seat: SupportsIndex, action: SupportsIndex) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self.position().apply(seat, action)  # only a legal action is sure to have a notation
        mover = self._state.seat_number(seat)
        step = advance(self._state, mover, self._state.notation(mover, action), self._state.chance)
        self._record.moves.append(Move(mover, step.notation, step.chance))
        self._state = step.state

    def moves(self) -> Iterator[Played]:
        """Each state is the caller's, and draws its future chance afresh."""
        for step, move in zip(replay(self._record), self._record.moves, strict=False):
            before = step.state.clone()
            before.chance = seeded(None)
            yield Played(before, move.seat, before.parse(move.seat, move.notation))

    def write(self, path: str | PathLike[str], names: Sequence[str] | None = None) -> None:
        listed = self.names if names is None else [str(name) for name in names]
        if len(listed) not in (0, self._state.players):
            raise ValueError(f"There are {self._state.players} seats, and {len(listed)} names.")
        text = write_record(self._record, listed or None)
        Path(path).write_text(text, "utf-8", errors="replace", newline="\n")


def record(
    game: str,
    players: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    preset: str | None = None,
    **options: Any,
) -> Recording:
    """Start the game that `new` would, and keep its record. Raises `BadOptions`."""
    setup, chance = find_game(game).set_up(players, preset, options), seeded(seed)
    step = begin(setup, chance)
    return Recording(Record(setup, step.chance, []), step.state)


def read_record(
    path: str | PathLike[str], seed: SupportsIndex | None = None, encoding: str | None = None
) -> Recording:
    """A file's game, checked against the rules, or `BadRecord`. Play goes on with the seed."""
    # Imported here: the reader of other sites' logs imports their game.
    from hoitoi._decoding import NotText
    from hoitoi.adapters.saved_games import LARGEST, read_saved_game

    with Path(path).open("rb") as file:
        data = file.read(LARGEST + 1)
    try:
        saved = read_saved_game(data, encoding)
    except NotText:
        raise BadRecord(part("undecodable", encoding=encoding or "UTF-8")) from None
    for step in replay(saved.record):
        state = step.state
    state.chance = seeded(seed)
    recording = Recording(saved.record, state)
    recording.names = saved.names if len(saved.names) == state.players else []
    recording.warnings = [str(caveat) for caveat in saved.warnings]
    return recording
