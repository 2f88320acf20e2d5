"""Trains Pandemic's search by self-play, and writes its policy_weights.toml or value_weights.toml.

python tools/train/pandemic.py policy; python tools/train/pandemic.py value

Both are seeded. Compiled, they take about five CPU-minutes together.
"""

import math
import random
import sys
import textwrap
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit

import hoitoi
from hoitoi.games.pandemic.bot.policy.player import Policy
from hoitoi.games.pandemic.bot.value import features_of
from hoitoi.games.pandemic.bot.weights import POLICY_WEIGHTS, PolicyWeights
from hoitoi.games.pandemic.rules.position import Position

Floats = NDArray[np.float32]
Table = tuple[int, str, int, str]  # seats, preset, epidemics and hands

FOLDER = Path(__file__).parents[2] / "src/hoitoi/games/pandemic/bot"
HEADING = "# Written by tools/train/pandemic.py.\n"
TO_THE_END = 99  # turns
USUAL: Table = (4, "published", 4, "open")

# Close to the heuristic's weights.
FIRST_WEIGHTS = """
ready=85 early_one=34 early_two=14 early_three=6 early_four=2.7 late_one=30 late_two=11 late_three=4
late_four=2 other_hands=0.18 researcher_hand=0.37 card=1 scarce_card=27 fare=2 full_hand_fare=1
overflow=3 cure=90 last_cure=200 first_cube=1.7 second_cube=2 third_cube=4.7 second_at_risk=2.6
third_at_risk=7.7 third_at_once=8 returning=0.13 chain=0.24 outbreaks=0.028 low_supply=0.87
last_cubes=2 covered=0.25 covered_by_medic=0.35 quarantined=0.25 late=0.23 last_turns=18
per_cure=0.08 lab=11 late_lab=0.5 retrieve=8 airlift=14 free_lab=8 event_kept=4 later_cure=0.78
cure_step=0.88 later_cubes=0.42 medic_later=0.46 cube_step=0.59 guard=0.56 hosting=0.6
partner_step=0.88 partner_far=0.75 first_own_step=0.55 own_step=0.63 partner_waiting=0.3
with_researcher=0.58 as_researcher=0.58 dispatched=0.7 unite=0.4 errand=0.6 medic_errand=0.3
"""
# These must stay below one, so they are tuned as odds.
SHARES = ("_step", "other_hands", "covered", "quarantined", "partner_", "dispatched", "late_lab")
TUNING_TABLES = [USUAL] * 6 + [(3, "house", 6, "open"), (2, "published", 6, "open")]
STEPS, NUDGE, LEARNING = 7000, 0.25, 0.03

GAMES, UNITS, PASSES, BATCH = 30_000, 16, 8, 512
FORESIGHT = 0.7  # the share of a position's target that comes from beyond the next


def new_game(table: Table, seed: int) -> Position:
    seats, preset, epidemics, hands = table
    state = hoitoi.new("pandemic", seats, seed, preset, epidemics=epidemics, hands=hands)
    assert isinstance(state, Position)
    return state


def merit(state: Position, weights: PolicyWeights) -> float:
    """A win, and smaller things that tell two losses or two wins apart."""
    Policy(state, weights).play(TO_THE_END)
    if state.ending == "won":
        return 1.5 + min(state.turns_left(), 5) / 25 - state.outbreaks / 50
    return state.cured.bit_count() / 6 - state.outbreaks / 50


def tune_policy(draw: random.Random) -> str:
    """Nudges all weights at random, and the opposite way, and moves towards the better."""
    first = {each.split("=")[0]: float(each.split("=")[1]) for each in FIRST_WEIGHTS.split()}
    is_share = np.array([name == "late" or any(part in name for part in SHARES) for name in first])
    values = np.array(list(first.values()))
    logs = np.log(values / np.where(is_share, 1 - values, 1))

    def named(logs: NDArray[np.float64]) -> dict[str, float]:
        return dict(zip(first, np.where(is_share, expit(logs), np.exp(logs)).tolist(), strict=True))

    mean = logs.copy()
    for step in range(STEPS):
        nudge = np.array(draw.choices([-1, 1], k=len(logs)))
        up, down = (
            PolicyWeights(named(logs + NUDGE * nudge)),
            PolicyWeights(named(logs - NUDGE * nudge)),
        )
        games = [new_game(table, draw.getrandbits(50)) for table in TUNING_TABLES]
        twins = [twin for game in games if isinstance(twin := game.clone(), Position)]
        lead = sum(merit(game, up) for game in games) - sum(merit(twin, down) for twin in twins)
        logs += LEARNING * (1 - 0.7 * step / STEPS) * nudge * lead / len(games)
        mean += (logs - mean) * 6 / STEPS
    return "".join(f"{name} = {value:.3f}\n" for name, value in named(mean).items())


def any_table(draw: random.Random) -> Table:
    if draw.random() < 0.55:
        return USUAL
    hands = "closed" if draw.random() < 0.25 else "open"
    return draw.randint(2, 4), draw.choice(["house", "published"]), draw.randint(4, 6), hands


def self_play(draw: random.Random) -> tuple[Floats, NDArray[np.int64], Floats]:
    """For the start of each turn: its features, the turns that followed it, and the result."""
    features, to_go, won = [], [], []
    for _ in range(GAMES):
        state, rows = new_game(any_table(draw), draw.getrandbits(50)), []
        while not state.is_over:
            rows.append(features_of(state))
            Policy(state, POLICY_WEIGHTS).play(state.turn)
        features.append(np.array(rows, np.float32))
        to_go.append(np.arange(len(rows))[::-1])
        won.append(np.full(len(rows), state.ending == "won", np.float32))
    return np.concatenate(features), np.concatenate(to_go), np.concatenate(won)


def fit_value(draw: random.Random) -> str:
    """Temporal differences, by Adam. The last twentieth of the turns is kept for a check."""
    features, to_go, won = self_play(draw)
    chance, cut = np.random.default_rng(draw.getrandbits(32)), len(won) * 19 // 20
    centre = features.mean(axis=0)
    centre[0] = 0  # the constant sign
    features -= centre
    shapes = [(features.shape[1], UNITS), (UNITS,)]
    weights = [chance.normal(0, 0.1, shape).astype(np.float32) for shape in shapes]
    means, squares = ([np.zeros_like(each) for each in weights] for _ in range(2))
    targets = won.copy()
    for done in range(PASSES):
        rate = 0.01 * 0.6**done
        for rows in np.array_split(chance.permutation(cut), cut // BATCH):
            batch = features[rows]
            totals = batch @ weights[0]
            damping = 1 / (1 + np.abs(totals))
            units = totals * damping
            errors = (expit(units @ weights[1]) - targets[rows]) / len(rows)
            slopes = [batch.T @ (errors[:, None] * weights[1] * damping**2), errors @ units]
            for weight, slope, mean, square in zip(weights, slopes, means, squares, strict=True):
                mean += 0.1 * (slope + 2e-5 * weight - mean)
                square += 0.01 * (slope * slope - square)
                weight -= rate * mean / (np.sqrt(square) + 1e-7)
        totals = features @ weights[0]
        chances = expit((totals / (1 + np.abs(totals))) @ weights[1])
        for turns in range(1, to_go.max() + 1):
            rows = np.flatnonzero(to_go == turns)
            targets[rows] = FORESIGHT * targets[rows + 1] + (1 - FORESIGHT) * chances[rows + 1]
    for fifth in range(5):
        rows = cut + np.flatnonzero((5 * chances[cut:]).astype(int) == fifth)
        print(f"rated {chances[rows].mean():.0%}, won {won[rows].mean():.0%}")
    print(f"Brier score {math.fsum((chances[cut:] - won[cut:]) ** 2) / (len(won) - cut):.4f}")
    weights[0][0] -= centre @ weights[0]
    found = {"features": weights[0].T, "units": weights[1]}
    return "".join(
        textwrap.fill(f"{name} = {each.astype(float).round(3).tolist()}", 100) + "\n"
        for name, each in found.items()
    )


if __name__ == "__main__":
    parts = {"policy": tune_policy, "value": fit_value}
    if len(sys.argv) != 2 or sys.argv[1] not in parts:
        sys.exit(__doc__)
    result = parts[sys.argv[1]](random.Random(sys.argv[1]))
    (FOLDER / f"{sys.argv[1]}_weights.toml").write_text(HEADING + result, "utf-8")
