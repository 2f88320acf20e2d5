"""The adapters' actions and observations, which are permanent."""

from hoitoi.core.data import read_csv
from hoitoi.encoding import Encoding, Fields, Names, Seats, View, each_with
from hoitoi.games.transamerica.rules.board import (
    LINE_NUMBERS,
    POINT_IDS,
    POINT_NUMBERS,
    prices_with,
)
from hoitoi.games.transamerica.rules.steiner import ShortestPaths

POINTS = Names(POINT_IDS)
LINES = Names(
    f"{row['a']}-{row['b']}" for row in read_csv("hoitoi.games.transamerica", "lines.csv")
)
PHASES = Names(["start", "build"])


class TransAmericaEncoding(Encoding):
    actions = Names([*each_with("build", LINES.names), *each_with("start", POINTS.names), "stop"])

    def fields(self, view: View, seats: Seats) -> Fields:
        laid = view["tracks"]
        networks = seats.each(view["networks"])
        unreached = [city for city in view["hand"] if city not in networks[0]]
        return {
            "phase": PHASES.one(view["phase"]),
            "mover": seats.one(view["mover"]),
            "opener": seats.one(view["opener"]),
            "round": view["round"] / 10,
            "budget": view["budget"] / 2,
            "passes": view["passes"] / view["players"],
            "hand": POINTS.count(view["hand"]),
            "distance": POINTS.values(_cost_to_nearest(unreached, laid)) / 20,
            "tracks": LINES.count(laid),
            "tracks_laid": len(laid) / 84,
            "markers": [POINTS.one(marker) for marker in seats.each(view["markers"])],
            "networks": [POINTS.count(network) for network in networks],
            "complete": seats.count(view["complete"]),
            "totals": seats.numbers(view["totals"], 13),
            "end_mark": view["end_mark"] / 13,
        }


def _cost_to_nearest(cities: list[str], laid: list[str]) -> dict[str, int]:
    """From every point. Laid track is free."""
    paths = ShortestPaths()
    for city in cities:
        paths.start_at(POINT_NUMBERS[city], 0)
    paths.spread(prices_with([LINE_NUMBERS[line] for line in laid]), [])
    return {POINT_IDS[point]: paths.costs[point] for point in paths.settled}
