"""One set-up as a learner meets it: its actions, the layout of its observations, its rewards."""

from collections.abc import Mapping
from math import prod
from pkgutil import resolve_name
from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

from hoitoi._catalog import catalog, find_game
from hoitoi.core.chance import seeded
from hoitoi.core.errors import bad_options
from hoitoi.core.game import Game
from hoitoi.core.options import Flag, Number
from hoitoi.core.state import State
from hoitoi.encoding import Encoding, Observation
from hoitoi.encoding.decision import Decision, Scheme
from hoitoi.encoding.observation import WIDTH

Floats = NDArray[np.float32]

MAX_MOVES: Final = Number("max_moves", None, 1, 1_000_000, optional=True)
SKIP_FORCED: Final = Flag("skip_forced", False)


def encoded_games() -> list[Game]:
    return [game for game in catalog().values() if game.encoding is not None]


def encoding_of(game: Game) -> type[Encoding]:
    if game.encoding is None:
        raise bad_options("no_encoding", game=game.id, values=[each.id for each in encoded_games()])
    kind: type[Encoding] = resolve_name(game.encoding)
    return kind


class EncodedGame:
    def __init__(
        self,
        game: str,
        players: Any,
        preset: Any,
        options: Mapping[str, Any],
        max_moves: Any = None,
        version: Any = 1,
        skip_forced: Any = False,
    ) -> None:
        found = find_game(game)
        versions = encoding_of(found).versions()
        number = Number("version", 1, 1, len(versions)).accept(version)
        kind = versions[number - 1]
        self.name = f"hoitoi_{found.id}_v{number}"
        self.setup = found.set_up(players, preset, options, kind.revision)
        self.players = self.setup.players
        self.encoding: Encoding = kind(self.setup)
        self.max_moves: int = MAX_MOVES.accept(max_moves) or self.encoding.most_moves()
        self.action_names: tuple[str, ...] = tuple(kind.actions)
        skips = SKIP_FORCED.accept(skip_forced)
        self.scheme = Scheme(self.encoding, self.max_moves, skips)
        self.shapes: dict[str, tuple[int, ...]] = {}
        example = Observation(bytearray(), self.players, 0)
        example.layout = self.shapes
        Decision(self.scheme, self.setup.start(seeded(0))).observe(example)
        self.size = sum(prod(shape) for shape in self.shapes.values())

    def observation(self, decision: Decision, seat: int) -> Floats:
        numbers = bytearray(WIDTH * self.size)
        decision.observe(Observation(numbers, self.players, seat))
        return np.frombuffer(numbers, "<f4")

    def split(self, observation: Floats) -> dict[str, Floats]:
        """The fields by name, sharing the observation's memory. A batch keeps its first axes."""
        if observation.shape[-1:] != (self.size,):
            raise ValueError(f"An observation has {self.size} numbers, not {observation.shape}.")
        fields, start = {}, 0
        for name, shape in self.shapes.items():
            stop = start + prod(shape)
            fields[name] = observation[..., start:stop].reshape(observation.shape[:-1] + shape)
            start = stop
        return fields

    def rewards(self, state: State) -> list[float]:
        """Winners share 1 and losers share -1. A team against the game has 1 each, or 0."""
        winners = state.result().winners if state.is_over else []
        seats, losers = range(self.players), self.players - len(winners)
        if self.encoding.cooperative:
            return [float(seat in winners) for seat in seats]
        if not (winners and losers):
            return [0.0] * self.players
        return [1 / len(winners) if seat in winners else -1 / losers for seat in seats]
