"""The moves that are worth a playout, each with the building points that it wastes."""

from typing import Final

from hoitoi.games.transamerica.bot.distances import CITY_AT, TO_CITIES
from hoitoi.games.transamerica.bot.sketch import Sketch
from hoitoi.games.transamerica.rules.board import COSTS, NEIGHBOURS, cost_of, prices_with
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS, Position
from hoitoi.games.transamerica.rules.railway import UNREACHED
from hoitoi.games.transamerica.rules.steiner import cheapest_tree

MOST_COUNTED: Final = 14  # an exact count costs as much as several playouts
MOST_LINES: Final = 8


def starts(table: Position, seat: int, usual: int) -> dict[int, int]:
    """The seat's cities; and where one is taken, the points beside it."""
    wastes, networks = {usual: 0}, table.railway.networks
    for city in table.hands[seat]:
        for point in [city] if networks[city] == UNREACHED else list(NEIGHBOURS[city]):
            if networks[point] == UNREACHED:
                wastes[START + point] = 0
    return wastes


def lines(table: Position, seat: int, sketch: Sketch, usual: int, coaching: bool) -> dict[int, int]:
    moves = table.moves(seat)
    gains = [(-_nearing(table, seat, sketch, line), line) for line in moves if line != STOP]
    hopeful = [line for gain, line in sorted(gains) if gain and line != usual]
    hopeful = ([] if usual == STOP else [usual]) + hopeful[:MOST_COUNTED]
    before = _to_build(table, seat, [])
    wastes = {line: COSTS[line] - before + _to_build(table, seat, [line]) for line in hopeful}
    kept = sorted(wastes, key=lambda line: wastes[line])[:MOST_LINES]
    useful = {line: wastes[line] for line in kept if wastes[line] <= 1 or line == usual}
    if STOP in moves and (coaching or table.budget < BUILDING_POINTS):
        useful[STOP] = table.budget
    return useful


def aims(table: Position, seat: int, sketch: Sketch, line: int) -> list[int]:
    """The goals that the line makes straight for: the nearest city, and the nearest network."""
    network, end = sketch.networks[seat], table.railway.far_end(seat, line)
    cities = [(TO_CITIES[end][CITY_AT[point]], CITY_AT[point]) for point in table.hands[seat]]
    others = [(other.gap_to(end), int(other.goal)) for other in sketch.apart]
    found: list[int] = []
    for goals in (cities, others):
        ahead = [
            goal
            for left, goal in sorted(goals)
            if left and left + COSTS[line] == network.gaps[goal]
        ]
        found += ahead[:1]
    return found


def completes(table: Position, seat: int, line: int) -> bool:
    """Whether the line joins the last of the seat's own cities."""
    railway = table.railway
    own, end = railway.network_of(seat), railway.far_end(seat, line)
    for city in table.hands[seat]:
        network = railway.networks[city]
        if city != end and (network == UNREACHED or network not in (own, railway.networks[end])):
            return False
    return True


def _nearing(table: Position, seat: int, sketch: Sketch, line: int) -> float:
    """How much nearer the line brings the seat's cities and other networks, the near ones most."""
    network, end = sketch.networks[seat], table.railway.far_end(seat, line)
    total = 0.0
    for point in table.hands[seat]:
        city = CITY_AT[point]
        left = TO_CITIES[end][city]
        total += max(0, int(network.gaps[city]) - left) / (left + 3)
    for other in sketch.apart:
        if other is not network:
            left = other.gap_to(end)
            total += max(0, int(network.gaps[other.goal]) - left) / (left + 6)
    return total / COSTS[line]


def _to_build(table: Position, seat: int, laid: list[int]) -> int:
    """What joining the marker and the cities would cost, with these lines laid too."""
    railway = table.railway
    apart = railway.one_of_each_network([railway.markers[seat], *table.hands[seat]])
    return cost_of(cheapest_tree(apart, prices_with(railway.tracks + laid)))
