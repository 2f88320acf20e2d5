"""Rollouts inside the engine, for OpenSpiel's search bots."""

import numpy as np
from numpy.typing import NDArray

from hoitoi.adapters.openspiel._nodes import ChanceNode, PlayerNode
from hoitoi.adapters.openspiel._state import SpielState
from hoitoi.core.chance import seeded


class PlayoutEvaluator:
    """In place of `RandomRolloutEvaluator`: it plays on as the `random` bot does, past any cap."""

    def __init__(self, playouts: int = 1, seed: int | None = None) -> None:
        if playouts < 1:
            raise ValueError(f"An evaluation needs at least one playout, not {playouts}.")
        self._playouts = playouts
        self._chance = seeded(seed)

    def evaluate(self, state: SpielState) -> NDArray[np.float64]:
        if state.is_terminal():
            return np.array(state.returns())
        mean: NDArray[np.float64] = np.mean([self._play(state) for _ in range(self._playouts)], 0)
        return mean

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        if state.is_chance_node():
            return state.chance_outcomes()
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def _play(self, state: SpielState) -> list[float]:
        node, pick = state.node, self._chance.pick
        # A move that is half spelled, or is waiting for chance, is finished first.
        while not isinstance(node, PlayerNode) or node.decision.spelled:
            if isinstance(node, ChanceNode):
                node = node.after(pick(node.outcomes))
            else:
                actions = node.decision.legal()
                node = node.after(actions[pick(len(actions))])
        world = node.decision.state.clone()
        world.playout(pick(2**31 - 1))
        return node.encoded.rewards(world)
