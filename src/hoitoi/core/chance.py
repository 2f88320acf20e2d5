"""All chance goes through one object: seeded, drawn from the operating system, or scripted.

An outcome is a list of ints: a shuffle's new order, a roll's faces, or a pick's one number.
"""

import hashlib
import math
import operator
import secrets
from collections.abc import Iterable
from typing import Final, SupportsIndex, cast, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.errors import BadRecord, part
from hoitoi.core.picklable import Picklable

WORD: Final = 0xFFFFFFFF


@mypyc_attr(serializable=True, allow_interpreted_subclasses=True)
class Chance(Picklable):
    def pick(self, count: int) -> int:
        """One of 0 to `count` - 1, evenly. `count` is at least 1 and below 2**31."""
        raise NotImplementedError

    def shuffle(self, items: list[int]) -> None:
        """Reorder `items` in place."""
        for last in range(len(items) - 1, 0, -1):
            other = self.pick(last + 1)
            items[last], items[other] = items[other], items[last]

    def roll(self, dice: int, sides: int = 6) -> list[int]:
        """The faces of that many dice, from 1 up."""
        return [self.pick(sides) + 1 for _ in range(dice)]

    def copy(self) -> "Chance":
        raise NotImplementedError


@final
@mypyc_attr(serializable=True)
class SeededChance(Chance):
    """xoshiro128**. What a seed deals is permanent, so nothing here may change.

    Every product stays below 2**63: an `i64` that overflows differs compiled and uncompiled.
    """

    def __init__(self, a: i64, b: i64, c: i64, d: i64) -> None:
        self.a = a
        self.b = b
        self.c = c
        self.d = d

    def word(self) -> i64:
        a, b, c, d = self.a, self.b, self.c, self.d
        result = (_rotate((b * 5) & WORD, 7) * 9) & WORD
        c ^= a
        d ^= b
        self.a = a ^ d
        self.b = b ^ c
        self.c = c ^ ((b << 9) & WORD)
        self.d = _rotate(d, 11)
        return result

    def pick(self, count: int) -> int:
        return self._below(count)

    def shuffle(self, items: list[int]) -> None:
        # The same draws as for any chance, without unpacking the items or the counts.
        things = cast(list[object], items)
        last: i64 = len(items) - 1
        while last > 0:
            other = self._below(last + 1)
            things[last], things[other] = things[other], things[last]
            last -= 1

    def _below(self, bound: i64) -> i64:
        # Lemire's method: scale a word, and draw again in the rare case that would bias it.
        scaled = self.word() * bound
        if (scaled & WORD) < bound:
            biased = (WORD + 1) % bound
            while (scaled & WORD) < biased:
                scaled = self.word() * bound
        return scaled >> 32

    def copy(self) -> Chance:
        return SeededChance(self.a, self.b, self.c, self.d)


def _rotate(word: i64, bits: i64) -> i64:
    return ((word << bits) & WORD) | (word >> (32 - bits))


def _scramble(word: i64) -> i64:
    word = ((word ^ (word >> 16)) * 0x21F0AAAD) & WORD
    word = ((word ^ (word >> 15)) * 0x735A2D97) & WORD
    return word ^ (word >> 15)


def seeded(seed: SupportsIndex | None) -> Chance:
    """Chance that follows from any integer. None takes a seed from the operating system."""
    number = secrets.randbits(62) if seed is None else operator.index(seed)
    if number < 0 or number >> 62:
        number = derive_seed(number)
    low: i64 = number & WORD
    high: i64 = number >> 32
    a = _scramble(low ^ 0x9E3779B9)
    b = _scramble((a + high + 0x3C6EF372) & WORD)
    c = _scramble((b + low + 0xDAA66D2B) & WORD)
    d = _scramble((c + high + 0x78DDE6E4) & WORD)
    return SeededChance(a, b, c, d | 1)  # never all zero


def derive_seed(*parts: object) -> int:
    """A 62-bit seed that follows from `parts`, and is unrelated to that of any others."""
    digest = hashlib.sha256("/".join([str(part) for part in parts]).encode()).digest()
    return int.from_bytes(digest[:8], "big") >> 2


@mypyc_attr(serializable=True)
class SystemChance(Chance):
    """For live tables. It has no inner state, so the cards so far say nothing of the rest."""

    def pick(self, count: int) -> int:
        return secrets.randbelow(count)

    def shuffle(self, items: list[int]) -> None:
        order = secrets.randbelow(math.factorial(len(items)))  # one system call, not one a card
        for last in range(len(items) - 1, 0, -1):
            order, other = divmod(order, last + 1)
            items[last], items[other] = items[other], items[last]

    def copy(self) -> Chance:
        return self


@mypyc_attr(serializable=True)
class ScriptedChance(Chance):
    """Gives out the outcomes of a record or a test, refusing any that could not have happened."""

    def __init__(self, outcomes: Iterable[list[int]]) -> None:
        self.outcomes = list(outcomes)

    def pick(self, count: int) -> int:
        outcome = self._next()
        if len(outcome) != 1 or not 0 <= outcome[0] < count:
            raise BadRecord(part("pick", last=count - 1))
        return outcome[0]

    def shuffle(self, items: list[int]) -> None:
        outcome = self._next()
        if sorted(outcome) != sorted(items):
            raise BadRecord(part("shuffle", count=len(items)))
        items[:] = outcome

    def roll(self, dice: int, sides: int = 6) -> list[int]:
        outcome = self._next()
        if len(outcome) != dice or not all(1 <= face <= sides for face in outcome):
            raise BadRecord(part("roll", dice=dice, sides=sides))
        return list(outcome)

    def copy(self) -> Chance:
        return ScriptedChance(self.outcomes)

    def _next(self) -> list[int]:
        if not self.outcomes:
            raise BadRecord(part("chance_missing"))
        return self.outcomes.pop(0)


@mypyc_attr(serializable=True)
class RecordingChance(Chance):
    """Notes each outcome of `source`, for a record."""

    def __init__(self, source: Chance) -> None:
        self.source = source
        self.outcomes: list[list[int]] = []

    def pick(self, count: int) -> int:
        number = self.source.pick(count)
        self.outcomes.append([number])
        return number

    def shuffle(self, items: list[int]) -> None:
        self.source.shuffle(items)
        self.outcomes.append(list(items))

    def roll(self, dice: int, sides: int = 6) -> list[int]:
        faces = self.source.roll(dice, sides)
        self.outcomes.append(list(faces))
        return faces

    def copy(self) -> Chance:
        return self.source.copy()
