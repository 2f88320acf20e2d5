"""Learns 6 nimmt! by playing itself, then meets three random bots. Needs the extra `pettingzoo`.

python examples/learn_nimmt.py [ROUNDS OF TRAINING] [GAMES OF TESTING]
"""

import sys
from typing import Any

import numpy as np
from numpy.typing import NDArray

import hoitoi
from hoitoi.adapters.pettingzoo import env

Array = NDArray[np.float64]
FEATURES = 25
LEARNING_RATE = 0.05


def choices(table: Any, seen: dict[str, Any]) -> tuple[NDArray[np.intp], Array]:
    """The legal actions, and a row of features for each."""
    fields, actions = table.fields(seen["observation"]), np.flatnonzero(seen["action_mask"])
    features = np.zeros((len(actions), FEATURES))
    if table.action_names[actions[0]].startswith("take"):
        features[:, -1] = fields["row_heads"]
    else:  # each length of row that a card may join has its own four weights
        outlook = fields["outlook"][actions]
        facts = np.column_stack([np.ones(len(actions)), outlook[:, 6:]])
        features[:, :-1] = (outlook[:, :6, None] * facts[:, None, :]).reshape(len(actions), -1)
    return actions, features


def train(rounds: int, seed: int) -> Array:
    """REINFORCE on a softmax policy that all four seats share. It starts as a random player."""
    table, rng = env("nimmt", rounds=1), np.random.default_rng(seed)
    weights = np.zeros(FEATURES)
    for number in range(rounds):
        table.reset(seed=None if number else seed)
        gradients = {agent: np.zeros(FEATURES) for agent in table.agents}
        while not any(table.terminations.values()):
            actions, features = choices(table, table.observe(table.agent_selection))
            logits = features @ weights
            odds = np.exp(logits - logits.max())
            odds /= odds.sum()
            pick = rng.choice(len(actions), p=odds)
            gradients[table.agent_selection] += features[pick] - odds @ features
            table.step(actions[pick])
        scores = np.array([table.infos[agent]["score"] for agent in gradients])
        weights += LEARNING_RATE * (scores - scores.mean()) / 10 @ list(gradients.values())
    return weights


def win_rate(weights: Array, games: int, seed: int) -> float:
    """The share of whole games that the policy wins alone, from each seat in turn."""
    table, opponent, wins = env("nimmt"), hoitoi.bot("random", seed), 0
    for number in range(games):
        table.reset(seed=seed + number)
        learner = table.agents[number % 4]
        while not any(table.terminations.values()):
            if table.agent_selection == learner:
                actions, features = choices(table, table.observe(learner))
                table.step(actions[np.argmax(features @ weights)])
            else:
                table.step(*table.actions_of(opponent))
        wins += table.rewards[learner] == 1
    return wins / games


def interval(share: float, games: int) -> str:
    """Wilson's, at 95%."""
    z2 = 1.96**2 / games
    middle, half = share + z2 / 2, np.sqrt(z2 * share * (1 - share) + z2**2 / 4)
    return f"{(middle - half) / (1 + z2):.1%} to {(middle + half) / (1 + z2):.1%}"


def main(rounds: int = 1000, games: int = 500) -> None:
    share = win_rate(train(rounds, seed=1), games, seed=1_000_000)
    print(f"After {rounds} rounds of training it wins {share:.1%} of {games} games")
    print(f"(95% interval {interval(share, games)}). A random player wins about 25%.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
