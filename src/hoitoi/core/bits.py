"""Sets of the numbers from 0 to 61, such as seats, cards or cities, as the bits of one int.

`|`, `&` and `& ~` are union, intersection and difference, and 0 is the empty set.
"""

from typing import Final

from mypy_extensions import i64

_ONE: Final[i64] = 1


def bit(member: i64) -> i64:
    """The set of just this member."""
    return _ONE << member


def set_of(numbers: list[int]) -> i64:
    bits: i64 = 0
    for number in numbers:
        bits |= bit(number)
    return bits


def all_below(number: i64) -> i64:
    return bit(number) - 1


def has(bits: i64, member: i64) -> bool:
    return bits >> member & 1 == 1


def size_of(bits: i64) -> i64:
    # Adds neighbouring counts. Compiled, this is many times quicker than `int.bit_count`.
    total = bits - (bits >> 1 & 0x1555555555555555)
    total = (total & 0x3333333333333333) + (total >> 2 & 0x3333333333333333)
    total = (total + (total >> 4)) & 0x0F0F0F0F0F0F0F0F
    total += total >> 32
    total += total >> 16
    return (total + (total >> 8)) & 0xFF


def highest(bits: i64) -> i64:
    """The highest member, or -1 if there is none."""
    return int(bits).bit_length() - 1


def lowest(bits: i64) -> i64:
    """The lowest member, or -1 if there is none."""
    return highest(only_lowest(bits))


def only_lowest(bits: i64) -> i64:
    """The set of just the lowest member."""
    return bits & -bits


def without_lowest(bits: i64) -> i64:
    return bits & (bits - 1)


def members(bits: i64) -> list[int]:
    """In rising order."""
    found: list[int] = []
    add_members(found, bits, 0, 1)
    return found


def add_members(numbers: list[int], bits: i64, base: i64, step: i64) -> None:
    """Append `base + member * step` for each member, in rising order: a move for each card, say."""
    while bits:
        numbers.append(base + lowest(bits) * step)
        bits = without_lowest(bits)


def each_bit(bits: i64) -> list[int]:
    """Each member as a set of its own, in rising order."""
    found: list[int] = []
    while bits:
        found.append(only_lowest(bits))
        bits = without_lowest(bits)
    return found
