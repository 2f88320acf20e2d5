"""A record: the set-up, then the moves and chance outcomes in order. It is the one truth."""

from collections.abc import Iterator
from typing import NamedTuple

from hoitoi.core.chance import Chance, RecordingChance, ScriptedChance
from hoitoi.core.errors import BadRecord, IllegalMove, Part, as_part, part, quote
from hoitoi.core.events import Event
from hoitoi.core.game import Setup
from hoitoi.core.state import State


class Move(NamedTuple):
    seat: int
    notation: str
    chance: list[list[int]]  # the outcomes that it led to


class Record(NamedTuple):
    setup: Setup
    opening: list[list[int]]  # the chance outcomes before the first move
    moves: list[Move]


class Twins(NamedTuple):
    """Two games of the same length that only the seats in `knowing` may tell apart."""

    first: Record
    second: Record
    knowing: list[int]


class Step(NamedTuple):
    """The state after the set-up or a move, and how it came about."""

    state: State
    notation: str  # empty for the set-up
    chance: list[list[int]]
    events: list[Event]


def begin(setup: Setup, chance: Chance) -> Step:
    state = setup.game.state(setup, chance)
    recording, events = _listen(state, chance)
    state.start()
    state.chance, state.events = chance, None
    return Step(state, "", recording.outcomes, events)


def advance(before: State, seat: int, text: str, chance: Chance) -> Step:
    """Make a move on a copy, so `before` still stands if the move cannot be stored."""
    action = before.parse(seat, text)
    state = before.clone()
    recording, events = _listen(state, chance)
    state.perform(seat, action)
    state.chance, state.events = chance, None
    return Step(state, before.spell(seat, action), recording.outcomes, events)


def _listen(state: State, chance: Chance) -> tuple[RecordingChance, list[Event]]:
    recording = RecordingChance(chance)
    events: list[Event] = []
    state.chance, state.events = recording, events
    return recording, events


def begin_as_recorded(setup: Setup, outcomes: list[list[int]]) -> Step:
    return _using_all(outcomes, begin(setup, ScriptedChance(outcomes)))


def advance_as_recorded(before: State, move: Move) -> Step:
    step = advance(before, move.seat, move.notation, ScriptedChance(move.chance))
    return _using_all(move.chance, step)


def _using_all(outcomes: list[list[int]], step: Step) -> Step:
    if len(step.chance) < len(outcomes):
        raise BadRecord(part("chance_left_over"))
    return step


def replay(record: Record) -> Iterator[Step]:
    """The set-up and each move in turn, checked against the rules."""
    try:
        step = begin_as_recorded(record.setup, record.opening)
    except BadRecord as error:
        raise BadRecord(part("set_up"), *error.parts) from None
    yield step
    for number, move in enumerate(record.moves, 1):
        try:
            step = advance_as_recorded(step.state, move)
        except BadRecord as error:
            raise BadRecord(_refused(number, move), *error.parts) from None
        except IllegalMove as error:
            raise BadRecord(_refused(number, move), as_part(error, record.setup.game.id)) from None
        yield step


def _refused(number: int, move: Move) -> Part:
    return part("move", number=number, seat=quote(move.seat), move=quote(move.notation))
