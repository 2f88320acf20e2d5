"""Two sets of rules on the same deals, with what their designer asks beyond a comparison."""

from collections import defaultdict
from dataclasses import dataclass, field, replace

from hoitoi.lab.compare import Comparison, Contrasts, Pairs
from hoitoi.lab.counting.measures import CHOICES, SKILL, Measure, of_the_game, times_used
from hoitoi.lab.counting.sums import TwoRatios
from hoitoi.lab.counting.watching import Details, Outcome
from hoitoi.lab.job import Job
from hoitoi.lab.one_game import play, watch


@dataclass
class Lengths:
    games: dict[int, int] = field(default_factory=dict)  # how many were of each length
    examples: dict[int, int] = field(default_factory=dict)  # the number of the first of them

    def note(self, length: int, number: int) -> None:
        self.games[length] = self.games.get(length, 0) + 1
        self.examples.setdefault(length, number)

    def typical(self) -> int:
        """The number of a game of the median length."""
        left = sum(self.games.values()) / 2
        for length in sorted(self.games):
            left -= self.games[length]
            if left <= 0:
                return self.examples[length]
        raise ValueError("no games")


@dataclass
class Findings:
    pairs: Pairs = field(default_factory=lambda: defaultdict(TwoRatios))
    lengths: tuple[Lengths, Lengths] = field(default_factory=lambda: (Lengths(), Lengths()))
    games: int = 0

    def contrasts(self) -> Contrasts:
        return Contrasts([self.pairs], self.games)


class Trial:
    def __init__(self, baseline: Job, variant: Job, length: str) -> None:
        """`length` is the id of the measure that says how long a game was. Else its moves do."""
        self._jobs = baseline, variant
        self._comparison = Comparison(baseline, [variant])
        self._length = length

    def play_next(self, found: Findings) -> None:
        number, pairs = found.games, found.pairs
        first, second = watched = [watch(job, number) for job in self._jobs]
        self._comparison.note(found.contrasts(), first, [second])
        players = len(first[0].entrants)
        pairs[CHOICES].note(first[1].choices, players, second[1].choices, players)
        before, after = (_beats_random_play(job, number) for job in self._jobs)
        pairs[SKILL].note(before, 1, after, 1)
        used, also_used = (times_used(details) for _, details in watched)
        for item in {*first[1].in_play, *second[1].in_play}:
            pairs[Measure("used", item)].note(used[item] > 0, 1, also_used[item] > 0, 1)
        for lengths, game in zip(found.lengths, watched, strict=True):
            lengths.note(self._length_of(*game), number)
        found.games += 1

    def _length_of(self, outcome: Outcome, details: Details) -> int:
        readings = {each.id: part for each, (part, _) in of_the_game(outcome, details).items()}
        return readings.get(self._length, outcome.moves)


def _beats_random_play(job: Job, number: int) -> bool:
    """Whether the first bot wins that deal when all the others move at random."""
    outcome = play(replace(job, bots=[job.bots[0], *["random"] * len(job.bots[1:])]), number)
    return outcome.won(outcome.entrants.index(0))
