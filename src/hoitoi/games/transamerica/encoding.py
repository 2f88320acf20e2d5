"""The adapters' actions and observations, which are permanent."""

from typing import ClassVar, Final, cast, final

from mypy_extensions import i64

from hoitoi.core.bits import bit, lowest, without_lowest
from hoitoi.core.data import read_csv
from hoitoi.core.state import State
from hoitoi.encoding.actions import Encoding, each_with
from hoitoi.encoding.observation import NONE, Observation
from hoitoi.games.transamerica.rules.board import (
    LINE_IDS,
    LINES,
    NOWHERE,
    POINT_IDS,
    POINTS,
    prices_with,
)
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS, Position
from hoitoi.games.transamerica.rules.railway import UNREACHED, Railway
from hoitoi.games.transamerica.rules.steiner import ShortestPaths

# The engine has the single lines first, and this has the file's order.
LISTED: Final = [
    f"{row['a']}-{row['b']}" for row in read_csv("hoitoi.games.transamerica", "lines.csv")
]
PLACES: Final = [LISTED.index(line) for line in LINE_IDS]


@final
class TransAmericaEncoding(Encoding):
    actions: ClassVar[list[str]] = [
        *each_with("build", LISTED),
        *each_with("start", POINT_IDS),
        "stop",
    ]

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        if move < LINES:
            return PLACES[move]
        return LINES + POINTS if move == STOP else LINES + move - START

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        position, players = cast(Position, state), out.players
        railway = position.railway
        out.one("phase", 2, 0 if position.placing else 1)
        out.one_seat("mover", position.mover)
        out.one_seat("opener", position.opener())
        out.number("round", position.round(), 10)
        out.number("budget", position.budget, BUILDING_POINTS)
        out.number("passes", position.passes, players)
        out.counts("hand", POINTS, position.hands[seat], 1)
        _distances(out, position, seat)
        out.field("tracks", LINES)
        for line in railway.tracks:
            out.mark(PLACES[line])
        out.number("tracks_laid", len(railway.tracks), 84)
        out.table("markers", players, POINTS)
        for other, marker in enumerate(railway.markers):
            out.mark(NONE if marker == NOWHERE else out.place_of(other) * POINTS + marker)
        out.table("networks", players, POINTS)
        _networks(out, railway)
        out.some_seats("complete", position.complete)
        out.by_seat("totals", position.totals, 13)
        out.number("end_mark", position.end_mark, 13)


def _networks(out: Observation, railway: Railway) -> None:
    places = [0] * out.players  # by network: the set of those who share it
    for seat, marker in enumerate(railway.markers):
        if marker != NOWHERE:
            places[railway.network_of(seat)] |= int(bit(out.place_of(seat)))
    for point, network in enumerate(railway.networks):
        sharing: i64 = 0 if network == UNREACHED else places[network]
        while sharing:
            out.mark(lowest(sharing) * POINTS + point)
            sharing = without_lowest(sharing)


def _distances(out: Observation, position: Position, seat: i64) -> None:
    """From each point to the nearest city that the seat's network lacks. Laid track is free."""
    railway, paths = position.railway, ShortestPaths()
    marker = railway.markers[seat]
    for city in position.hands[seat]:
        if marker == NOWHERE or not railway.joins([marker, city]):
            paths.start_at(city, 0)
    paths.spread(prices_with(railway.tracks), [])
    out.field("distance", POINTS)
    for point in paths.settled:
        out.put(point, paths.costs[point], 20)
