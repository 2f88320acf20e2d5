import operator
from typing import Any, Final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hoitoi.adapters._encoded_game import EncodedGame, Floats
from hoitoi.adapters.batch._agent import Act, Agent
from hoitoi.core.bot import Bot
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.core.errors import IllegalMove
from hoitoi.core.options import Number
from hoitoi.core.texts import Message
from hoitoi.encoding.rows import Rows

SIZE: Final = Number("size", 256, 1, 65_536)


class Batch:
    """Further keywords are as for `pettingzoo.env`. Raises `BadOptions`."""

    observations: Floats
    masks: NDArray[np.bool_]
    seats: NDArray[np.int64]

    def __init__(
        self,
        game: str,
        size: int = 256,
        seed: int | None = None,
        *,
        players: int | None = None,
        preset: str | None = None,
        max_moves: int | None = None,
        version: int = 1,
        skip_forced: bool = False,
        **options: Any,
    ) -> None:
        encoded = EncodedGame(game, players, preset, options, max_moves, version, skip_forced)
        self.size: int = SIZE.accept(size)
        self.players = encoded.players
        self.action_names = encoded.action_names
        self.layout = dict(encoded.shapes)
        self.max_moves = encoded.max_moves
        self._encoded = encoded
        chances = [
            seeded(None if seed is None else derive_seed(operator.index(seed), "row", row))
            for row in range(self.size)
        ]
        self._rows = Rows(encoded.setup, encoded.scheme, encoded.size, chances)
        self._observe()

    def step(self, actions: ArrayLike) -> tuple[Floats, NDArray[np.bool_]]:
        """One action a row. Returns each seat's reward, and which games ended and were redealt."""
        given = np.asarray(actions)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            problem = f"The actions are {self.size} whole numbers, not {given.dtype} {given.shape}."
            raise IllegalMove(problem, Message("refuse.not_legal", {}))
        rewards, ended = np.zeros((self.size, self.players), np.float32), np.zeros(self.size, bool)
        for row, state in self._rows.step(given.tolist()).items():
            rewards[row], ended[row] = self._encoded.rewards(state), True
        self._observe()
        return rewards, ended

    def fields(self, observations: Floats) -> dict[str, Floats]:
        """Observations as the parts that `layout` names."""
        return self._encoded.split(np.asarray(observations))

    def bot(self, act: Act) -> Bot:
        """Plays by `act(observations, masks)`, which gives an action for each row."""
        return Agent(self._encoded, act)

    def _observe(self) -> None:
        numbers, masks, seats = self._rows.observe()
        self.observations = np.frombuffer(numbers, "<f4").reshape(self.size, -1)
        self.masks = np.frombuffer(masks, bool).reshape(self.size, -1)
        self.seats = np.frombuffer(seats, np.uint8).astype(np.int64)
