"""Fits Birdsong's two networks to self-play, and writes them beside its guide.

OMP_NUM_THREADS=1 python tools/train/birdsong.py beliefs|policy [PRESET]

Neither needs the other. Run it compiled; the seeds are fixed.
"""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

import hoitoi
from hoitoi.core.chance import Chance, seeded
from hoitoi.games.birdsong import bot
from hoitoi.games.birdsong.bot.beliefs import Dealer
from hoitoi.games.birdsong.bot.features import hand_features, move_features
from hoitoi.games.birdsong.bot.guide import BirdsongGuide
from hoitoi.games.birdsong.bot.heuristic import DECISIVE, best_move, cost_of
from hoitoi.games.birdsong.bot.network import LARGEST, ONE, UNITS, Network
from hoitoi.games.birdsong.bot.policy import A_BIRD_COSTS
from hoitoi.games.birdsong.bot.weights import file_of
from hoitoi.games.birdsong.rules.position import Position

Floats = NDArray[np.float32]
Slope = Callable[[Floats, slice], Floats]  # of the loss, by the answers for some of the rows

PRESET = sys.argv[2] if sys.argv[2:] else "house"
FIRST_SEED = 7_000_000
RANDOM_EVERY = 25  # one move in this many is at random, since the others may be anyone
# A game of large hands has more decisions, and each has more moves.
GAMES_FOR_HANDS = 14_000 if PRESET == "house" else 6_000
# Each batch plays on with the network fitted so far.
GAMES_FOR_MOVES = [7_000, 18_000] if PRESET == "house" else [1_500, 3_500]
PLAYOUTS = 3
QUARTERS = 4  # the unit of a move's worth is a quarter of a win
BATCH = 1024
SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


def decisions(first: int, games: int) -> Iterator[Position]:
    for seed in range(first, first + games):
        position, chance = hoitoi.new("birdsong", 4, seed, preset=PRESET), seeded(-seed)
        assert isinstance(position, Position)
        while not position.is_over:
            if len(position.moves(position.asked)) > 1:
                yield position
            at_random = not chance.pick(RANDOM_EVERY)
            move = (
                position.random_move(position.asked, chance) if at_random else best_move(position)
            )
            position.perform(position.asked, move)


def fit(
    rows: bytearray, facts: int, width: int, cuts: list[int], slope: Slope, epochs: int
) -> Floats:
    """Adam, on the batches of rows between `cuts`."""
    features = np.frombuffer(rows, np.uint8).reshape(-1, facts)
    chance = np.random.default_rng(0)
    weights = chance.normal(0, 0.02, (width, UNITS)).astype(np.float32)
    mean, square = np.zeros_like(weights), np.zeros_like(weights)
    order = np.concatenate([chance.permutation(len(cuts) - 1) for _ in range(epochs)])
    for step, batch in enumerate(order, 1):
        part = slice(cuts[batch], cuts[batch + 1])
        inputs = np.zeros((part.stop - part.start, width), np.float32)
        np.put_along_axis(inputs, features[part], 1, axis=1)
        hidden = inputs @ weights
        error = slope(np.maximum(hidden, 0) @ SIGNS, part)
        gradient = inputs.T @ ((hidden > 0) * SIGNS * error[:, None]) / len(error)
        mean += 0.1 * (gradient - mean)
        square += max(0.005, 1 / step) * (gradient * gradient - square)
        pace = 0.003 * (1 - step / len(order))
        weights -= pace * (mean / (np.sqrt(square) + 1e-7) + 0.1 * weights)
    return weights


def whole(weights: Floats) -> list[list[int]]:
    rounded: list[list[int]] = np.rint(weights * ONE).clip(-LARGEST, LARGEST).astype(int).tolist()
    return rounded


def learn_beliefs() -> Floats:
    """Telling a true hand from a dealt one gives the odds by which the dealer is out."""
    rows, chance = bytearray(), seeded(1)
    for position in decisions(FIRST_SEED, GAMES_FOR_HANDS):
        seat = position.asked
        dealt = Dealer(position, seat, None).deal(chance)
        for other in position.everyone_from(seat)[1:]:
            for world in (position, dealt):
                facts = hand_features(position, seat, other, world.places[other].hand)
                rows.extend(facts.found)
    count = len(rows) // len(facts.found)
    is_true = np.resize(np.array([1, 0], np.float32), count)

    def slope(answers: Floats, part: slice) -> Floats:
        return np.asarray(1 / (1 + np.exp(-answers)) - is_true[part], np.float32)

    return fit(rows, len(facts.found), facts.width, list(range(0, count, BATCH)), slope, 4)


def learn_policy() -> Floats:
    """Every move of a position is played on in the same deals, and only their gaps are fitted."""
    rows, first, network = bytearray(), FIRST_SEED + GAMES_FOR_HANDS, None
    worths: list[float] = []
    starts = [0]  # of each position's rows
    for games in GAMES_FOR_MOVES:
        for position in decisions(first, games):
            guide = BirdsongGuide(position, position.asked, 0, False)
            guide.policy = network
            for move, worth in corrections(position, guide, seeded(len(worths))):
                facts = move_features(position, move)
                rows.extend(facts.found)
                worths.append(worth)
            if len(worths) > starts[-1]:
                starts.append(len(worths))
        slope = by_gaps(np.array(worths, np.float32), starts)
        weights = fit(rows, len(facts.found), facts.width, starts[:: BATCH // 5], slope, 5)
        first, network = first + games, Network(whole(weights))
    return weights


def corrections(
    position: Position, guide: BirdsongGuide, chance: Chance
) -> list[tuple[int, float]]:
    """For each move, what it proves to be worth beyond the heuristic's opinion."""
    costs = {
        move: cost_of(position, position.asked, move) for move in position.moves(position.asked)
    }
    if min(costs.values()) < -DECISIVE / 4:
        return []
    worths = {move: A_BIRD_COSTS * cost for move, cost in costs.items() if cost < DECISIVE / 4}
    for _ in range(PLAYOUTS):
        world = position.clone()
        assert isinstance(world, Position)
        world.deck, world.chance = position.deck[: position.deck_size], chance
        chance.shuffle(world.deck)
        for move in worths:
            worths[move] += guide.trial(world.clone(), move, 0) * QUARTERS / PLAYOUTS
    return list(worths.items())


def by_gaps(worths: Floats, starts: list[int]) -> Slope:
    owner = np.repeat(np.arange(len(starts) - 1), np.diff(starts))

    def slope(answers: Floats, part: slice) -> Floats:
        group, errors = owner[part] - owner[part.start], answers - worths[part]
        means = np.bincount(group, errors) / np.bincount(group)
        return np.asarray(errors - means[group], np.float32)

    return slope


if __name__ == "__main__":
    name = sys.argv[1]
    learnt = whole({"beliefs": learn_beliefs, "policy": learn_policy}[name]())
    lines = [",".join(map(str, row)) + "\n" for row in learnt]
    (Path(bot.__file__).parent / file_of(name, PRESET)).write_text("".join(lines), "utf-8")
