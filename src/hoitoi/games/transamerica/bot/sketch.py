"""A rough copy of a round, which plays to its end in microseconds.

It knows no lines, only how far each network is from each city and from the other networks.
"""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.transamerica.bot.distances import (
    CITIES,
    CITY_AT,
    CITY_COUNT,
    TO_CITIES,
    TO_POINTS,
)
from hoitoi.games.transamerica.rules.board import NOWHERE

FAR: Final = 99
EVERY_CITY: Final = list(range(CITY_COUNT))


class Network:
    """Its lists go by goal: a city, or after the cities another network."""

    def __init__(self, goal: i64, points: list[int], gaps: list[i64], heads: list[i64]) -> None:
        self.goal = goal  # its own number as a goal
        self.points = points
        self.gaps = gaps
        self.heads = heads  # its nearest point

    def gap_to(self, point: int) -> int:
        row = TO_POINTS[point]
        return min([row[each] for each in self.points])


class Sketch:
    def __init__(self, networks: list[Network], distinct: list[Network]) -> None:
        self.networks = networks  # by seat; an empty one until its marker is down
        self.distinct = distinct  # each network on the board, once
        self.wanted: list[list[int]] = []  # by seat: its cities that are not on its network
        self.watched = EVERY_CITY  # the cities whose gaps are kept up
        self.finisher: i64 = -1  # a seat that has all its cities

    def dealt(self, hands: list[list[int]]) -> "Sketch":
        """A copy, in which the seats hold these cards."""
        networks = self.networks.copy()
        distinct: list[Network] = []
        for old in self.distinct:
            new = Network(old.goal, old.points.copy(), old.gaps.copy(), old.heads.copy())
            distinct.append(new)
            _replace(networks, old, new)
        twin = Sketch(networks, distinct)
        twin.wanted = [[CITY_AT[point] for point in hand] for hand in hands]
        twin.watched = [city for cities in twin.wanted for city in cities]
        twin._drop_reached_cities()
        return twin

    def has_marker(self, seat: i64) -> bool:
        return len(self.networks[seat].points) > 0

    def is_built_to(self, point: int) -> bool:
        return any(point in network.points for network in self.distinct)

    def least_gap(self, city: int) -> int:
        """From any network."""
        return min([int(network.gaps[city]) for network in self.distinct])

    def put_marker(self, seat: i64, point: i64) -> None:
        network = self.networks[seat] = _empty_network(seat, len(self.networks))
        self.distinct.append(network)
        self.extend(network, point)

    def extend(self, network: Network, point: i64) -> None:
        gaps, heads, row = network.gaps, network.heads, TO_CITIES[point]
        arrived = False
        for each in self.watched:
            city: i64 = each
            gap: i64 = row[city]
            if gap <= gaps[city]:
                gaps[city] = gap
                heads[city] = point
                arrived = arrived or gap == 0
        network.points.append(point)
        if len(self.distinct) > 1 and self._approach_others(network, point):
            arrived = True
        if arrived:
            self._drop_reached_cities()

    def _approach_others(self, network: Network, point: i64) -> bool:
        """Whether the point belongs to another network, which then becomes part of this one."""
        row = TO_POINTS[point]
        for other in self.distinct:
            if other is network:
                continue
            least, nearest = network.gaps[other.goal], i64(NOWHERE)
            for each in other.points:
                there: i64 = each
                gap: i64 = row[there]
                if gap < least:
                    least, nearest = gap, there
            if least == 0:
                self._merge(network, other)
                self._approach_others(network, point)
                return True
            if nearest != NOWHERE:
                network.gaps[other.goal] = other.gaps[network.goal] = least
                network.heads[other.goal], other.heads[network.goal] = point, nearest
        return False

    def _merge(self, kept: Network, gone: Network) -> None:
        self.distinct = [network for network in self.distinct if network is not gone]
        _replace(self.networks, gone, kept)
        kept.points.extend(gone.points)
        for city in self.watched:
            _keep_nearer(kept, city, gone, city)
        for other in self.distinct:
            if other is not kept:
                _keep_nearer(kept, other.goal, gone, other.goal)
                _keep_nearer(other, kept.goal, other, gone.goal)

    def _drop_reached_cities(self) -> None:
        for seat in range(len(self.wanted)):
            gaps, cities = self.networks[seat].gaps, self.wanted[seat]
            place: i64 = len(cities)
            while place:
                place -= 1
                if gaps[cities[place]] == 0:
                    self.watched.remove(cities.pop(place))
            if not cities:
                self.finisher = seat

    def missing_cost(self, seat: i64) -> i64:
        """About what the seat would lose now: it joins the nearest city, again and again."""
        network, cities = self.networks[seat], self.wanted[seat]
        if len(cities) == 1 and len(self.distinct) == 1:
            return network.gaps[cities[0]]
        cities = cities.copy()
        gaps = [network.gaps[city] for city in cities]
        total: i64 = 0
        while cities:
            least, nearest, through = i64(FAR), i64(0), network
            for place in range(i64(len(cities))):
                if gaps[place] < least:
                    least, nearest, through = gaps[place], place, network
                for other in self.distinct:
                    if other is not network:
                        gap = network.gaps[other.goal] + other.gaps[cities[place]]
                        if gap < least:
                            least, nearest, through = gap, place, other
            total += least
            row = TO_CITIES[CITIES[cities.pop(nearest)]]
            gaps.pop(nearest)
            for place in range(i64(len(cities))):
                city = cities[place]
                gaps[place] = min(gaps[place], min(i64(row[city]), through.gaps[city]))
        return total


def empty_sketch(players: int) -> Sketch:
    return Sketch([_empty_network(seat, players) for seat in range(players)], [])


def _empty_network(seat: i64, players: int) -> Network:
    gaps: list[i64] = [FAR] * (CITY_COUNT + players)
    return Network(CITY_COUNT + seat, [], gaps, gaps.copy())


def _replace(networks: list[Network], old: Network, new: Network) -> None:
    for seat in range(len(networks)):
        if networks[seat] is old:
            networks[seat] = new


def _keep_nearer(network: Network, goal: i64, source: Network, its_goal: i64) -> None:
    if source.gaps[its_goal] < network.gaps[goal]:
        network.gaps[goal] = source.gaps[its_goal]
        network.heads[goal] = source.heads[its_goal]
