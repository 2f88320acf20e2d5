"""The cheapest way to join some points: an exact minimum Steiner tree.

This is Dreyfus and Wagner's method. One terminal is the root. For each group of the others it
finds what joining the group to any point would cost: two smaller groups meet somewhere, and a
shortest path leads on from there.

The search for a group stops once it has reached a terminal outside the group. A dearer branch is
in no cheapest tree, since the group could be hung on that terminal instead.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has
from hoitoi.games.transamerica.rules.board import EXITS, NEIGHBOURS, NOWHERE, POINTS, line_between

FAR: Final = 255  # further than any tree on the map, and still a byte
ALL_FAR: Final = bytes([FAR] * POINTS)
EXIT_LINES: Final = [[line for line, _ in exits] for exits in EXITS]


class ShortestPaths:
    """Shortest paths from some starting points, at a whole price for each line."""

    def __init__(self) -> None:
        self.costs = bytearray(ALL_FAR)
        self.came_from = [NOWHERE] * POINTS
        self.settled: list[int] = []  # the points whose cost is final, cheapest first
        self._starts: list[int] = []

    def start_at(self, point: int, cost: int) -> None:
        known = self.costs[point]
        if cost < known:
            self.costs[point] = cost
            if known == FAR:
                self._starts.append(point)

    def spread(self, prices: bytearray, goals: list[int]) -> None:
        """Settle every point that costs no more than the nearest goal; without goals, all."""
        costs, came_from = self.costs, self.came_from
        waiting: list[list[int]] = []  # by cost
        for point in self._starts:
            _enqueue(waiting, costs[point], point)
        for cost, points in enumerate(waiting):  # both lists grow as they are read
            for point in points:
                if costs[point] != cost:
                    continue
                self.settled.append(point)
                ends, lines = NEIGHBOURS[point], EXIT_LINES[point]
                for way in range(i64(len(ends))):
                    end: i64 = ends[way]
                    known = costs[end]
                    if known > cost and (onward := cost + prices[lines[way]]) < known:
                        costs[end] = onward
                        came_from[end] = point
                        _enqueue(waiting, onward, end)
            for goal in goals:
                if costs[goal] == cost:
                    return

    def trace(self, point: int, prices: bytearray, lines: list[int]) -> int:
        """Add the path to `point`, bar its free lines, to `lines`. Returns where it starts."""
        while (before := self.came_from[point]) != NOWHERE:
            line = line_between(before, point)
            if prices[line]:
                lines.append(line)
            point = before
        return point


def _enqueue(waiting: list[list[int]], cost: int, point: int) -> None:
    while len(waiting) <= cost:
        waiting.append([])
    waiting[cost].append(point)


def cheapest_tree(terminals: list[int], prices: bytearray) -> list[int]:
    """The lines to pay for, outwards from the first terminal. Those priced 0 are left out."""
    if len(terminals) < 2:
        return []
    root, others = terminals[0], terminals[1:]
    by_group = [ShortestPaths()]  # a group has a bit for each of `others`
    for group in range(1, 1 << len(others)):
        paths, outside = ShortestPaths(), [root]
        for index, terminal in enumerate(others):
            if group == bit(index):
                paths.start_at(terminal, 0)
            elif not has(group, index):
                outside.append(terminal)
        for part in _parts(group):
            _meet(by_group[part], by_group[group - part], paths)
        paths.spread(prices, outside)
        by_group.append(paths)
    lines: list[int] = []
    _collect(by_group, len(by_group) - 1, root, prices, lines)
    return lines


def _parts(group: int) -> list[int]:
    """One side of each way to split the group in two."""
    parts = []
    rest = part = group & (group - 1)
    while part:
        parts.append(part)
        part = (part - 1) & rest
    return parts


def _meet(one: ShortestPaths, other: ShortestPaths, both: ShortestPaths) -> None:
    if len(other.settled) < len(one.settled):
        one, other = other, one
    for point in one.settled:
        both.start_at(point, one.costs[point] + other.costs[point])


def _collect(
    by_group: list[ShortestPaths], group: int, point: int, prices: bytearray, lines: list[int]
) -> None:
    fork = by_group[group].trace(point, prices, lines)
    cost = by_group[group].costs[fork]
    for part in _parts(group):
        if by_group[part].costs[fork] + by_group[group - part].costs[fork] == cost:
            _collect(by_group, part, fork, prices, lines)
            _collect(by_group, group - part, fork, prices, lines)
            return
