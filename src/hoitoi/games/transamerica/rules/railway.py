"""The markers and track of one round, and the networks that they form."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, has
from hoitoi.core.picklable import Picklable
from hoitoi.games.transamerica.rules.board import ENDS, EXITS, NOWHERE, POINTS

UNREACHED: Final = -1


@mypyc_attr(serializable=True)
class Railway(Picklable):
    """All track leads back to a marker, so a network is numbered by its lowest seat."""

    def __init__(
        self,
        markers: list[int],
        tracks: list[int],
        builders: list[int],
        networks: list[int],
        frontiers: list[list[int]],
    ) -> None:
        self.markers = markers  # by seat: a point, or NOWHERE
        self.tracks = tracks  # lines, in the order laid
        self.builders = builders  # the seat that laid each
        self.networks = networks  # by point: its network, or UNREACHED
        self.frontiers = frontiers  # by network: the empty lines that touch it, in rising order

    def copy(self) -> "Railway":
        return Railway(
            self.markers.copy(),
            self.tracks.copy(),
            self.builders.copy(),
            self.networks.copy(),
            [frontier.copy() for frontier in self.frontiers],
        )

    def network_of(self, seat: int) -> int:
        return self.networks[self.markers[seat]]

    def frontier_of(self, seat: int) -> list[int]:
        return self.frontiers[self.network_of(seat)]

    def is_free(self, point: int) -> bool:
        """Neither a marker nor track is on it."""
        return self.networks[point] == UNREACHED

    def joined_to(self, seat: int) -> list[int]:
        """The points that track joins to the seat's marker, if that is down."""
        if self.markers[seat] == NOWHERE:
            return []
        network = self.network_of(seat)
        return [point for point in range(POINTS) if self.networks[point] == network]

    def seats_with(self, seat: int) -> list[int]:
        """Those that share the seat's network, itself included."""
        network = self.network_of(seat)
        return [each for each in range(len(self.markers)) if self.network_of(each) == network]

    def joins(self, points: list[int]) -> bool:
        network = self.networks[points[0]]
        for point in points:
            if self.networks[point] != network:
                return False
        return network != UNREACHED

    def one_of_each_network(self, points: list[int]) -> list[int]:
        """The points, without those that track already joins to an earlier one."""
        kept, seen = [], 0
        for point in points:
            network = self.networks[point]
            if network == UNREACHED:
                kept.append(point)
            elif not has(seen, network):
                kept.append(point)
                seen |= int(bit(network))
        return kept

    def put_marker(self, seat: int, point: int) -> None:
        self.markers[seat] = point
        self.networks[point] = seat
        self.frontiers[seat] = [line for line, _ in EXITS[point]]

    def far_end(self, seat: int, line: int) -> int:
        """The end of a line in reach that is outside the seat's network, unless both are in it."""
        one, other = ENDS[line]
        return other if self.networks[one] == self.network_of(seat) else one

    def lay(self, seat: int, line: int) -> None:
        network, end = self.network_of(seat), self.far_end(seat, line)
        self.tracks.append(line)
        self.builders.append(seat)
        met = self.networks[end]
        if met == UNREACHED:
            self._extend(network, end)
        elif met != network:
            self._merge(min(network, met), max(network, met))
        frontier = self.frontier_of(seat)
        frontier.pop(place_among(frontier, line))

    def _extend(self, network: int, point: int) -> None:
        frontier, networks = self.frontiers[network], self.networks
        networks[point] = network
        for line, end in EXITS[point]:
            if networks[end] != network:
                frontier.insert(place_among(frontier, line), line)

    def _merge(self, kept: int, gone: int) -> None:
        for point in range(POINTS):
            if self.networks[point] == gone:
                self.networks[point] = kept
        self.frontiers[kept] = sorted({*self.frontiers[kept], *self.frontiers[gone]})
        self.frontiers[gone] = []


def place_among(lines: list[int], line: i64) -> i64:
    """How many of the rising lines are lower. Compiled, this is far quicker than `bisect_left`."""
    low: i64 = 0
    high: i64 = len(lines)
    while low < high:
        middle = (low + high) >> 1
        if lines[middle] < line:
            low = middle + 1
        else:
            high = middle
    return low


def empty_railway(players: int) -> Railway:
    return Railway([NOWHERE] * players, [], [], [UNREACHED] * POINTS, [[] for _ in range(players)])
