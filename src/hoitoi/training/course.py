"""A whole training, round by round. Each round follows from the seed and the one before."""

import gc
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from statistics import fmean

from hoitoi.bots.policy import inputs_of
from hoitoi.bots.practice import HEURISTIC, LEARNER, PAST_VERSION, Practice
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.core.errors import bad_options
from hoitoi.core.game import Game
from hoitoi.network.exact import Network
from hoitoi.training import fitting
from hoitoi.training.fitting import Learner, Pace
from hoitoi.training.self_play import Experience, Lesson, deal, play_to_learn, seat_sides

GAMES_A_ROUND = 512
# It first copies the heuristic, for this share of the games and no more than so many.
IMITATED_SHARE, MOST_IMITATED = 0.1, 20_000
# In each hundred games, the other sides are a past version or the heuristic in so many.
AGAINST_THE_PAST, AGAINST_THE_HEURISTIC = 15, 5
PAST_VERSIONS = 12
# At the start and at the end
RATES = 3.5e-3, 3e-5
CURIOSITIES = 0.12, 0.015
FURTHER_FROM = 0.5  # the progress at which a trained network takes up the course


@dataclass(frozen=True)
class Plan:
    game: Game
    lessons: Sequence[Lesson]
    games: int
    seed: int
    command: str
    start: Network | None  # to train further

    @property
    def rounds(self) -> int:
        return -(-self.games // GAMES_A_ROUND)


@dataclass
class Course:
    plan: Plan
    learner: Learner
    rounds_done: int = 0
    cpu_seconds: float = 0.0
    past: list[Network] = field(default_factory=list)

    @classmethod
    def blank(cls, plan: Plan) -> "Course":
        return cls(plan, fitting.untrained(inputs_of(plan.game)[1], derive_seed(plan.seed)))

    def games_done(self) -> int:
        return min(self.plan.games, self.rounds_done * GAMES_A_ROUND)

    def network(self) -> Network:
        plan, layers = self.plan, fitting.exact_layers(self.learner)
        command, seconds = plan.command, round(self.cpu_seconds)
        if plan.start is not None:
            command, seconds = f"{plan.start.command}\n{command}", plan.start.cpu_seconds + seconds
        return Network(plan.game.id, inputs_of(plan.game)[0], layers, command, seconds)

    def next_round(self) -> float | None:
        """Returns the learner's mean outcome against the heuristic, if they met."""
        gc.disable()  # with so many games alive, looking for cycles would double the time
        try:
            return self._play_and_learn()
        finally:
            gc.enable()

    def _play_and_learn(self) -> float | None:
        began, pace = time.process_time(), self._pace()
        if self.rounds_done == 0:
            self._begin(pace)
        network = self.network()
        if self.rounds_done % -(-self.plan.rounds // PAST_VERSIONS) == 0:
            self.past.append(network)
        games = self._deal()
        experience = self._play(games, network, pace)
        self.learner = fitting.fitted(self.learner, experience, pace, self._seed("fit"))
        self.rounds_done += 1
        self.cpu_seconds += time.process_time() - began
        met = [
            each.outcome(each.holders.index(LEARNER)) for each in games if HEURISTIC in each.holders
        ]
        return fmean(met) if met else None

    def _begin(self, pace: Pace) -> None:
        start = self.plan.start
        sample = self._play(self._deal(), start or self.network(), pace)
        self.learner = fitting.standardised(self.learner, sample.rows)
        if start is not None:
            self.learner = fitting.starting_from(self.learner, start.layers)

    def _progress(self) -> float:
        done = self.rounds_done / self.plan.rounds
        return done if self.plan.start is None else FURTHER_FROM + (1 - FURTHER_FROM) * done

    def _pace(self) -> Pace:
        plan, progress = self.plan, self._progress()
        rate, curiosity = (
            first + progress * (last - first) for first, last in (RATES, CURIOSITIES)
        )
        is_early = self.games_done() < min(IMITATED_SHARE * plan.games, MOST_IMITATED)
        imitating = is_early and plan.start is None and "heuristic" in plan.game.bots
        return Pace(rate, curiosity, imitating)

    def _seed(self, *purpose: object) -> int:
        return derive_seed(self.plan.seed, self.rounds_done, *purpose)

    def _deal(self) -> list[Practice]:
        plan, games = self.plan, []
        for number in range(min(GAMES_A_ROUND, plan.games - self.games_done())):
            chance = seeded(self._seed(number))
            game = deal(plan.game, plan.lessons, number, chance)
            game.features.practise(game.state, chance, self._progress())
            lot, seat = chance.pick(100), chance.pick(game.state.players)
            if lot < AGAINST_THE_PAST:
                seat_sides(game, seat, LEARNER, PAST_VERSION)
            elif lot < AGAINST_THE_PAST + AGAINST_THE_HEURISTIC and game.heuristic is not None:
                seat_sides(game, seat, LEARNER, HEURISTIC)
            games.append(game)
        return games

    def _play(self, games: list[Practice], network: Network, pace: Pace) -> Experience:
        known = self.past[1:] or [network]  # the first had learnt nothing
        past = known[seeded(self._seed("past")).pick(len(known))]
        experience = play_to_learn(games, network, past, pace.imitating, self._seed("play"))
        if experience is None:
            raise bad_options("no_choice")
        return experience
