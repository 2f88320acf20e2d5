"""Learns the policy that Tichu's search plays out with, by policy gradient in self-play.

python tools/train/tichu.py train [STAGE ...]         writes search/weights.csv; 1 starts afresh
python tools/train/tichu.py duel BUDGET DEALS SEED    points a round against the heuristic
python tools/train/tichu.py prospects                 fits the chance of winning to the totals

Run it compiled.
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
from hoitoi.core.chance import seeded
from hoitoi.games.tichu.bot.beliefs import copy_of
from hoitoi.games.tichu.bot.heuristic.player import Heuristic
from hoitoi.games.tichu.bot.policy.player import Learner, Policy
from hoitoi.games.tichu.bot.policy.rating import ON_OPPONENT, ON_PARTNER, SUPPORTER
from hoitoi.games.tichu.bot.weights import LEARNED, RANKS, Table, Weights
from hoitoi.games.tichu.rules.combinations import BOMB, LONE_DOG, SINGLE, combination
from hoitoi.games.tichu.rules.position import Position

FIRST_SEED = 10**9  # figures are measured on lower ones
STEPS = 1200
DEALS_A_STEP = 40
OPENINGS, PLAYINGS = 2, 3  # of each deal, and of each opening: they are one another's baselines
RATES = {1: 0.08, 2: 0.05}  # by stage
CURIOSITY, DECAY = 3.0, 0.002
LENGTHS = [1, 1, 1, 2, 3, 5, 5, 4, 4]  # the shortest of each kind
LEAD_WORTH = 3.0  # the heuristic's unit, in log-odds


def deal(seed: int) -> Position:
    table = hoitoi.new("tichu", seed=seed)
    assert isinstance(table, Position)
    return table


def lead_of(table: Position) -> int:
    return table.totals[0] - table.totals[1]


def first_guess() -> Weights:
    """The heuristic's worths of combinations, and a little common sense."""
    weights = Weights("")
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
    table = deal(seed)
    Policy(Weights("")).open_round(table)
    return table


def grid(table: Table) -> NDArray[np.float64]:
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
            learner.finish_round(table := copy_of(start))
            playings.append(learner.decisions)
            leads.append(lead_of(table))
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
    weights = first_guess() if stage == 1 else Weights(path.read_text("utf-8"))
    first_seed = FIRST_SEED + (stage - 1) * STEPS * DEALS_A_STEP
    chance = seeded(first_seed)
    tables = list(weights.tables.values())
    guess = np.concatenate([table.values for table in tables])
    ends = np.cumsum([len(table.values) for table in tables])[:-1]
    values, drift, noise = guess.copy(), np.zeros_like(guess), np.zeros_like(guess)
    for step in range(STEPS):
        learner = Learner(weights, chance)
        for number in range(DEALS_A_STEP):
            learner.hands.forget()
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
            table = hoitoi.new("tichu", seed=number)
            assert isinstance(table, Position)
            while not table.sheet:
                play_out(table, bots, 1)
            lead += sign * lead_of(table) / 2
        leads.append(lead)
        searches += search.searches
    error = 1.96 * statistics.stdev(leads) / math.sqrt(deals)
    seconds = time.process_time() - started
    print(
        f"{statistics.fmean(leads):+.1f} ± {error:.1f} points a round; {searches / deals / 2:.1f} "
        f"searches and {500 * seconds / deals:.0f} ms a round"
    )


def prospects() -> None:
    """Draws games from the scores of self-play rounds, and tries a grid of the two constants."""
    policy, scores = Policy(LEARNED), []
    for seed in range(FIRST_SEED, FIRST_SEED + 3000):
        policy.hands.forget()
        policy.finish_round(table := deal(seed))
        scores += [table.totals, table.totals[::-1]]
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
    commands.add_parser("prospects")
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
        prospects()


if __name__ == "__main__":
    main()
