import random

from hoitoi.core import bits


def test_bit_sets_agree_with_sorted_lists():
    rng = random.Random(1)
    for size in [*range(63)] * 5:
        numbers = sorted(rng.sample(range(62), size))
        found = bits.set_of(numbers * 2)
        assert bits.members(found) == numbers
        assert [number for number in range(62) if bits.has(found, number)] == numbers
        assert bits.each_bit(found) == [2**number for number in numbers]
        bits.add_members(moves := [7], found, 100, 3)
        assert moves == [7, *(100 + 3 * number for number in numbers)]
        assert bits.size_of(found) == size
        assert bits.lowest(found) == min(numbers, default=-1)
        assert bits.highest(found) == max(numbers, default=-1)
        assert bits.members(bits.only_lowest(found)) == numbers[:1]
        assert bits.members(bits.without_lowest(found)) == numbers[1:]
        assert bits.members(bits.all_below(size)) == list(range(size))
