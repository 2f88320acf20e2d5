from collections import Counter
from itertools import permutations

import pytest

from hoitoi.core.chance import ScriptedChance, SeededChance, SystemChance, seeded
from hoitoi.core.errors import BadRecord


def test_the_generator_is_xoshiro128_star_star():
    """The reference implementation's first outputs from the state 1, 2, 3, 4."""
    chance = SeededChance(1, 2, 3, 4)
    assert [chance.word() for _ in range(5)] == [11520, 0, 5927040, 70819200, 2031721883]


def test_every_order_is_as_likely_as_another():
    chance, orders = seeded(1), Counter()
    for _ in range(12_000):
        items = [0, 1, 2, 3]
        chance.shuffle(items)
        orders[tuple(items)] += 1
    chi_square = sum((orders[order] - 500) ** 2 / 500 for order in permutations(range(4)))
    assert chi_square < 50  # 23 degrees of freedom: once in a thousand seeds


def test_neighbouring_seeds_begin_independently():
    pairs = Counter((seeded(seed).pick(4), seeded(seed + 1).pick(4)) for seed in range(0, 6400, 2))
    assert len(pairs) == 16
    assert sum((count - 200) ** 2 / 200 for count in pairs.values()) < 38


def test_the_systems_shuffle_gives_each_order_for_exactly_one_draw(monkeypatch):
    orders = []
    for draw in range(24):
        monkeypatch.setattr("secrets.randbelow", {24: draw}.__getitem__)
        items = list(range(4))
        SystemChance().shuffle(items)
        orders.append(tuple(items))
    assert sorted(orders) == list(permutations(range(4)))


def test_a_copy_of_the_systems_chance_does_not_foretell_it():
    chance = SystemChance()
    assert chance.copy().roll(40) != chance.roll(40)


@pytest.mark.parametrize(
    ("outcomes", "draw"),
    [
        ([], lambda chance: chance.pick(2)),
        ([[2]], lambda chance: chance.pick(2)),
        ([[1, 1]], lambda chance: chance.shuffle([1, 2])),
        ([[1, 7]], lambda chance: chance.roll(2)),
        ([[1]], lambda chance: chance.roll(2)),
    ],
)
def test_a_script_cannot_give_what_chance_could_not(outcomes, draw):
    with pytest.raises(BadRecord):
        draw(ScriptedChance(outcomes))
