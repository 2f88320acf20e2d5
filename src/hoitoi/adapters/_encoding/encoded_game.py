"""One set-up as a learner meets it: its actions, the layout of its observations, its rewards."""

from collections.abc import Mapping
from math import prod
from pkgutil import resolve_name
from typing import Any, Final

import numpy as np

from hoitoi._catalog import catalog, find_game
from hoitoi.core.chance import seeded
from hoitoi.core.errors import bad_options
from hoitoi.core.game import Game
from hoitoi.core.options import Number
from hoitoi.core.state import State
from hoitoi.encoding import DECLINE, DONE, Encoding, Fields, Floats, Seats, View

MAX_MOVES: Final = Number("max_moves", None, 1, 1_000_000, optional=True)
BOUND: Final = 10.0  # observations are clipped to this, either side of 0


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
        self.action_names: tuple[str, ...] = tuple(kind.actions.names)
        self.has_interrupts = DECLINE in kind.actions.places
        self.spells = kind.longest_move > 1

        example = self._fields(self.setup.start(seeded(0)).view(0), (), False)
        self.shapes = {name: np.shape(value) or (1,) for name, value in example.items()}
        self.size = sum(prod(shape) for shape in self.shapes.values())

    def spell(self, state: State, seat: int, move: int) -> tuple[int, ...]:
        """A legal move's actions in full. `done` ends them, so that none begins another move."""
        words = self.encoding.words(state.notation(seat, move), seat, self.players)
        if self.spells:
            words.append(DONE)
        places = self.encoding.actions.places
        return tuple([places[word] for word in words])

    def observation(self, view: View, spelled: tuple[int, ...], is_offer: bool) -> Floats:
        fields = self._fields(view, spelled, is_offer).values()
        flat = np.concatenate([np.asarray(field, np.float32).ravel() for field in fields])
        return flat.clip(-BOUND, BOUND, out=flat)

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

    def _fields(self, view: View, spelled: tuple[int, ...], is_offer: bool) -> Fields:
        fields = self.encoding.fields(view, Seats(view))
        if self.has_interrupts:
            fields["interrupting"] = is_offer
        if self.spells:
            so_far = fields["spelled"] = np.zeros((2, len(self.action_names)), np.float32)
            for place, action in enumerate(spelled, 1):
                so_far[0, action] += 1 / 5
                so_far[1, action] = place / 10
        return fields
