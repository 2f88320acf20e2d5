"""What the lab counts in Birdsong."""

from collections.abc import Iterable
from typing import ClassVar

from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage

# The kind of turn that each event tells of
TURNS = {
    **{verb: verb for verb in ("sing", "chant", "perch")},
    **dict.fromkeys(("flower", "wind", "moon", "set"), "dance"),
}


class BirdsongUsage(Usage):
    groups: ClassVar = {
        "turn": "usage.turn",
        "card": "card",
        "set": "set",
        "set_open": "set",
        "rule": "set",
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        view = state.view(None)
        self.sets: list[str] = view["sets"]
        self.rules: list[str] = view["rules"]
        self.deals: int = view["deals"]
        self.turns = self.perches = self.finales = self.attacked = 0
        self.mover: int | None = None

    def in_play(self) -> Iterable[Item]:
        sets = [(group, name) for group in ("set", "set_open") for name in self.sets]
        return sets + [("rule", name) for name in self.rules]

    def before_move(self, seat: int, action: int) -> None:
        state = self.state
        verbs = {state.spell(seat, move).partition(" ")[0] for move in state.moves(seat)}
        for name in verbs.intersection(self.sets):
            self.note(seat, "set_open", name)

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id in TURNS:
            self.turns += 1
            self.mover = args["seat"]
            self.perches += id == "perch"
            self.note(args["seat"], "turn", TURNS[id])
            for card in args.get("cards", ()):
                self.note(args["seat"], "card", card)
            if id == "set":
                self.note(args["seat"], "set", args["set"])
        elif id == "open" and self.opener is None:
            self.opener = args["seat"]
        elif id == "finale":
            self.finales += 1
        elif id == "out":
            self.attacked += any(seat != self.mover for seat in args["seats"])
        elif id == "rule":
            self.note(args["seat"], "rule", args["rule"])

    def counts(self) -> dict[str, int]:
        return {"turns": self.turns}

    def shares(self) -> dict[str, tuple[int, int]]:
        return {
            "perching": (self.perches, self.turns),
            "one_round": (self.turns <= self.state.players, 1),
            "finale": (self.finales, self.deals),
            "attacked": (self.attacked, self.deals),
        }
