"""The adapters' actions and observations, which are permanent."""

import numpy as np

from hoitoi.core.data import read_csv
from hoitoi.encoding import DECLINE, DONE, Encoding, Fields, Floats, Names, Seats, View

CITIES = Names(row["id"] for row in read_csv("hoitoi.games.pandemic", "board.csv"))
EVENTS = Names(["silent_night", "airlift", "immunity", "forecast", "free_lab"])
CARDS = Names(CITIES.names + EVENTS.names)
COLOURS = Names(["blue", "yellow", "black", "red"])
ROLES = Names.of("medic engineer researcher dispatcher scientist planner specialist")
WINDOWS = ["actions", "epidemic", "between", "infect", "discard"]
PHASES = Names([*WINDOWS, "forecast", "request", "wait"])
VERBS = Names.of(
    """walk fly charter shuttle send jet treat build cure give take ask retrieve pass continue
    discard arrange accept decline wait propose"""
)


class PandemicEncoding(Encoding):
    actions = Names([DONE, DECLINE, *VERBS.names, *CARDS.names, *COLOURS.names, *ROLES.names])
    longest_move = 8
    cooperative = True

    def words(self, notation: str, seat: int, players: int) -> list[str]:
        return notation.split()

    def may_interrupt(self, public: View) -> list[int]:
        if public["phase"] not in WINDOWS or not public["event_possible"]:
            return []
        return [
            seat
            for seat, known in enumerate(public["hands"])
            if len(known) < public["hand_sizes"][seat]
            or any(card in EVENTS.places for card in known)
            or (public["stored"] and seat in public["storers"])
        ]

    def fields(self, view: View, seats: Seats) -> Fields:
        cubes = np.zeros((4, len(CITIES.names)), np.float32)
        for city, counts in view["cubes"].items():
            for colour, count in counts.items():
                cubes[COLOURS.places[colour], CITIES.places[city]] = count / 3
        hands = np.array([CARDS.count(hand) for hand in seats.each(view["hands"])])
        request = view["request"] or {"seat": None, "move": ""}
        pile = view["piles"][0] if view["piles"] else {"cards": 0, "epidemic": False}
        forecast = view["forecast"] or []
        return {
            "phase": PHASES.one(view["phase"]),
            "step": PHASES.one(view["step"]),
            "current": seats.one(view["current"]),
            "mover": seats.one(view["mover"]),
            "progress": [view["actions_left"] / 4, view["jetted"], view["turned"] / 4],
            "roles": [ROLES.one(role) for role in seats.each(view["roles"])],
            "pawns": [CITIES.one(city) for city in seats.each(view["pawns"])],
            "hands": hands,
            # The cities are listed by colour, twelve of each.
            "colours": hands[:, : len(CITIES.names)].reshape(-1, 4, 12).sum(axis=2) / 5,
            "hand_sizes": seats.numbers(view["hand_sizes"], 7),
            "stored": EVENTS.one(view["stored"]),
            "discards": CARDS.count(card for card in view["discards"] if card != "epidemic"),
            "spent": EVENTS.count(view["spent"]),
            "labs": CITIES.count(view["labs"]),
            "quarantined": CITIES.count(view["quarantined"]),
            "cubes": cubes,
            "supply": COLOURS.values(view["supply"]) / 24,
            "cured": COLOURS.count(view["cured"]),
            "eradicated": COLOURS.count(view["eradicated"]),
            "outbreaks": view["outbreaks"] / 8,
            "epidemics": [view["epidemics"] / 6, view["drawn_epidemics"] / 2],
            "rate": view["rate"] / 4,
            "silent_night": view["silent_night"],
            "deck": view["deck"] / 50,
            "pile": [pile["cards"] / 10, pile["epidemic"]],
            "infection_places": _infection_places(view),
            "infection_discards": CITIES.count(view["infection_discards"]),
            "forecast": CITIES.values({city: 1 - at / 6 for at, city in enumerate(forecast)}),
            "requester": seats.one(request["seat"]),
            "request": self.actions.count(request["move"].split()),
        }


def _infection_places(view: View) -> list[Floats]:
    """How near the top each card can lie, and how far from it: 1 / place, or 0 if not there."""
    first: dict[str, float] = {}
    last: dict[str, float] = {}
    # Where layers overlap, the narrower says more.
    for layer in sorted(view["layers"], key=lambda each: each["first"] - each["last"]):
        first.update(dict.fromkeys(layer["cards"], 1 / layer["first"]))
        last.update(dict.fromkeys(layer["cards"], 1 / layer["last"]))
    return [CITIES.values(first), CITIES.values(last)]
