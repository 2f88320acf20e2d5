"""A small neural network that rates moves and positions.

Its arithmetic is in whole numbers, so it answers the same on every platform.
"""

import struct
from typing import Final

from hoitoi.games.dominion.bot.features import INPUTS

UNIT: Final = 1024  # stands for 1.0
FIRST_WIDTH: Final = 96
LANE: Final = 32  # bits
ZERO: Final = 1 << (LANE - 1)  # added to each lane, so that none borrows from the next


class Layer:
    """Each input's weights lie side by side in one long int, so one addition serves all units."""

    def __init__(self, rows: list[list[int]], shrink: int) -> None:
        self.width = len(rows[0])
        self.weights = [_packed(row) for row in rows[:-1]]
        self.biases = _packed([ZERO + bias * shrink for bias in rows[-1]])
        self.shrink = shrink  # what stands for 1.0 in its inputs
        self.lanes = f"<{self.width}I"

    def respond(self, inputs: list[int]) -> list[int]:
        total = self.biases
        for at, amount in enumerate(inputs):
            if amount:
                total += self.weights[at] if amount == 1 else self.weights[at] * amount
        sums: tuple[int, ...] = struct.unpack(self.lanes, total.to_bytes(4 * self.width, "little"))
        return [(each - ZERO) // self.shrink if each > ZERO else 0 for each in sums]


class Network:
    """The text has a row for each input of a layer, and then one of biases; twice over.

    Then comes a row for each output, with its bias last.
    """

    def __init__(self, text: str) -> None:
        rows = [[int(word) for word in line.split(",")] for line in text.splitlines()]
        second, last = INPUTS + 1, INPUTS + FIRST_WIDTH + 2
        self.first = Layer(rows[:second], 1)
        self.second = Layer(rows[second:last], UNIT)
        self.outputs = rows[last:]

    def rate(self, inputs: bytearray, outputs: list[int]) -> list[float]:
        """Those outputs, as log odds."""
        units = self.second.respond(self.first.respond(list(inputs)))
        firing = [at for at, amount in enumerate(units) if amount]
        ratings: list[float] = []
        for output in outputs:
            weights = self.outputs[output]
            total = weights[-1] * UNIT
            for at in firing:
                total += weights[at] * units[at]
            ratings.append(total / (UNIT * UNIT))
        return ratings


def _packed(row: list[int]) -> int:
    return sum([weight << (LANE * at) for at, weight in enumerate(row)])
