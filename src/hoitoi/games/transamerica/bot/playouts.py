"""Plays a sketch to the end of its round. Each seat picks a goal, and lays a line towards it."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has
from hoitoi.games.transamerica.bot.distances import (
    CITIES,
    CITY_COUNT,
    REMOTENESS,
    TO_CITIES,
    TO_POINTS,
)
from hoitoi.games.transamerica.bot.sketch import Network, Sketch
from hoitoi.games.transamerica.rules.board import NEIGHBOURS, NOWHERE
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS

WORST: Final = -1_000_000
NOBODY: Final = -1
RIVAL_HORIZON: Final = 8  # a network further than this from a city tells nothing of it


class Style:
    """What draws a seat to a goal, a line or a start, in hundredths of a point of track."""

    def __init__(self, weights: list[int], noise: int = 2) -> None:
        self.noise: i64 = noise  # how far chance sways the choice of a goal
        self.remote_city: i64 = weights[0]
        self.remote_head: i64 = weights[1]
        self.far_from_rivals: i64 = weights[2]
        self.joining: i64 = weights[3]
        self.behind_another: i64 = weights[4]  # against a city that is better reached from another
        self.fork: i64 = weights[5]  # for each step that a line also gains on another city
        self.bearing: i64 = weights[6]  # and for each by which it merely points that way
        self.inland: i64 = weights[7]
        self.double: i64 = weights[8]
        self.remote_start: i64 = weights[9]
        self.lonely_start: i64 = weights[10]
        self.start_from_rivals: i64 = weights[11]
        self.as_goal = weights[12 : 12 + CITY_COUNT]  # for each city
        self.as_start = weights[12 + CITY_COUNT :]


class Playout:
    def __init__(self, sketch: Sketch, styles: list[Style], supply: i64, seed: i64) -> None:
        self.sketch = sketch
        self.styles = styles  # by seat
        self.supply = supply  # the pieces of track left
        # Breaks ties, and alike wherever the same tie comes up in one world.
        self.seed = (seed & 0xFFFFFF) | 1
        self.idle_seat: i64 = NOBODY  # a seat that only watches
        self.aiming_seat: i64 = NOBODY  # a seat that keeps to one goal until it is there
        self.aim: i64 = NOBODY
        self.turns: i64 = 0

    def run(self, seat: i64, budget: i64) -> None:
        """From a seat with so many building points left, which may be none."""
        sketch = self.sketch
        players: i64 = len(self.styles)
        while not sketch.has_marker(seat):
            sketch.put_marker(seat, self.start(seat))
            seat = (seat + 1) % players
        while sketch.finisher == NOBODY and self.supply > 0:
            if budget and seat != self.idle_seat:
                budget = self._build(seat, budget)
            else:
                seat, budget = (seat + 1) % players, BUILDING_POINTS
                self.turns += 1

    def start(self, seat: i64) -> i64:
        sketch, style, cities = self.sketch, self.styles[seat], self.sketch.wanted[seat]
        best, most = i64(NOWHERE), i64(WORST)
        for city in cities:
            point: i64 = CITIES[city]
            row, lonely = TO_CITIES[point], i64(-WORST)
            for other in cities:
                if other != city:
                    lonely = min(lonely, i64(row[other]))
            from_rivals = self._from_rivals(sketch.networks[seat], city)
            worth = style.remote_start * REMOTENESS[point] + style.lonely_start * lonely
            worth += style.start_from_rivals * from_rivals + style.as_start[city]
            worth += 8 * self._noise_at(point)
            if worth > most and from_rivals:
                best, most = point, worth
        while best == NOWHERE or sketch.is_built_to(best):  # a marker stands on each of its cities
            best += 1
        return best

    def _build(self, seat: i64, budget: i64) -> i64:
        """Returns the building points left."""
        head, end = self.line(seat, budget)
        if end == NOWHERE:
            return 0
        self.supply -= 1
        self.sketch.extend(self.sketch.networks[seat], end)
        return budget - TO_POINTS[head][end]

    def line(self, seat: i64, budget: i64) -> tuple[i64, i64]:
        """The points from and to which the seat builds; `NOWHERE` if it stops."""
        network = self.sketch.networks[seat]
        if seat == self.aiming_seat and (goal := self._aim_of(network)) != NOBODY:
            end = self._step(seat, network, goal, budget)
            if end != NOWHERE:
                return network.heads[goal], end
        tried: i64 = 0
        while (goal := self._goal(seat, network, tried)) != NOBODY:
            end = self._step(seat, network, goal, budget)
            if end != NOWHERE:
                return network.heads[goal], end
            tried |= bit(goal)
        return NOWHERE, NOWHERE

    def _aim_of(self, network: Network) -> i64:
        if self.aim < CITY_COUNT:
            return self.aim if network.gaps[self.aim] else NOBODY
        other = self.sketch.networks[self.aim - CITY_COUNT]
        return NOBODY if other is network else other.goal

    def _goal(self, seat: i64, network: Network, tried: i64) -> i64:
        """A city, or the network through which it is best reached."""
        sketch, style, gaps = self.sketch, self.styles[seat], network.gaps
        cities, alone = sketch.wanted[seat], len(sketch.distinct) == 1
        best, most = i64(NOBODY), i64(WORST)
        for each in cities:
            city: i64 = each
            point: i64 = CITIES[city]
            goal, gap = city, gaps[city]
            worth: i64 = 0
            if not alone:
                for other in sketch.distinct:
                    if other is not network:
                        link = gaps[other.goal]
                        if link <= gap and 2 * other.gaps[city] + link < 2 * gaps[city]:
                            goal, gap = other.goal, link
            if has(tried, goal):
                continue
            if goal != city:
                worth = style.joining
            else:
                row = TO_CITIES[point]
                for another in cities:
                    if gaps[another] < gap and row[another] < gap:
                        worth = -style.behind_another
                worth += style.remote_city * (REMOTENESS[point] - 48) + style.as_goal[city]
                worth += style.far_from_rivals * (self._from_rivals(network, city) - RIVAL_HORIZON)
            worth += style.remote_head * REMOTENESS[network.heads[goal]] - 100 * gap
            worth += style.noise * self._noise_at(point)
            if worth > most:
                best, most = goal, worth
        return best

    def _step(self, seat: i64, network: Network, goal: i64, budget: i64) -> i64:
        """The point to build to, from the network's nearest to the goal."""
        style, gaps, head = self.styles[seat], network.gaps, network.heads[goal]
        if goal < CITY_COUNT:
            to_goal = TO_POINTS[CITIES[goal]]
        else:
            to_goal = TO_POINTS[self.sketch.networks[goal - CITY_COUNT].heads[network.goal]]
        costs, from_head, ends, gap = TO_POINTS[head], TO_CITIES[head], NEIGHBOURS[head], gaps[goal]
        best, most = i64(NOWHERE), i64(WORST)
        for place in range(i64(len(ends))):
            end: i64 = ends[place]
            cost: i64 = costs[end]
            gain: i64 = gap - to_goal[end]
            if gain <= 0 or cost > budget:
                continue
            row = TO_CITIES[end]
            worth = 100 * (gain - cost) + style.double * cost + self._noise_at(end)
            worth += style.inland * (i64(REMOTENESS[head]) - REMOTENESS[end])
            for each in self.sketch.wanted[seat]:
                city: i64 = each
                if city != goal:
                    left: i64 = row[city]
                    worth += style.bearing * (from_head[city] - left)
                    if left < gaps[city]:
                        worth += style.fork * (gaps[city] - left)
            if worth > most:
                best, most = end, worth
        return best

    def _from_rivals(self, network: Network, city: i64) -> i64:
        least: i64 = RIVAL_HORIZON
        for other in self.sketch.distinct:
            if other is not network:
                least = min(least, other.gaps[city])
        return least

    def _noise_at(self, point: i64) -> i64:
        return ((point + 7) * (point + 131) * self.seed) >> 15 & 15
