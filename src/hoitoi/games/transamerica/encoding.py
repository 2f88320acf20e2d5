"""The adapters' actions and observations, which are permanent."""

from collections.abc import Iterable
from heapq import heappop, heappush

from hoitoi.encoding import Encoding, Fields, Names, Seats, View, csv_rows, each_with

POINTS = Names(row["id"] for row in csv_rows("hoitoi.games.transamerica", "points.csv"))
_LINE_ROWS = csv_rows("hoitoi.games.transamerica", "lines.csv")
LINES = Names(f"{row['a']}-{row['b']}" for row in _LINE_ROWS)
PHASES = Names(["start", "build"])


def _exits() -> dict[str, list[tuple[str, str, int]]]:
    """Each point's lines, with where they lead and what they cost."""
    exits: dict[str, list[tuple[str, str, int]]] = {point: [] for point in POINTS.names}
    for line, row in zip(LINES.names, _LINE_ROWS, strict=True):
        exits[row["a"]].append((line, row["b"], int(row["cost"])))
        exits[row["b"]].append((line, row["a"], int(row["cost"])))
    return exits


EXITS = _exits()


class TransAmericaEncoding(Encoding):
    actions = Names([*each_with("build", LINES.names), *each_with("start", POINTS.names), "stop"])

    def fields(self, view: View, seats: Seats) -> Fields:
        laid = set(view["tracks"])
        networks = [_joined_to(marker, laid) for marker in seats.each(view["markers"])]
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


def _joined_to(marker: str | None, laid: set[str]) -> set[str]:
    joined: set[str] = set()
    waiting = [] if marker is None else [marker]
    while waiting:
        point = waiting.pop()
        joined.add(point)
        waiting += [end for line, end, _ in EXITS[point] if line in laid and end not in joined]
    return joined


def _cost_to_nearest(cities: Iterable[str], laid: set[str]) -> dict[str, int]:
    """From every point, by Dijkstra's method. Laid track is free."""
    costs = dict.fromkeys(cities, 0)
    queue = sorted((0, city) for city in costs)
    while queue:
        so_far, point = heappop(queue)
        for line, end, price in EXITS[point]:
            cost = so_far if line in laid else so_far + price
            if cost < costs.get(end, cost + 1):
                costs[end] = cost
                heappush(queue, (cost, end))
    return costs
