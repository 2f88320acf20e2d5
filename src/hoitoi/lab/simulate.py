"""Bots against bots, and who wins."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from hoitoi.lab.batches import run, total_of
from hoitoi.lab.counting.study import Study
from hoitoi.lab.counting.watching import Outcome
from hoitoi.lab.job import MOST_MOVES, Job
from hoitoi.lab.keeping import Kept, is_lost, kept
from hoitoi.lab.one_game import play_through
from hoitoi.lab.pool import local_workers

__all__ = ["MOST_MOVES", "Job", "Simulation", "Tally", "simulate", "win_counts"]


@dataclass
class BotTally:
    wins: int = 0  # alone, or with its team
    ties: int = 0
    score: int = 0


@dataclass
class Tally:
    bots: list[BotTally]
    games: int = 0
    unfinished: int = 0
    moves: int = 0
    cpu_seconds: float = 0.0
    study: Study = field(default_factory=Study)
    # These are a batch's own, and no total keeps them.
    outcomes: list[Outcome] = field(default_factory=list)
    records: list[Kept] = field(default_factory=list)

    def note(self, outcome: Outcome) -> None:
        self.games += 1
        self.moves += outcome.moves
        if not outcome.finished:
            self.unfinished += 1
            return
        for entrant, score in zip(outcome.entrants, outcome.scores, strict=True):
            self.bots[entrant].score += score
        for seat in outcome.winners:
            bot = self.bots[outcome.entrants[seat]]
            bot.ties += outcome.tied
            bot.wins += not outcome.tied

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.unfinished += other.unfinished
        self.moves += other.moves
        self.cpu_seconds += other.cpu_seconds
        self.study.add(other.study)
        for mine, theirs in zip(self.bots, other.bots, strict=True):
            mine.wins += theirs.wins
            mine.ties += theirs.ties
            mine.score += theirs.score


@dataclass(frozen=True)
class Simulation:
    job: Job
    studied: bool = False  # for a report, which takes longer
    with_outcomes: bool = False
    with_records: bool = False
    only_losses: bool = False

    @property
    def numbers(self) -> range:
        return self.job.numbers

    def blank(self) -> Tally:
        return Tally([BotTally() for _ in self.job.bots])

    def play(self, number: int, found: Tally) -> None:
        ended = play_through(self.job, number, self.studied)
        outcome = ended.outcome
        if ended.details is not None:
            found.study.note(outcome, ended.details)
        found.note(outcome)
        if self.with_outcomes:
            found.outcomes.append(outcome)
        if self.with_records and (is_lost(outcome) or not self.only_losses):
            found.records.append(kept(self.job, ended))


def simulate(job: Job, workers: int = 1) -> Iterator[Tally]:
    """The running total after each batch of games. The last is the result."""
    job.check_bots()
    simulation = Simulation(job)
    total = simulation.blank()
    with local_workers(min(workers, job.games)) as crew:
        for found in run(simulation, crew):
            total.add(found)
            yield total


def win_counts(job: Job, workers: int = 1) -> list[int]:
    """Each bot's wins, alone or with its team, in the order of `job.bots`."""
    job.check_bots()
    with local_workers(min(workers, job.games)) as crew:
        return [bot.wins for bot in total_of(Simulation(job), crew).bots]
