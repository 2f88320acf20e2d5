"""Learns the policy that Tichu's search plays out with, by policy gradient in self-play.

python tools/train/tichu.py train [STAGE ...]         writes bot/weights.csv; 1 starts afresh
python tools/train/tichu.py duel BUDGET DEALS SEED    points a round against the heuristic
python tools/train/tichu.py value                     fits the chance of winning to the totals

`train` subclasses the policy, so it needs HOITOI_PURE=1. Run the others compiled.
"""

import argparse
import gc
import math
import statistics
import time
from importlib import resources
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.bots.search import SearchBot
from hoitoi.core.bot import Bot
from hoitoi.core.chance import Chance, seeded
from hoitoi.core.logistic import exp
from hoitoi.games.tichu.bot.features import ON_OPPONENT, ON_PARTNER, SUPPORTER
from hoitoi.games.tichu.bot.heuristic.player import Heuristic
from hoitoi.games.tichu.bot.policy.opening import GiftRater
from hoitoi.games.tichu.bot.policy.player import FINE, Policy
from hoitoi.games.tichu.bot.policy.rating import Rater, total_over
from hoitoi.games.tichu.bot.policy.tricks import PlayRater
from hoitoi.games.tichu.bot.weights import POLICY_WEIGHTS, RANKS, PolicyWeights, WeightTable
from hoitoi.games.tichu.rules.combinations import BOMB, LONE_DOG, SINGLE, combination
from hoitoi.games.tichu.rules.moves import cards_in
from hoitoi.games.tichu.rules.position import Position, copy_of

FIRST_SEED = 10**9  # figures are measured on lower ones
STEPS = 1200
DEALS_A_STEP = 40
OPENINGS, PLAYINGS = 2, 3  # of each deal, and of each opening: they are one another's baselines
RATES = {1: 0.08, 2: 0.05}  # by stage
CURIOSITY, DECAY = 3.0, 0.002
LENGTHS = [1, 1, 1, 2, 3, 5, 5, 4, 4]  # the shortest of each kind
LEAD_WORTH = 3.0  # the heuristic's unit, in log-odds


class LearningTable(WeightTable):
    """Ratings are sums of entries, so rating an option again shows which entries to credit."""

    slope = 0.0  # what each entry that is read is credited with

    def __init__(self, table: WeightTable) -> None:
        self.rows, self.columns, self.values = table.rows, table.columns, table.values
        self.slopes = [0.0] * len(table.values)

    def at(self, layer: int, row: int, column: int) -> float:
        self.slopes[(layer * self.rows + row) * self.columns + column] += LearningTable.slope
        return super().at(layer, row, column)


def learning(weights: PolicyWeights) -> list[LearningTable]:
    """Replaces each of the tables with one that gathers its gradient."""
    tables = {name: LearningTable(table) for name, table in weights.tables.items()}
    vars(weights).update(tables, tables=tables)
    return list(tables.values())


class Decision:
    def __init__(self, rater: Rater, position: Position, seat: int, options: list[int]) -> None:
        self.rater, self.position, self.seat, self.options = rater, copy_of(position), seat, options
        rater.look(position, seat)
        self.ratings = [rater.rate(option) for option in options]
        odds = [exp(rating - max(self.ratings)) for rating in self.ratings]
        self.chances = [each / sum(odds) for each in odds]
        self.taken = 0

    def credit(self, option: int, slope: float) -> None:
        """Adds the slope to those of the entries that make up the option's rating."""
        rater = self.rater
        rater.look(self.position, self.seat)
        LearningTable.slope = slope
        rater.rate(option)
        if isinstance(rater, PlayRater | GiftRater):  # these add the worth of the hand that is left
            left = self.position.hands[self.seat] - cards_in(option)
            total_over(rater.planner.plan(left), rater.weights.held)
        LearningTable.slope = 0.0


class Learner(Policy):
    """It explores, and notes what it did."""

    def __init__(self, weights: PolicyWeights, chance: Chance) -> None:
        super().__init__(weights)
        self.chance = chance
        self.decisions: list[Decision] = []

    def choose(self, rater: Rater, position: Position, seat: int, options: list[int]) -> int:
        decision = Decision(rater, position, seat, options)
        left = self.chance.pick(FINE) / FINE - decision.chances[0]
        while left >= 0.0 and decision.taken + 1 < len(options):
            decision.taken += 1
            left -= decision.chances[decision.taken]
        self.decisions.append(decision)
        return options[decision.taken]

    def learn(self, decisions: list[Decision], gain: float, curiosity: float) -> None:
        """The policy gradient, where seats 0 and 2 did `gain` points better than usual.

        `curiosity` is the price of entropy, in points: it keeps near rivals' ratings near.
        """
        for decision in decisions:
            chances, ratings = decision.chances, decision.ratings
            mean = sum(chance * rating for chance, rating in zip(chances, ratings, strict=True))
            own = -gain if decision.seat & 1 else gain
            for index, option in enumerate(decision.options):
                slope = -chances[index] * (own + curiosity * (ratings[index] - mean))
                slope += own if index == decision.taken else 0.0
                if abs(slope) > 0.02:
                    decision.credit(option, slope)


def deal(seed: int) -> Position:
    position = hoitoi.new("tichu", seed=seed)
    assert isinstance(position, Position)
    return position


def lead_of(position: Position) -> int:
    return position.totals[0] - position.totals[1]


def first_guess() -> PolicyWeights:
    """The heuristic's worths of combinations, and a little common sense."""
    weights = PolicyWeights("")
    planners = [Heuristic(0).planner(opened(FIRST_SEED + number), 0) for number in range(20)]
    for kind in range(BOMB + 1):
        for rank in range(RANKS):
            combo = combination(kind or SINGLE, LENGTHS[kind], rank) + (kind == 0)
            if kind == LONE_DOG or rank >= (1 if kind <= SINGLE else LENGTHS[kind]):
                worth = statistics.fmean(planner.worth(combo) for planner in planners)
                weights.held.values[kind * RANKS + rank] = LEAD_WORTH * worth
                weights.call_held.values[kind * RANKS + rank] = 1.5 * worth + 0.2
    power, face = np.arange(14), np.arange(17)
    guesses = {name: grid(table) for name, table in weights.tables.items()}
    guesses["role_breaks"][ON_OPPONENT] = 3.0
    guesses["role_breaks"][ON_PARTNER] = -1.0
    guesses["role_plays"][:, :, 0] = 8.0
    guesses["role_plays"][:, SUPPORTER, 0] = -3.0
    guesses["role_risk"][0] = 0.2 * np.arange(7)
    guesses["grand_power"][:] = power - 7.0
    guesses["grand_role"][0, 0, SUPPORTER] = -12.0
    guesses["call_power"][:] = 0.25 * power - 1.0
    guesses["gift_face"][0] = 7.0 * (face / 16) ** 4
    guesses["gift_face"][0, SUPPORTER] *= 2.5
    guesses["gift_face"][1:] = -8.0 * (face / 16) ** 3
    for name, table in weights.tables.items():
        table.values = guesses[name].ravel().tolist()
    return weights


def opened(seed: int) -> Position:
    position = deal(seed)
    Policy(PolicyWeights("")).open_round(position)
    return position


def grid(table: WeightTable) -> NDArray[np.float64]:
    return np.array(table.values).reshape(-1, table.rows, table.columns)


def study(learner: Learner, seed: int) -> None:
    dealt, openings, means = deal(seed), [], []
    for _ in range(OPENINGS):
        learner.decisions = []
        learner.open_round(start := copy_of(dealt))
        openings.append(learner.decisions)
        playings, leads = [], []
        for _ in range(PLAYINGS):
            learner.decisions = []
            learner.finish_round(position := copy_of(start))
            playings.append(learner.decisions)
            leads.append(lead_of(position))
        means.append(mean := sum(leads) / PLAYINGS)
        for decisions, lead in zip(playings, leads, strict=True):
            learner.learn(decisions, (lead - mean) * PLAYINGS / (PLAYINGS - 1), CURIOSITY)
    for decisions, mean in zip(openings, means, strict=True):
        gain = (mean - sum(means) / OPENINGS) * OPENINGS / (OPENINGS - 1)
        learner.learn(decisions, PLAYINGS * gain, PLAYINGS * CURIOSITY)


def train(stage: int) -> None:
    """Adam, with a pull towards where it began that keeps rarely used entries from wandering."""
    gc.disable()  # it would only walk through the plans, which have no cycles
    path = Path(str(resources.files("hoitoi.games.tichu.bot") / "weights.csv"))
    weights = first_guess() if stage == 1 else PolicyWeights(path.read_text("utf-8"))
    first_seed = FIRST_SEED + (stage - 1) * STEPS * DEALS_A_STEP
    chance = seeded(first_seed)
    tables = learning(weights)
    guess = np.concatenate([table.values for table in tables])
    ends = np.cumsum([len(table.values) for table in tables])[:-1]
    values, drift, noise = guess.copy(), np.zeros_like(guess), np.zeros_like(guess)
    for step in range(STEPS):
        learner = Learner(weights, chance)
        for number in range(DEALS_A_STEP):
            learner.planner.forget()
            study(learner, first_seed + step * DEALS_A_STEP + number)
        slopes = np.concatenate([table.slopes for table in tables])
        drift += 0.2 * (slopes - drift)
        noise += max(0.01, 1 / (step + 1)) * (slopes * slopes - noise)
        rate = RATES[stage] * min(1.0, 1.5 * (1 - step / STEPS))
        values += rate * (drift / (np.sqrt(noise) + 30.0) - DECAY * (values - guess))
        for table, part in zip(tables, np.split(values, ends), strict=True):
            table.values, table.slopes = part.tolist(), [0.0] * len(part)
    lines = [
        ",".join([name, *(str(round(100 * value)) for value in table.values)])
        for name, table in weights.tables.items()
    ]
    path.write_text("\n".join(lines) + "\n", "utf-8")


def duel(budget: str, deals: int, seed: int) -> None:
    """Each pair plays both sides of a game's first deal. A budget of 1 is the policy alone."""
    leads, searches, started = [], 0, time.process_time()
    for number in range(seed, seed + deals):
        search, lead = SearchBot(number, budget), 0.0
        for sign in (1, -1):
            bots: list[Bot] = [search, Heuristic(0)][::sign] * 2
            position = hoitoi.new("tichu", seed=number)
            assert isinstance(position, Position)
            while not position.sheet:
                play_out(position, bots, 1)
            lead += sign * lead_of(position) / 2
        leads.append(lead)
        searches += search.searches
    error = 1.96 * statistics.stdev(leads) / math.sqrt(deals)
    seconds = time.process_time() - started
    print(
        f"{statistics.fmean(leads):+.1f} ± {error:.1f} points a round; {searches / deals / 2:.1f} "
        f"searches and {500 * seconds / deals:.0f} ms a round"
    )


def fit_value() -> None:
    """Draws games from the scores of self-play rounds, and tries a grid of the two constants."""
    policy, scores = Policy(POLICY_WEIGHTS), []
    for seed in range(FIRST_SEED, FIRST_SEED + 3000):
        policy.planner.forget()
        policy.finish_round(position := deal(seed))
        scores += [position.totals, position.totals[::-1]]
    totals = np.random.default_rng(0).choice(scores, (10_000, 40)).cumsum(axis=1)
    last = (totals.max(axis=2) >= 1000).argmax(axis=1)
    leads, in_play = totals[:, :, 0] - totals[:, :, 1], np.arange(40) < last[:, None]
    for_winner = (leads * np.sign(leads[np.arange(len(last)), last])[:, None])[in_play]
    to_go = 1000 - totals.max(axis=2)[in_play]
    _, spread, pace = min(
        (np.logaddexp(0, -for_winner / spread / np.sqrt(0.5 + to_go / pace)).mean(), spread, pace)
        for spread in range(100, 300, 10)
        for pace in range(80, 400, 40)
    )
    print(f"SPREAD = {spread}, POINTS_A_ROUND = {pace}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("train").add_argument("stages", type=int, nargs="*", default=list(RATES))
    commands.add_parser("value")
    duels = commands.add_parser("duel")
    duels.add_argument("budget")
    duels.add_argument("deals", type=int)
    duels.add_argument("seed", type=int)
    asked = parser.parse_args()
    if asked.command == "train":
        for stage in asked.stages:
            train(stage)
    elif asked.command == "duel":
        duel(asked.budget, asked.deals, asked.seed)
    else:
        fit_value()


if __name__ == "__main__":
    main()
