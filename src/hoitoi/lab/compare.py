"""Plays variants on the same deals as a baseline, and keeps their figures side by side."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from hoitoi.lab.counting.measures import Measure, Readings, of_the_game, times_used
from hoitoi.lab.counting.sums import TwoRatios, add_each
from hoitoi.lab.counting.watching import Details, Outcome
from hoitoi.lab.job import Job
from hoitoi.lab.one_game import watch

Pairs = dict[Measure, TwoRatios]  # the baseline's figure, then the variant's
Watched = tuple[Outcome, Details]
Groups = dict[tuple[str, str], list[int]]  # entrants, by their bot in each


@dataclass
class Contrasts:
    variants: list[Pairs]
    games: int = 0
    cpu_seconds: float = 0.0

    def add(self, other: "Contrasts") -> None:
        self.games += other.games
        self.cpu_seconds += other.cpu_seconds
        for mine, theirs in zip(self.variants, other.variants, strict=True):
            add_each(mine, theirs)

    def pairs(self, variant: int) -> Pairs:
        """With the games in which neither used an item, which are not noted one by one."""
        whole: Pairs = defaultdict(TwoRatios)
        add_each(whole, self.variants[variant])
        for measure, pair in whole.items():
            if measure.kind == "use":
                pair.note(0, 1, 0, 1, self.games - pair.games)
        return dict(whole)


@dataclass(frozen=True)
class Comparison:
    baseline: Job
    variants: list[Job]

    @property
    def numbers(self) -> range:
        return self.baseline.numbers

    def blank(self) -> Contrasts:
        return Contrasts([defaultdict(TwoRatios) for _ in self.variants])

    def play(self, number: int, found: Contrasts) -> None:
        self.note(
            found, watch(self.baseline, number), [watch(job, number) for job in self.variants]
        )

    def note(self, found: Contrasts, baseline: Watched, others: list[Watched]) -> None:
        outcome, details = baseline
        readings, used = of_the_game(outcome, details), times_used(details)
        for pairs, groups, other in zip(found.variants, self._groups, others, strict=True):
            theirs = of_the_game(*other) | _of_the_bots(groups, *other)
            for measure, reading in (_of_the_bots(groups, outcome, details) | readings).items():
                if measure in theirs:
                    pairs[measure].note(*reading, *theirs[measure])
            also_used = times_used(other[1])
            for item in {*used, *also_used}:
                pairs[Measure("use", item)].note(used[item], 1, also_used[item], 1)
        found.games += 1

    @cached_property
    def _groups(self) -> list[Groups]:
        every: list[Groups] = []
        for job in self.variants:
            every.append(defaultdict(list))
            for entrant, names in enumerate(zip(self.baseline.names, job.names, strict=False)):
                every[-1][names].append(entrant)
        return every


def _of_the_bots(groups: Groups, outcome: Outcome, details: Details) -> Readings:
    readings: Readings = {}
    for names, entrants in groups.items():
        seats = [outcome.entrants.index(entrant) for entrant in entrants]
        # Rivals who are all the same bot can only have an even share.
        if len(groups) > 1 or len(set(details.teams)) == 1:
            readings[Measure("bot_wins", names)] = sum(map(outcome.won, seats)), len(seats)
        score = sum(outcome.scores[seat] for seat in seats)
        readings[Measure("bot_score", names)] = score, len(seats) * outcome.finished
    return readings
