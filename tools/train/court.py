"""Fits To Court the King's `weights.csv` to games between the guide's own quick players.

OMP_NUM_THREADS=1 python tools/train/court.py

Each batch of games is played by the weights fitted to those before it. Run it compiled; the
seeds are fixed.
"""

import random
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, sparse

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.games.court import bot
from hoitoi.games.court.bot import features
from hoitoi.games.court.bot.features import DICE, LEAD
from hoitoi.games.court.bot.policy import UNDECIDED, play_showdown, play_to_buy
from hoitoi.games.court.bot.purchases import NOTHING, Purchases
from hoitoi.games.court.bot.quick_turn import turn_at
from hoitoi.games.court.bot.weights import Weight
from hoitoi.games.court.rules.actions import PASS, buying
from hoitoi.games.court.rules.characters import CAST
from hoitoi.games.court.rules.position import Position

Floats = NDArray[np.float64]

FIRST_SEED = 7_000_000
BATCHES = [500, 1500, 3000, 20_000]
SEATS = [4, 4, 4, 4, 4, 2, 3, 5]
SHOWDOWNS = 6  # played from the end of each game, to take some luck out of it
MISJUDGING = 0.06  # by how much a player misjudges each purchase, so that every one is tried
HINDSIGHT = 0.8  # a position's target is this much of the next one's, and the rest its rating
RIDGE = 3.0
FACTS, WEIGHTS_A_FACT = 99, 5  # the rows and columns of weights.csv


class Positions:
    """A row for each seat of each position."""

    def __init__(self) -> None:
        self.facts = bytearray()
        self.ends = [0]  # of each row's facts
        self.stage: list[tuple[float, float, float, float]] = []
        self.games: list[tuple[int, list[float]]] = []  # positions, and each seat's share of wins

    def note(self, position: Position) -> None:
        dice = features.dice_by_seat(position)
        for seat in range(position.players):
            self.facts.extend(features.facts(position, seat, dice))
            self.ends.append(len(self.facts))
            self.stage.append(features.stage(position, seat, dice))


def play(seed: int, weights: list[Weight], seen: Positions) -> None:
    noise, chance = random.Random(seed), seeded(seed)
    preset = "published" if noise.random() < 0.2 else "house"
    position, turns = hoitoi.new("court", noise.choice(SEATS), seed, preset), 0
    assert isinstance(position, Position)
    while not position.showdown:
        purchases = Purchases(position, weights)
        purchases.worths = [
            worth * (1 + MISJUDGING * (2 * noise.random() - 1)) for worth in purchases.worths
        ]
        purchases.ranked.sort(key=purchases.worths.__getitem__, reverse=True)
        position.kept = play_to_buy(turn_at(position, chance), UNDECIDED, purchases, chance)
        bought = purchases.best(position.kept)
        position.perform(position.mover, PASS if bought == NOTHING else buying(bought))
        if not position.is_over:
            seen.note(position)
            turns += 1
    wins = [0.0] * position.players
    for _ in range(SHOWDOWNS):
        ending = position.clone()
        assert isinstance(ending, Position)
        while not ending.is_over:
            play_showdown(ending, ending.king, chance)
        wins[ending.king] += 1 / SHOWDOWNS
    seen.games.append((turns, wins))


def fit(seen: Positions, weights: Floats, hindsight: float) -> Floats:
    """By the cross-entropy of each position's chances with those that followed it."""
    columns = np.frombuffer(seen.facts, np.uint8)
    shape = (len(seen.stage), FACTS)
    facts = sparse.csr_array((np.ones(len(columns), np.float32), columns, seen.ends), shape)
    stage = np.insert(np.array(seen.stage, np.float32), 0, 1, axis=1)
    seats = [len(wins) for turns, wins in seen.games for _ in range(turns)]
    position = np.repeat(np.arange(len(seats)), seats)

    def chances(weights: Floats) -> Floats:
        strengths = np.einsum("ij,ij->i", facts @ weights.astype(np.float32), stage)
        odds = np.exp(strengths.astype(np.float64))
        return np.asarray(odds / np.bincount(position, odds)[position])

    targets, end = chances(weights), len(position)
    for turns, wins in reversed(seen.games):
        ahead = np.array(wins)
        for _ in range(turns):
            rows = slice(end - len(wins), end)
            blend = hindsight * ahead + (1 - hindsight) * targets[rows]
            targets[rows], ahead, end = ahead, blend, rows.start

    # Newton's method would be exact; its first step's curvature serves for all, at far less cost.
    some = np.flatnonzero(position % 7 == 0)[:60_000]
    rated = chances(weights)[some]
    inputs = (facts[some].toarray()[:, :, None] * stage[some, None, :]).reshape(len(some), -1)
    group = np.unique(position[some], return_inverse=True)[1]
    means = sparse.csr_array((rated.astype(np.float32), (group, np.arange(len(some))))) @ inputs
    inputs = (inputs - means[group]) * np.sqrt(rated)[:, None].astype(np.float32)
    curvature = inputs.T @ inputs * (len(position) / len(some)) + 3 * RIDGE * np.eye(
        FACTS * WEIGHTS_A_FACT
    )
    steps = np.linalg.inv(np.linalg.cholesky(curvature)).T

    def loss(stepped: Floats) -> tuple[float, Floats]:
        tried = weights + (steps @ stepped).reshape(FACTS, WEIGHTS_A_FACT)
        found, drift = chances(tried), tried - first_guess()
        slope = facts.T @ (stage * (found - targets)[:, None].astype(np.float32)) + RIDGE * drift
        cost = RIDGE * np.sum(drift**2) / 2 - targets @ np.log(found)
        return float(cost), steps.T @ slope.ravel()

    start = np.zeros(FACTS * WEIGHTS_A_FACT)
    best = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": 10})
    return np.asarray(weights + (steps @ best.x).reshape(FACTS, WEIGHTS_A_FACT)).round(3)


def first_guess() -> Floats:
    """Any character is good, and a die is better."""
    weights = np.zeros((FACTS, WEIGHTS_A_FACT))
    weights[:CAST, 0] = 0.3
    weights[DICE:LEAD, 0] = 0.5 * np.arange(LEAD - DICE)
    return weights


def main() -> None:
    weights, first = first_guess(), FIRST_SEED
    for games in BATCHES:
        seen, players = Positions(), [Weight(row) for row in weights.tolist()]
        for seed in range(first, first + games):
            play(seed, players, seen)
        weights = fit(seen, weights, 1.0 if first == FIRST_SEED else HINDSIGHT)
        weights = fit(seen, weights, HINDSIGHT)
        first += games
        print(f"{games} games, {sum(turns for turns, _ in seen.games) / games:.0f} turns each")
    lines = [",".join(f"{weight:g}" for weight in row) + "\n" for row in weights]
    (Path(bot.__file__).parent / "weights.csv").write_text("".join(lines), "utf-8")


if __name__ == "__main__":
    main()
