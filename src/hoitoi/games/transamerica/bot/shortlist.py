"""The moves that are worth a playout, each with the building points that it wastes."""

from typing import Final

from hoitoi.games.transamerica.bot.distances import CITY_AT, TO_CITIES
from hoitoi.games.transamerica.bot.sketch import Sketch
from hoitoi.games.transamerica.rules.board import COSTS, NEIGHBOURS, cost_of, prices_with
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import Position
from hoitoi.games.transamerica.rules.railway import UNREACHED
from hoitoi.games.transamerica.rules.steiner import cheapest_tree

MOST_COUNTED: Final = 14  # an exact count costs as much as several playouts
MOST_LINES: Final = 8


def starts(position: Position, seat: int, usual: int) -> dict[int, int]:
    return dict.fromkeys([usual, *free_starts(position, seat)], 0)


def free_starts(position: Position, seat: int) -> list[int]:
    """The seat's cities; and where one is taken, the points beside it."""
    found: list[int] = []
    for city in position.hands[seat]:
        for point in [city] if position.railway.is_free(city) else list(NEIGHBOURS[city]):
            if position.railway.is_free(point) and START + point not in found:
                found.append(START + point)
    return found


def lines(
    position: Position, seat: int, sketch: Sketch, usual: int, coaching: bool
) -> dict[int, int]:
    moves = position.moves(seat)
    gains = [(-_nearing(position, seat, sketch, line), line) for line in moves if line != STOP]
    promising = [line for gain, line in sorted(gains) if gain and line != usual]
    promising = ([] if usual == STOP else [usual]) + promising[:MOST_COUNTED]
    before = _to_build(position, seat, [])
    wastes = {line: COSTS[line] - before + _to_build(position, seat, [line]) for line in promising}
    kept = sorted(wastes, key=lambda line: wastes[line])[:MOST_LINES]
    useful = {line: wastes[line] for line in kept if wastes[line] <= 1 or line == usual}
    if STOP in moves and (coaching or position.has_built()):
        useful[STOP] = position.budget
    return useful


def aims(position: Position, seat: int, sketch: Sketch, line: int) -> list[int]:
    """The goals that the line makes straight for: the nearest city, and the nearest network."""
    network, end = sketch.networks[seat], position.railway.far_end(seat, line)
    cities = [(TO_CITIES[end][CITY_AT[point]], CITY_AT[point]) for point in position.hands[seat]]
    others = [(other.gap_to(end), int(other.goal)) for other in sketch.distinct]
    found: list[int] = []
    for goals in (cities, others):
        ahead = [
            goal
            for left, goal in sorted(goals)
            if left and left + COSTS[line] == network.gaps[goal]
        ]
        found += ahead[:1]
    return found


def completes(position: Position, seat: int, line: int) -> bool:
    """Whether the line joins the last of the seat's own cities."""
    railway = position.railway
    own, end = railway.network_of(seat), railway.far_end(seat, line)
    for city in position.hands[seat]:
        network = railway.networks[city]
        if city != end and (network == UNREACHED or network not in (own, railway.networks[end])):
            return False
    return True


def _nearing(position: Position, seat: int, sketch: Sketch, line: int) -> float:
    """How much nearer the line brings the seat's cities and other networks, the near ones most."""
    network, end = sketch.networks[seat], position.railway.far_end(seat, line)
    total = 0.0
    for point in position.hands[seat]:
        city = CITY_AT[point]
        left = TO_CITIES[end][city]
        total += max(0, int(network.gaps[city]) - left) / (left + 3)
    for other in sketch.distinct:
        if other is not network:
            left = other.gap_to(end)
            total += max(0, int(network.gaps[other.goal]) - left) / (left + 6)
    return total / COSTS[line]


def _to_build(position: Position, seat: int, laid: list[int]) -> int:
    """What joining the marker and the cities would cost, with these lines laid too."""
    railway = position.railway
    apart = railway.one_of_each_network([railway.markers[seat], *position.hands[seat]])
    return cost_of(cheapest_tree(apart, prices_with(railway.tracks + laid)))
