"""The network as it plays, with the same answers on every platform.

Every weight and unit is a whole number over a power of two. Float32 adds such numbers exactly, in
any order, while the sum of the whole numbers stays below 2**24.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from hoitoi.core.inputs import Inputs
from hoitoi.network.shape import CEILING, respond

Floats = NDArray[np.float32]

STEPS = 64  # in a unit's 1.0
EXACT_BELOW = 1 << 24
FINEST_SHIFT = 14


@dataclass(frozen=True)
class Layer:
    weights: NDArray[np.int16]
    biases: NDArray[np.int32]
    shift: int  # both stand for themselves over 2**shift

    def is_exact(self) -> bool:
        """Whatever the inputs: none is more than CEILING * STEPS of its own smallest steps."""
        weights, biases = np.abs(self.weights, dtype=np.int64), np.abs(self.biases, dtype=np.int64)
        return bool(STEPS * (CEILING * weights.sum(0) + biases).max() < EXACT_BELOW)

    def unrounded(self) -> tuple[Floats, Floats]:
        unit = np.float32(2.0**-self.shift)
        return self.weights.astype(np.float32) * unit, self.biases.astype(np.float32) * unit

    @cached_property
    def _in_steps(self) -> tuple[Floats, Floats]:
        weights, biases = self.unrounded()
        return weights * STEPS, biases * STEPS

    def __call__(self, inputs: Floats) -> Floats:
        weights, biases = self._in_steps
        sums = inputs @ weights
        sums += biases
        np.rint(sums, out=sums)
        sums *= 1 / STEPS
        return sums


def rounded(weights: Floats, biases: Floats, centre: Floats) -> Layer:
    """The finest exact layer for `(inputs - centre) @ weights + biases`."""
    for shift in range(FINEST_SHIFT, -1, -1):
        whole = np.rint(weights * 2.0**shift)
        offsets = np.rint(biases * 2.0**shift - centre @ whole)
        if np.abs(whole).max() <= np.iinfo(np.int16).max and np.abs(offsets).max() < EXACT_BELOW:
            layer = Layer(whole.astype(np.int16), offsets.astype(np.int32), shift)
            if layer.is_exact():
                return layer
    raise ArithmeticError("The weights are too large, or not numbers.")


class Rows(NamedTuple):
    """Some decisions."""

    positions: NDArray[np.uint8]
    moves: NDArray[np.uint8]
    counts: NDArray[np.intp]  # each position's number of moves

    def firsts(self) -> NDArray[np.intp]:
        """Each position's first row of `moves`."""
        return np.asarray(self.counts.cumsum() - self.counts)

    def owners(self) -> NDArray[np.intp]:
        return np.repeat(np.arange(len(self.counts)), self.counts)


def rows_of(positions: Inputs, moves: Inputs, counts: list[int]) -> Rows:
    return Rows(_table(positions, len(counts)), _table(moves, sum(counts)), np.array(counts))


def _table(inputs: Inputs, rows: int) -> NDArray[np.uint8]:
    return np.frombuffer(inputs.numbers, np.uint8, inputs.size).reshape(rows, -1)


@dataclass(frozen=True)
class Network:
    game: str
    features: int  # their version
    layers: dict[str, Layer]
    command: str = ""  # that trained it
    cpu_seconds: int = 0  # which that took

    def sizes(self) -> tuple[int, int]:
        """Of a position's row, and of a move's."""
        return len(self.layers["position"].weights), len(self.layers["move"].weights)

    def respond(self, rows: Rows) -> tuple[Floats, Floats]:
        positions, moves = rows.positions.astype(np.float32), rows.moves.astype(np.float32)
        return respond(lambda name, x: self.layers[name](x), positions, moves, rows.owners())

    def rate(
        self, positions: Inputs, moves: Inputs, counts: list[int]
    ) -> tuple[list[float], list[float]]:
        """`respond`, for compiled code."""
        ratings, values = self.respond(rows_of(positions, moves, counts))
        return ratings.tolist(), values.tolist()
