"""Every bot against every other, and the ratings that explain the results."""

import math
import random
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import NamedTuple

from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.lab.job import Job
from hoitoi.lab.one_game import play

POINTS = 400 / math.log(10)  # Elo's scale: 400 ahead wins ten times as often
RESAMPLES = 200
CLOSE_ENOUGH = 1e-6

Pair = tuple[int, int]


@dataclass
class Results:
    played: dict[Pair, int] = field(default_factory=dict)
    won: dict[Pair, float] = field(default_factory=dict)  # by the first of the two; a tie is shared
    games: int = 0
    cpu_seconds: float = 0.0

    def note(self, pair: Pair, games: int, won: float) -> None:
        self.played[pair] = self.played.get(pair, 0) + games
        self.won[pair] = self.won.get(pair, 0.0) + won
        self.games += games

    def add(self, other: "Results") -> None:
        self.cpu_seconds += other.cpu_seconds
        for pair, games in other.played.items():
            self.note(pair, games, other.won[pair])


def sides_of(setup: Setup) -> list[int]:
    """Each seat's, numbered from 0."""
    state = setup.start(seeded(0))
    teams = [state.team(seat) for seat in range(setup.players)]
    return [list(dict.fromkeys(teams)).index(team) for team in teams]


@dataclass(frozen=True)
class RoundRobin:
    """Two bots hold alternate sides. Every pair plays each deal twice, changing places."""

    setup: Setup
    bots: list[str]
    labels: list[str]
    deals: int
    seed: int

    @cached_property
    def pairs(self) -> list[Pair]:
        return list(combinations(range(len(self.bots)), 2))

    @cached_property
    def sides(self) -> list[int]:
        return sides_of(self.setup)

    @property
    def numbers(self) -> range:
        return range(2 * self.deals * len(self.pairs))

    def blank(self) -> Results:
        return Results()

    def play(self, number: int, found: Results) -> None:
        meeting, swapped = divmod(number, 2)
        deal, at = divmod(meeting, len(self.pairs))
        pair = self.pairs[at]
        seated = [pair[(side + swapped) % 2] for side in self.sides]
        bots, labels = ([names[each] for each in seated] for names in (self.bots, self.labels))
        winners = play(Job(self.setup, bots, 1, self.seed, True, labels), deal).winners
        won = {self.sides[seat]: seated[seat] == pair[0] for seat in winners}
        found.note(pair, 1, sum(won.values()) / len(won) if won else 0.5)


class Rating(NamedTuple):
    value: float
    low: float
    high: float


def ratings(results: Results, bots: int) -> list[Rating]:
    """Against the first bot's 0. The 95% intervals come from drawing each pair's result again."""
    draw, pairs = random.Random(0), list(results.played)
    # Half a win each way keeps a bot that never lost from an endless rating.
    games = {pair: results.played[pair] + 1.0 for pair in pairs}
    shares = {pair: (results.won[pair] + 0.5) / games[pair] for pair in pairs}

    def redrawn(pair: Pair) -> float:
        return draw.betavariate(games[pair] * shares[pair], games[pair] * (1 - shares[pair]))

    others = [_fit(games, {pair: redrawn(pair) for pair in pairs}, bots) for _ in range(RESAMPLES)]
    tail = RESAMPLES // 40
    return [
        Rating(value, *sorted(column)[tail :: RESAMPLES - 1 - 2 * tail][:2])
        for value, *column in zip(_fit(games, shares, bots), *others, strict=True)
    ]


def _fit(games: dict[Pair, float], shares: dict[Pair, float], bots: int) -> list[float]:
    """Bradley and Terry's model, by Newman's iteration."""
    met: list[list[tuple[int, float, float]]] = [[] for _ in range(bots)]
    for (one, other), count in games.items():
        share = min(max(shares[one, other], CLOSE_ENOUGH), 1 - CLOSE_ENOUGH)
        met[one].append((other, count * share, count * (1 - share)))
        met[other].append((one, count * (1 - share), count * share))
    strengths = [1.0] * bots
    for _ in range(1000):
        before = strengths.copy()
        for bot in (each for each in range(bots) if met[each]):
            both = [strengths[bot] + strengths[rival] for rival, _, _ in met[bot]]
            rows = list(zip(met[bot], both, strict=True))
            earned = sum(won * strengths[rival] / total for (rival, won, _), total in rows)
            strengths[bot] = earned / sum(lost / total for (_, _, lost), total in rows)
        change = max(abs(math.log(a / b)) for a, b in zip(before, strengths, strict=True))
        if change < CLOSE_ENOUGH:
            break
    return [POINTS * math.log(each / strengths[0]) for each in strengths]
