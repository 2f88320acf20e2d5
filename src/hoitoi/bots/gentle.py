"""A bot that a beginner can beat."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.bots.decisions import features_for
from hoitoi.core.bot import Bot
from hoitoi.core.state import State

WHIM_ONE_IN: Final = 2


@mypyc_attr(serializable=True)
class GentleBot(Bot):
    """The heuristic, but often any of the moves that the network would weigh, so none is absurd."""

    def decide(self, state: State, seat: int) -> int:
        heuristic: Bot | None = state.setup.heuristic(0)
        if heuristic is not None and self.chance.pick(WHIM_ONE_IN):
            return heuristic.decide(state, seat)
        features = features_for(state)
        choices = features.choices(state, seat)
        return features.move_of(choices[self.chance.pick(len(choices))])
