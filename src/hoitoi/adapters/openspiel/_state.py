"""OpenSpiel's state and observer, over the nodes of the game tree."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

import numpy as np
import pyspiel

from hoitoi.adapters._encoded_game import EncodedGame
from hoitoi.adapters.openspiel._nodes import BYTE, FACES, ChanceNode, Node, last_decision
from hoitoi.encoding import NONE

CHANCE: Final = int(pyspiel.PlayerId.CHANCE)
TERMINAL: Final = int(pyspiel.PlayerId.TERMINAL)
EVENLY: Final = {count: [(each, 1 / count) for each in range(count)] for count in (FACES, BYTE)}


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any, node: Node) -> None:
        super().__init__(game)
        self.node = node

    def current_player(self) -> int:
        if isinstance(self.node, ChanceNode):
            return CHANCE
        seat = self.node.decision.seat
        return TERMINAL if seat == NONE else seat

    def is_terminal(self) -> bool:
        return self.current_player() == TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return EVENLY[self.node.outcomes].copy() if isinstance(self.node, ChanceNode) else []

    def returns(self) -> list[float]:
        if isinstance(self.node, ChanceNode):
            return [0.0] * self.node.encoded.players
        return self.node.encoded.rewards(self.node.decision.state)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> SpielState:
        """A state that `player` cannot tell from this one. It has no history, which would leak."""
        if isinstance(self.node, ChanceNode):
            raise ValueError("A state cannot be resampled at a chance node.")
        return SpielState(self.get_game(), self.node.sample(player, int(sampler() * 2**53)))

    def _legal_actions(self, player: int) -> list[int]:
        return [] if isinstance(self.node, ChanceNode) else self.node.decision.legal()

    def _apply_action(self, action: int) -> None:
        self.node = self.node.after(action)

    def _action_to_string(self, player: int, action: int) -> str:
        encoded: EncodedGame = self.get_game().encoded
        if player != CHANCE:
            return encoded.action_names[action]
        return f"die shows {action + 1}" if encoded.encoding.open_dice else f"seed byte {action}"

    def __str__(self) -> str:
        return self.node.text


class Observer:
    """A seat's observation. With perfect recall it is a string alone."""

    def __init__(self, encoded: EncodedGame, perfect_recall: bool) -> None:
        self.perfect_recall = perfect_recall
        self.tensor = None if perfect_recall else np.zeros(encoded.size, np.float32)
        self.dict = {} if self.tensor is None else encoded.split(self.tensor)

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            node = last_decision(state.node)
            self.tensor[:] = 0 if node is None else node.observation(player)

    def string_from(self, state: SpielState, player: int) -> str:
        node = last_decision(state.node)
        if node is None:
            return f"seat {player}, before the deal"
        seen = node.seen_by(player)
        return f"{node.memory.digest(player)} {seen}" if self.perfect_recall else seen
