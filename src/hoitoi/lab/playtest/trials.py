"""Which games the playtest plays."""

from dataclasses import dataclass
from typing import Protocol

from hoitoi._catalog import find_game
from hoitoi.core.game import Setup
from hoitoi.lab.batches import Experiment, Found
from hoitoi.lab.compare import Comparison, Contrasts
from hoitoi.lab.counting.measures import FEWEST_GAMES, Measure
from hoitoi.lab.counting.sums import Ratio
from hoitoi.lab.estimates import Estimate, count_share, mean, share
from hoitoi.lab.job import Job
from hoitoi.lab.simulate import Simulation, Tally
from hoitoi.lab.verdicts import judge

GAME = find_game("birdsong")
PLAYERS, LEVEL = 4, 0.05
HEURISTIC, RANDOM, SEARCH = "heuristic", "random", "search:100"

# A variant is written as for `--set`. The default rules have `phrase=flock` and `mode=complete`.
DEFAULT = ""
PHRASES = ["phrase=single", "phrase=per_play", "phrase=per_unit"]
MODES = ["mode=regular", "mode=basic", "mode=simple"]
OPTIONS = [
    "restart=false",
    "banned=heaven_and_earth,four_beauties,sparrows",
    "medley=true",
    "two_swallows=true",
    "spring_snow=own_turn",
    "spring_snow=every_play",
    "perch=any_time",
    "recite=short",
]
VARIANTS = [*PHRASES, *MODES, *OPTIONS]

TURNS, PERCHING = Measure("count", ("turns",)), Measure("share", ("perching",))
ONE_ROUND, FINALE = Measure("share", ("one_round",)), Measure("share", ("finale",))


class Play(Protocol):
    def __call__(self, title: str, experiment: Experiment[Found], /) -> Found: ...


def setup_of(variant: str, players: int = PLAYERS) -> Setup:
    name, _, value = variant.partition("=")
    return GAME.set_up(players, None, {name: GAME.option(name).read(value)} if name else {})


def estimate(measure: Measure, ratio: Ratio) -> Estimate:
    found = share(ratio) if measure.is_share else mean(ratio)
    return found or Estimate(0, 0, 0)


class Variants:
    """Every variant's figures, from one comparison with the default rules."""

    def __init__(self, contrasts: Contrasts) -> None:
        self.games = contrasts.games
        self.ratios: dict[str, dict[Measure, Ratio]] = {DEFAULT: {}}
        self.differing: dict[str, set[Measure]] = {DEFAULT: set()}
        for index, verdict in enumerate(judge(contrasts, LEVEL)):
            pairs = contrasts.pairs(index)
            self.ratios[DEFAULT] |= {measure: pair.first for measure, pair in pairs.items()}
            self.ratios[VARIANTS[index]] = {measure: pair.second for measure, pair in pairs.items()}
            self.differing[VARIANTS[index]] = {one.measure for one in verdict if one.differs}

    def get(self, variant: str, measure: Measure) -> Estimate:
        return estimate(measure, self.ratios[variant].get(measure, Ratio()))


@dataclass
class Trials:
    games: int
    seed: int
    heuristics: Variants
    randoms: Variants
    skill: dict[str, Estimate]  # the wins of one heuristic among random players, by variant
    search_games: int
    search_skill: dict[str, Estimate]  # and of one search among heuristics
    by_bot: dict[str, Tally]  # the default rules, with that bot in every seat
    by_players: dict[int, Tally]  # the default rules, among heuristics


def play_trials(games: int, seed: int, play: Play) -> Trials:
    search_games = max(FEWEST_GAMES, games // 10)

    def job(variant: str, bots: list[str], count: int) -> Job:
        return Job(setup_of(variant, len(bots)), bots, count, seed)

    def compared(bot: str, count: int) -> Variants:
        baseline, *others = (job(each, [bot] * PLAYERS, count) for each in [DEFAULT, *VARIANTS])
        return Variants(play(f"Every variant, {bot}", Comparison(baseline, others)))

    def wins(variant: str, bot: str, rival: str, count: int) -> Estimate:
        match = Simulation(job(variant, [bot] + [rival] * (PLAYERS - 1), count))
        return count_share(play(f"{bot} against {rival} {variant}", match).bots[0].wins, count)

    def studied(bot: str, players: int = PLAYERS) -> Tally:
        table = job(DEFAULT, [bot] * players, search_games if bot == SEARCH else games)
        return play(f"{players} seats, {bot}", Simulation(table, studied=True))

    by_bot = {bot: studied(bot) for bot in (RANDOM, HEURISTIC, SEARCH)}
    return Trials(
        games,
        seed,
        compared(HEURISTIC, games),
        compared(RANDOM, max(FEWEST_GAMES, games // 4)),
        {each: wins(each, HEURISTIC, RANDOM, games) for each in [DEFAULT, *VARIANTS]},
        search_games,
        {each: wins(each, SEARCH, HEURISTIC, search_games) for each in [DEFAULT, *PHRASES, *MODES]},
        by_bot,
        {
            players: by_bot[HEURISTIC] if players == PLAYERS else studied(HEURISTIC, players)
            for players in range(GAME.min_players, GAME.max_players + 1)
        },
    )
