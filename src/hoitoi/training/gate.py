"""Whether a new network is better than the old, on deals that neither has seen."""

from collections.abc import Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from hoitoi.bots.practice import HEURISTIC, LEARNER, PAST_VERSION
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.core.game import Game
from hoitoi.lab.intervals import Z
from hoitoi.network.exact import Network
from hoitoi.training.self_play import Lesson, deal, play_best, seat_sides

GAMES_AT_ONCE = 512


class Verdict(NamedTuple):
    """Mean chances of winning, of one side on the same deals against the same rivals."""

    new: float
    old: float
    margin: float  # half the 95% interval of their difference

    def is_better(self) -> bool:
        return self.new - self.old > self.margin


class Gate(NamedTuple):
    game: Game
    lessons: Sequence[Lesson]
    games: int
    seed: int

    def judge(self, new: Network, old: Network | None) -> Verdict:
        """With no old network, the heuristic takes its place."""
        rival = HEURISTIC if old is None else PAST_VERSION
        ours, theirs = (self._outcomes(own, rival, new, old or new) for own in (LEARNER, rival))
        gaps = [one - other for one, other in zip(ours, theirs, strict=True)]
        return Verdict(fmean(ours), fmean(theirs), Z * stdev(gaps) / len(gaps) ** 0.5)

    def _outcomes(self, own: int, rival: int, new: Network, old: Network) -> list[float]:
        outcomes: list[float] = []
        for first in range(0, self.games, GAMES_AT_ONCE):
            games = [
                deal(self.game, self.lessons, number, seeded(derive_seed(self.seed, number)))
                for number in range(first, min(first + GAMES_AT_ONCE, self.games))
            ]
            for game in games:
                seat_sides(game, game.number % game.state.players, own, rival)
            play_best(games, new, old)
            outcomes += [game.outcome(game.number % game.state.players) for game in games]
        return outcomes
