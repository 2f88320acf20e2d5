"""Learns 6 nimmt! by playing itself on a `Batch`, and then sits down at a live table.

python examples/learn_nimmt.py [STEPS OF TRAINING]    # writes nimmt-weights.npy
hoitoi simulate nimmt --seats examples.learn_nimmt:agent,random,random,random
hoitoi join LINK --bot examples.learn_nimmt:agent     # at a table of four
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hoitoi.adapters.batch import Batch
from hoitoi.plugin import Bot

Array = NDArray[Any]
FILE = "nimmt-weights.npy"
CARDS, FEATURES = 104, 25
TAKE = slice(208, 212)  # the actions that take a row
LEARNING_RATE = 0.05


def features(games: Batch, observations: Array) -> Array:
    """A row for each action. Each length of row that a card may join has its own four weights."""
    fields, size = games.fields(observations), len(observations)
    outlook = fields["outlook"]
    facts = np.concatenate([np.ones((size, CARDS, 1), np.float32), outlook[..., 6:]], axis=2)
    rows = np.zeros((size, len(games.action_names), FEATURES), np.float32)
    rows[:, :CARDS, :-1] = (outlook[..., :6, None] * facts[..., None, :]).reshape(size, CARDS, -1)
    rows[:, TAKE, -1] = fields["row_heads"]
    return rows


def train(steps: int, seed: int) -> Array:
    """REINFORCE on a softmax policy that all four seats share. It starts as a random player."""
    games = Batch("nimmt", size=64, seed=seed, skip_forced=True, players=4, rounds=1)
    rng, rows, weights = np.random.default_rng(seed), np.arange(games.size), np.zeros(FEATURES)
    gradients = np.zeros((games.size, games.players, FEATURES))
    for _ in range(steps):
        table = features(games, games.observations)
        logits = np.where(games.masks, table @ weights, -np.inf)
        odds = np.exp(logits - logits.max(axis=1, keepdims=True))
        odds /= odds.sum(axis=1, keepdims=True)
        actions = (logits + rng.gumbel(size=logits.shape)).argmax(axis=1)
        gradients[rows, games.seats] += table[rows, actions] - np.einsum("ga,gaf->gf", odds, table)
        rewards, ended = games.step(actions)
        weights += LEARNING_RATE * np.einsum("gs,gsf->f", rewards, gradients)
        gradients[ended] = 0
    return weights


def agent() -> Bot:
    games, weights = Batch("nimmt", size=1, players=4), np.load(FILE)

    def act(observations: Array, masks: Array) -> Any:
        logits: Array = np.where(masks, features(games, observations) @ weights, -np.inf)
        return logits.argmax(axis=1)

    return games.bot(act)


if __name__ == "__main__":
    np.save(FILE, train(int(sys.argv[1]) if sys.argv[1:] else 4000, seed=1))
