"""Builds along its cheapest tree, first where the others are least likely to build for it."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.transamerica.rules.board import (
    COSTS,
    ENDS,
    NOWHERE,
    POINT_NUMBERS,
    POINTS,
    prices_with,
)
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import Position
from hoitoi.games.transamerica.rules.railway import UNREACHED, Railway
from hoitoi.games.transamerica.rules.steiner import ShortestPaths, cheapest_tree

SURE: Final = 1000  # chances are whole thousandths, to come out alike on every platform
MIDDLE: Final = POINT_NUMBERS["g11"]  # stands in for a marker that is not yet placed

# These were tuned against `Nearest`, at four seats.
EVEN_ODDS_TRAFFIC: Final = 1670  # others' trips along a line, in thousandths, that give it 50%
FOR_LENGTH: Final = 28  # a long stretch is likely to be shortened by somebody's track
FOR_JOINING: Final = 140  # a link to another network is one that its players need as well
WORTH_LAYING: Final = 580  # a line less likely than this is better laid than waited for
FADING: Final = 840  # what a line matters to the marker, against one a point nearer


class Stretch(NamedTuple):
    """A way along a tree, from one network or point."""

    first: int  # line
    last: int
    end: int  # point
    cost: int
    likely_cost: int  # the part that others are expected to lay, in thousandths
    joins: bool  # it meets a network


@mypyc_attr(serializable=True)
class Heuristic(Bot):
    def decide(self, state: State, seat: int) -> int:
        assert isinstance(state, Position)
        return START + _choose_start(state, seat) if state.placing else _choose_line(state, seat)


def _choose_start(position: Position, seat: int) -> int:
    """The city of its own that has the most track around it which nobody else wants."""
    railway, hand = position.railway, position.hands[seat]
    prices = prices_with([])
    tree = cheapest_tree(hand, prices)
    chances = _chances(position, seat, tree, prices)
    free = [city for city in hand if railway.is_free(city)]
    if not free:
        free = [end for line in tree for end in ENDS[line] if railway.is_free(end)]
    worths = [_worth_of_start(railway, point, tree, chances) for point in free]
    return free[worths.index(max(worths))]


def _worth_of_start(railway: Railway, point: int, tree: list[int], chances: dict[int, int]) -> int:
    total = 0
    for stretch in _stretches(railway, point, tree, chances):
        line, weight = stretch.last, SURE
        for _ in range(stretch.cost - COSTS[line]):
            weight = weight * FADING // SURE
        total += weight * COSTS[line] * (WORTH_LAYING - chances[line])
    return total


def _choose_line(position: Position, seat: int) -> int:
    railway, hand = position.railway, position.hands[seat]
    marker, prices = railway.markers[seat], prices_with(railway.tracks)
    tree = cheapest_tree(
        railway.one_of_each_network([marker, *hand]), _prices_now(position, seat, prices)
    )
    chances = _chances(position, seat, tree, prices)
    best, least = STOP, 0
    for stretch in _stretches(railway, marker, tree, chances):
        arrives = stretch.end in hand or not railway.is_free(stretch.end)
        if arrives and COSTS[stretch.first] <= position.budget:
            waste = stretch.likely_cost // stretch.cost + FOR_LENGTH * stretch.cost
            waste += FOR_JOINING if stretch.joins else 0
            if best == STOP or waste < least:
                best, least = stretch.first, waste
    return best


def _prices_now(position: Position, seat: int, prices: bytearray) -> bytearray:
    """The prices, with a double line in reach also costing the building point that it idles."""
    raised = prices.copy()
    for line in position.railway.frontier_of(seat):
        if COSTS[line] > position.budget:
            raised[line] += 1
    return raised


def _stretches(
    railway: Railway, start: int, tree: list[int], chances: dict[int, int]
) -> list[Stretch]:
    """One for each line of the tree, which ends with that line. Laid track is passed through."""
    onward: dict[int, list[tuple[int, int]]] = {}
    for line in tree:
        one, other = ENDS[line]
        onward.setdefault(_junction(railway, one), []).append((line, other))
        onward.setdefault(_junction(railway, other), []).append((line, one))
    stretches = [Stretch(NOWHERE, NOWHERE, start, 0, 0, False)]
    for first, last, point, cost, likely_cost, joins in stretches:
        for line, end in onward[_junction(railway, point)]:
            if line != last:
                stretch = Stretch(
                    line if first == NOWHERE else first,
                    line,
                    end,
                    cost + COSTS[line],
                    likely_cost + COSTS[line] * chances[line],
                    joins or not railway.is_free(end),
                )
                stretches.append(stretch)
    return stretches[1:]


def _junction(railway: Railway, point: int) -> int:
    """The same number for all points of one network."""
    network = railway.networks[point]
    return point if network == UNREACHED else POINTS + network


def _chances(position: Position, seat: int, lines: list[int], prices: bytearray) -> dict[int, int]:
    """How likely others are to lay each line, from their ways to the cities that they may hold."""
    decks = position.decks()
    cities = [city for deck in decks for city in deck if city not in position.hands[seat]]
    traffic = dict.fromkeys(lines, 0)
    for source, rivals in _rivals(position.railway, seat).items():
        paths = ShortestPaths()
        paths.start_at(source, 0)
        paths.spread(prices, [])
        trips = [0] * POINTS  # that end at each point or pass through it
        for city in cities:
            trips[city] = rivals
        for point in paths.settled[:0:-1]:
            trips[paths.came_from[point]] += trips[point]
        for line in lines:
            one, other = ENDS[line]
            if paths.came_from[one] == other:
                traffic[line] += trips[one]
            elif paths.came_from[other] == one:
                traffic[line] += trips[other]
    even_odds = EVEN_ODDS_TRAFFIC * (len(decks[0]) - 1) // SURE
    return {line: SURE * count // (count + even_odds) for line, count in traffic.items()}


def _rivals(railway: Railway, seat: int) -> dict[int, int]:
    """How many other seats build from each network, by one of its points."""
    rivals: dict[int, int] = {}
    for other, marker in enumerate(railway.markers):
        if other != seat:
            source = MIDDLE if marker == NOWHERE else railway.markers[railway.network_of(other)]
            rivals[source] = rivals.get(source, 0) + 1
    return rivals
