"""Random steps with an observation and a mask, against OpenSpiel's C++ `hearts` writing its tensor.

python -m bench.training [GAME ...]

No step is skipped, and choosing the action is timed too. It is measured as bench/engines.py is.
"""

import random
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.observation import make_observation

import hoitoi
from bench.engines import Work, best_rates
from hoitoi.adapters.batch import Batch
from hoitoi.adapters.pettingzoo import env

SIZE = 256
STEPS = 200  # of one environment, between two looks at the clock
WARM_UP = 300  # steps, after which a batch's games are no longer all at their start


def peer_steps(game: Any, observation: Any, draw: Callable[[], float]) -> int:
    state, steps = game.new_initial_state(), 0
    while (player := state.current_player()) != -4:  # OpenSpiel's number for the end
        if player >= 0:
            observation.set_from(state, player)
            steps += 1
        legal = state.legal_actions()
        state.apply_action(legal[int(draw() * len(legal))])
    return steps


def batch_steps(games: Batch, rng: np.random.Generator) -> int:
    rows, actions = games.masks.shape
    legal = np.flatnonzero(games.masks)
    starts = np.searchsorted(legal, np.arange(rows + 1) * actions)
    games.step(legal[rng.integers(starts[:-1], starts[1:])] % actions)
    return int(rows)


def pettingzoo_steps(table: Any, draw: Callable[[], float]) -> int:
    for _ in range(STEPS):
        seen, _, terminated, truncated, _ = table.last()
        if terminated or truncated:
            table.reset()
            seen = table.last()[0]
        legal = seen["action_mask"].nonzero()[0]
        table.step(legal[int(draw() * len(legal))])
    return STEPS


def main(games: list[str]) -> None:
    draw, hearts = random.Random(1).random, pyspiel.load_game("hearts")
    recall = make_observation(hearts, pyspiel.IIGObservationType(perfect_recall=True))
    works: dict[str, Work] = {"hearts": partial(peer_steps, hearts, recall, draw)}
    for game in games:
        table = env(game)
        table.reset(seed=1)
        works[f"{game} zoo"] = partial(pettingzoo_steps, table, draw)
        works[game] = partial(batch_steps, Batch(game, SIZE, seed=1), np.random.default_rng(1))
        for _ in range(WARM_UP):
            works[game]()
    rates = best_rates(works)
    print(f"hearts: {rates['hearts']:,.0f} steps a second, with {recall.tensor.size:,} numbers\n")
    print(f"{'':14}{'Batch/s':>11}{'×hearts':>9}{'PettingZoo/s':>14}{'×hearts':>9}")
    for game in games:
        batch, zoo, peer = rates[game], rates[f"{game} zoo"], rates["hearts"]
        print(f"{game:14}{batch:11,.0f}{batch / peer:9.2f}{zoo:14,.0f}{zoo / peer:9.2f}")


if __name__ == "__main__":
    main(sys.argv[1:] or list(hoitoi.catalog()))
