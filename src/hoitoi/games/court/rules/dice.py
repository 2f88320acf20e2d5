"""A handful of dice as one int: six bits a face, holding how many show it.

Handfuls are joined with + and parted with -, and equal dice cannot be told apart.
"""

from typing import Final

from mypy_extensions import i64

Dice = i64

MOST_DICE: Final = 31  # so the top bit of each face is free to catch a borrow
BORROWS: Final = 0b100000_100000_100000_100000_100000_100000


def die(face: i64) -> Dice:
    one: i64 = 1
    return one << (6 * face - 6)


def showing(dice: Dice, face: i64) -> i64:
    return (dice >> (6 * face - 6)) & 63


def size(dice: Dice) -> i64:
    return dice % 63  # the sum of its digits in base 64


def pips(dice: Dice) -> i64:
    total: i64 = 0
    while dice:
        total += size(dice)
        dice >>= 6
    return total


def holds(dice: Dice, some: Dice) -> bool:
    return not some & BORROWS and ((dice | BORROWS) - some) & BORROWS == BORROWS


def overlap(some: Dice, others: Dice) -> Dice:
    """The dice that are in both."""
    enough = ((((some | BORROWS) - others) & BORROWS) >> 5) * 31  # faces of which `some` has more
    return (others & enough) | (some & ~enough)


def highest(dice: Dice) -> i64:
    """Face; 0 for no dice."""
    face: i64 = 0
    while dice:
        dice >>= 6
        face += 1
    return face


def lowest(dice: Dice) -> i64:
    return highest(dice & -dice)


def up_to(dice: Dice, face: i64) -> Dice:
    """Those that show at most `face`."""
    return dice & (die(face + 1) - 1)


def raised(dice: Dice, step: i64) -> Dice:
    return dice << (6 * step)


def one_of_each(dice: Dice) -> Dice:
    return (((dice | BORROWS) - (BORROWS >> 5)) & BORROWS) >> 5


def hash_key(packed: i64) -> int:
    """Mixes the bits one-to-one, as a dict goes by the lowest, which tell only of the 1s."""
    packed ^= packed >> 20
    return packed ^ (packed >> 9)


def pack(faces: list[int]) -> Dice:
    dice: Dice = 0
    for face in faces:
        dice += die(face)
    return dice


def faces_of(dice: Dice) -> list[int]:
    faces: list[int] = []
    face: i64 = 1
    while dice:
        for _ in range(dice & 63):
            faces.append(face)
        dice >>= 6
        face += 1
    return faces


def rank(dice: Dice) -> tuple[int, int]:
    """The count and face of the largest group, the higher face if two are as large."""
    best: i64 = 6
    for face in range(5, 0, -1):
        if showing(dice, face) > showing(dice, best):
            best = face
    return showing(dice, best), best


def next_part(dice: Dice, part: Dice) -> Dice:
    """Counts through the ways to choose among `dice` like an odometer, from none to all."""
    wheel: Dice = 1
    while (part ^ dice) & (wheel * 63) == 0:
        part &= ~(wheel * 63)
        wheel <<= 6
    return part + wheel
