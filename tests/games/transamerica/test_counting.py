import random
from itertools import combinations, product

import numpy as np
import pytest

from hoitoi.games.transamerica import missing_cost
from hoitoi.games.transamerica.rules.board import (
    COSTS,
    ENDS,
    LINES,
    POINT_IDS,
    POINTS,
    SMALL_TABLE_DECKS,
    cost_of,
    line_ids,
    point_ids,
    point_named,
    prices_with,
)
from hoitoi.games.transamerica.rules.steiner import cheapest_tree
from tests.games.transamerica.positions import TRUNK, cities, pairs

TWO_NETWORKS = "e9-e8-e7-e6-e5-d4-c3-b3 e9-f10-g11-h12-i13-j13-k13"
EXAMPLES = {
    "one black and one red": (
        "Los Angeles, Chicago, Oklahoma City, El Paso, New York",
        f"{TRUNK} e13-e14-e15",
        3,
    ),
    "three black and two red": (
        "San Francisco, Cincinnati, Oklahoma City, El Paso, Winston",
        f"{TRUNK} i13-i14-i15-i16 i15-h15-g15",
        7,
    ),
    "a shared stem": ("Los Angeles, Buffalo, Oklahoma City, El Paso, Washington", TRUNK, 6),
    "a fork off every shortest path": (
        "Los Angeles, Bismarck, Salt Lake City, El Paso, Washington",
        TRUNK,
        16,
    ),
    "a stranger's network is free": (
        "Portland, Helena, Omaha, Dallas, Charleston",
        f"{TWO_NETWORKS} k15-k16-k17-k18",
        8,
    ),
    "without the stranger": ("Portland, Helena, Omaha, Dallas, Charleston", TWO_NETWORKS, 11),
    "nearest first overcharges": ("Seattle, Bismarck, Santa Fe, New Orleans, Boston", "", 35),
    "the cheapest hand": ("San Diego, Cincinnati, St. Louis, Dallas, Washington", "", 19),
    "with a marker": ("San Diego, Cincinnati, St. Louis, Dallas, Washington, a9", "", 24),
    "the dearest hand": ("Portland, Bismarck, Santa Fe, New Orleans, Boston", "", 36),
    "already joined": ("Los Angeles, San Diego, Chicago", TRUNK, 0),
    "one point twice": ("Omaha, e9", "", 0),
}


@pytest.mark.parametrize(("hand", "laid", "cost"), EXAMPLES.values(), ids=list(EXAMPLES))
def test_worked_examples(hand, laid, cost):
    assert missing_cost(cities(hand), pairs(laid)) == cost


@pytest.mark.many_games
def test_every_hand_of_a_small_table_on_the_empty_board():
    """These figures were made by a separate program."""
    small = [missing_cost(point_ids(list(hand))) for hand in product(*SMALL_TABLE_DECKS)]
    assert (sum(small), min(small), max(small)) == (84_249, 20, 34)


def all_distances(prices):
    distances = np.full((POINTS, POINTS), 999, np.int16)
    np.fill_diagonal(distances, 0)
    for (one, other), price in zip(ENDS, prices, strict=True):
        distances[one, other] = distances[other, one] = price
    for by in range(POINTS):
        np.minimum(distances, distances[:, by, None] + distances[by], out=distances)
    return distances


def by_every_shape(five, distances):
    """Any tree on five points is two forked pairs that meet the fifth; forks may coincide."""
    forked = {
        pair: (distances + distances[pair[0]] + distances[pair[1]]).min(axis=1)
        for pair in combinations(five, 2)
    }
    return min(
        (forked[one] + forked[other] + distances[fifth]).min()
        for one, other in combinations(forked, 2)
        if not {*one} & {*other}
        for fifth in {*five} - {*one, *other}
    )


def spanning_cost(points, prices):
    """Kruskal's, over the lines between these points; None if they do not join them all."""
    group, total = {point: {point} for point in points}, 0
    for line in sorted(prices, key=prices.get):
        one, other = ENDS[line]
        if one in group and other in group and group[one] is not group[other]:
            total += prices[line]
            group.update(dict.fromkeys(joined := group[one] | group[other], joined))
    return total if len(group[points[0]]) == len(group) else None


@pytest.mark.parametrize("density", [0, 20, 60, 120, 200])
def test_random_positions_against_trying_every_shape(density):
    draw = random.Random(density)
    for _ in range(4):
        laid = draw.sample(range(LINES), density)
        prices = prices_with(laid)
        distances = all_distances(prices)
        for _ in range(8):
            five = draw.sample(range(POINTS), 5)
            cost = missing_cost(point_ids(five), line_ids(laid))
            assert cost == by_every_shape(five, distances)

            # The lines that are drawn are a real way to finish at that cost.
            lines = cheapest_tree(five, prices)
            assert cost_of(lines) == cost
            assert missing_cost(point_ids(five), line_ids(laid + lines)) == 0


@pytest.mark.parametrize("count", range(2, 9))
def test_any_number_of_points_against_trying_every_set_of_forks(count):
    draw = random.Random(count)
    patch = [point_named(f"{row}{column}") for row in "efg" for column in range(8, 12)]
    for _ in range(5):
        inside = {line: draw.randrange(4) for line in range(LINES) if {*ENDS[line]} <= {*patch}}
        prices = bytearray(inside.get(line, 50) for line in range(LINES))
        draw.shuffle(patch)
        terminals, rest = patch[:count], patch[count:]
        forks = [each for size in range(len(rest) + 1) for each in combinations(rest, size)]
        costs = {spanning_cost([*terminals, *each], inside) for each in forks} - {None}
        assert sum(prices[line] for line in cheapest_tree(terminals, prices)) == min(costs)


def test_points_and_track_as_people_write_them():
    assert missing_cost([" st louis ", "KANSAS CITY"]) == missing_cost(["g13", "g11"]) == 2
    for laid in [[("Omaha", "E8")], [["e8", "e9"]], ["e8-e9"], iter([{"e9", "e8"}] * 2)]:
        assert missing_cost(iter(["Omaha", "e7"]), laid) == 1
    assert missing_cost([]) == 0
    assert missing_cost(POINT_IDS[:10]) == sum(COSTS[ENDS.index((n, n + 1))] for n in range(9))


@pytest.mark.parametrize(
    ("points", "laid", "cause"),
    [
        (["Omaha", "Toronto"], [], '"Toronto" is neither'),
        (["e9", 5], [], '"5" is neither'),
        ("e9", [], "not as one string"),
        (["e9"], "e8-e9", "not as one string"),
        (["e9"], [("e9", "e7")], "No line joins e9 and e7"),
        (["e9"], [("e9", "e8", "e7")], "A track is a pair"),
        (["e9"], [7], "A track is a pair"),
        (POINT_IDS, [], "At most 12 points"),
    ],
)
def test_bad_input_is_named(points, laid, cause):
    with pytest.raises(ValueError, match=cause):
        missing_cost(points, laid)
