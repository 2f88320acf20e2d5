"""The coach goes through recorded games, and notes what a seat's decisions cost."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from hoitoi.bots.coach import Mistake, judge
from hoitoi.core.game import game_of
from hoitoi.core.guide import WAIT
from hoitoi.core.record import Record, replay
from hoitoi.core.state import State


class Subject(NamedTuple):
    """One seat of one game. A run holds only the files' names, however many there are."""

    file: Path
    seat: int


class Kind(NamedTuple):
    game: str
    played: str  # the first word of each move
    better: str
    reason: str  # its key


class Found(NamedTuple):
    file: str
    seat: int
    move: int  # its number in the game, from 1
    played: str
    better: str
    reason: str
    cost: float  # in the chance of winning
    error: float
    kind: Kind


@dataclass
class Findings:
    mistakes: list[Found] = field(default_factory=list)
    decisions: int = 0
    games: int = 0
    cpu_seconds: float = 0.0

    def add(self, other: "Findings") -> None:
        self.mistakes += other.mistakes
        self.decisions += other.decisions
        self.games += other.games
        self.cpu_seconds += other.cpu_seconds

    def costliest(self) -> list[Found]:
        return sorted(self.mistakes, key=lambda each: -each.cost)

    def by_kind(self) -> list[list[Found]]:
        """The kind that cost most in all is first, as is the costliest of each."""
        kinds: dict[Kind, list[Found]] = {}
        for each in self.costliest():
            kinds.setdefault(each.kind, []).append(each)
        return sorted(kinds.values(), key=lambda alike: -sum(each.cost for each in alike))


@dataclass(frozen=True)
class Review:
    subjects: Sequence[Subject]
    read: Callable[[Path], Record]
    playouts: int | None  # for each decision; None leaves it to the game

    @property
    def numbers(self) -> range:
        return range(len(self.subjects))

    def blank(self) -> Findings:
        return Findings()

    def play(self, number: int, found: Findings) -> None:
        subject = self.subjects[number]
        record, seat = self.read(subject.file), subject.seat
        for made, (step, move) in enumerate(zip(replay(record), record.moves, strict=False)):
            state = step.state
            if move.seat == seat and (len(state.legal(seat)) > 1 or seat not in state.actors()):
                playouts = self.playouts or game_of(state).playouts
                mistake = judge(state, seat, state.parse(seat, move.notation), made, playouts)
                found.decisions += 1
                if mistake is not None:
                    found.mistakes.append(_in_words(mistake, subject, state, made, move.notation))
        found.games += 1


def _in_words(mistake: Mistake, subject: Subject, state: State, made: int, played: str) -> Found:
    file, seat = str(subject.file), subject.seat
    game, advice = state.setup.game, mistake.better
    better = "wait" if advice.move == WAIT else state.notation(seat, advice.move)
    kind = Kind(game.id, played.split()[0], better.split()[0], advice.reason.key)
    reason = game.english(advice.reason)
    return Found(file, seat, made + 1, played, better, reason, mistake.cost, mistake.error, kind)
