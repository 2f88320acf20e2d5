"""A small neural network over yes-or-no features.

It counts in whole numbers, so every platform gets the same answer, and four units share an int.
"""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.picklable import Picklable

UNITS: Final = 32
ONE: Final = 128  # a weight of 1
LARGEST: Final = 511  # weight; a unit's 15 bits hold the sum of 32, each raised to be positive
BITS: Final = 15
UNIT: Final = (1 << BITS) - 1


@final
@mypyc_attr(serializable=True)
class Row(Picklable):
    """What one feature adds to each hidden unit."""

    def __init__(self, weights: list[int]) -> None:
        words = [_word(weights[first : first + 4]) for first in range(0, UNITS, 4)]
        self.a: i64 = words[0]
        self.b: i64 = words[1]
        self.c: i64 = words[2]
        self.d: i64 = words[3]
        self.e: i64 = words[4]
        self.f: i64 = words[5]
        self.g: i64 = words[6]
        self.h: i64 = words[7]


def _word(weights: list[int]) -> int:
    return sum([(weight + LARGEST) << BITS * place for place, weight in enumerate(weights)])


@final
@mypyc_attr(serializable=True)
class Network(Picklable):
    """Of its rectified units, the first half add to the answer and the others subtract."""

    def __init__(self, weights: list[list[int]]) -> None:
        self.rows = [Row(row) for row in weights]

    def rate(self, features: list[int]) -> float:
        a: i64 = 0
        b = c = d = e = f = g = h = a
        for feature in features:
            row = self.rows[feature]
            a, b, c, d = a + row.a, b + row.b, c + row.c, d + row.d
            e, f, g, h = e + row.e, f + row.f, g + row.g, h + row.h
        zero: i64 = LARGEST * len(features)
        more = _fired(a, zero) + _fired(b, zero) + _fired(c, zero) + _fired(d, zero)
        less = _fired(e, zero) + _fired(f, zero) + _fired(g, zero) + _fired(h, zero)
        return float(more - less) / ONE


def _fired(word: i64, zero: i64) -> i64:
    total: i64 = 0
    for _ in range(i64(4)):
        total += max((word & UNIT) - zero, 0)
        word >>= BITS
    return total
