"""A bot that a beginner can beat."""

from typing import SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.bots.decisions import features_for
from hoitoi.core.bot import Bot
from hoitoi.core.state import State


@mypyc_attr(serializable=True)
class GentleBot(Bot):
    """The heuristic, but now and then any move that the network would weigh, so none is absurd."""

    def __init__(self, seed: SupportsIndex | None, slip_one_in: int = 2) -> None:
        super().__init__(seed)
        self.slip_one_in = slip_one_in

    def decide(self, state: State, seat: int) -> int:
        heuristic: Bot | None = state.setup.heuristic(0)
        if heuristic is not None and self.chance.pick(self.slip_one_in):
            return heuristic.decide(state, seat)
        features = features_for(state)
        choices = features.choices(state, seat)
        return features.move_of(choices[self.chance.pick(len(choices))])
