"""Bots against bots. Each game follows from the seed and its number, so workers change nothing."""

import multiprocessing
import signal
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from hoitoi.bots.match import play_out
from hoitoi.bots.names import bot_for
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.core.game import Setup
from hoitoi.core.state import State

MOST_MOVES = 20_000  # a game that lasts longer counts as unfinished
LARGEST_BATCH = 200


@dataclass(frozen=True)
class Job:
    setup: Setup
    bots: list[str]
    games: int
    seed: int
    fixed_seats: bool = False


@dataclass
class BotTally:
    wins: int = 0  # alone, or with its team
    ties: int = 0
    score: int = 0


@dataclass
class Tally:
    bots: list[BotTally] = field(default_factory=list)
    games: int = 0
    unfinished: int = 0
    moves: int = 0
    cpu_seconds: float = 0.0

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.unfinished += other.unfinished
        self.moves += other.moves
        self.cpu_seconds += other.cpu_seconds
        for mine, theirs in zip(self.bots, other.bots, strict=True):
            mine.wins += theirs.wins
            mine.ties += theirs.ties
            mine.score += theirs.score


def simulate(job: Job, workers: int = 1) -> Iterator[Tally]:
    """The running total after each batch of games. The last is the result."""
    for name in job.bots:
        bot_for(job.setup.game, name, 0)  # refuses a bad name before any work starts
    size = min(LARGEST_BATCH, job.games // 50 + 1)
    batches = (
        (job, range(first, min(first + size, job.games))) for first in range(0, job.games, size)
    )
    total, workers = _empty_tally(job), min(workers, job.games)
    for tally in map(_play_batch, batches) if workers == 1 else _in_workers(batches, workers):
        total.add(tally)
        yield total


def _in_workers(batches: Iterator[tuple[Job, range]], workers: int) -> Iterator[Tally]:
    ignore_ctrl_c = (signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(workers, signal.signal, ignore_ctrl_c) as pool:
        yield from pool.imap_unordered(_play_batch, batches)


def _empty_tally(job: Job) -> Tally:
    return Tally([BotTally() for _ in job.bots])


def _play_batch(batch: tuple[Job, range]) -> Tally:
    job, numbers = batch
    tally, started = _empty_tally(job), time.process_time()
    players = job.setup.players
    for number in numbers:
        shift = 0 if job.fixed_seats else number
        entrants = [(seat - shift) % players for seat in range(players)]
        bots = [
            bot_for(job.setup.game, job.bots[entrant], derive_seed(job.seed, number, seat))
            for seat, entrant in enumerate(entrants)
        ]
        state = job.setup.start(seeded(derive_seed(job.seed, number)))
        tally.moves += play_out(state, bots, MOST_MOVES)
        tally.games += 1
        if state.is_over:
            _count_result(state, [tally.bots[entrant] for entrant in entrants])
        else:
            tally.unfinished += 1
    tally.cpu_seconds = time.process_time() - started
    return tally


def _count_result(state: State, by_seat: list[BotTally]) -> None:
    scores, winners = state.result()
    shared = len(winners) > 1 and len({state.team(seat) for seat in winners}) > 1
    for seat, tally in enumerate(by_seat):
        tally.score += scores[seat]
        if seat in winners:
            tally.ties += shared
            tally.wins += not shared
