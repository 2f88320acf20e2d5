"""An agent that was trained on a batch, as a bot."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hoitoi.adapters._encoded_game import EncodedGame, Floats
from hoitoi.core.bits import has
from hoitoi.core.bot import Bot
from hoitoi.core.errors import bad_options
from hoitoi.core.state import State
from hoitoi.encoding.decision import asking
from hoitoi.encoding.observation import NONE

Act = Callable[[Floats, NDArray[np.bool_]], ArrayLike]


class Agent(Bot):
    def __init__(self, encoded: EncodedGame, act: Act) -> None:
        super().__init__(None)
        self.encoded = encoded
        self.act = act

    def decide(self, state: State, seat: int) -> int:
        move = self._move(state, seat)
        assert move is not None  # only an interrupt can be declined
        return move

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        is_asked = has(self.encoded.encoding.may_interrupt(state), seat)
        return self._move(state, seat) if is_asked else None

    def _move(self, state: State, seat: int) -> int | None:
        encoded, game = self.encoded, self.encoded.setup.game.id
        if (state.setup.game.id, state.players) != (game, encoded.players):
            raise bad_options("agent", game=game, players=encoded.players)
        decision, move = asking(encoded.scheme, state, seat), NONE
        while move == NONE:
            legal = decision.legal()
            action = legal[0]
            if len(legal) > 1:
                mask = np.isin(np.arange(len(encoded.action_names)), legal)
                answer = self.act(encoded.observation(decision, seat)[None], mask[None])
                action = int(np.asarray(answer).item())
            if action == encoded.scheme.decline and decision.may_decline():
                return None
            move = decision.take(action)
        return move
