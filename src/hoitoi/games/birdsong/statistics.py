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
    groups: ClassVar = {"turn": "usage.turn", "card": "card", "set": "set", "set_open": "set"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.sets: list[str] = state.view(None)["sets"]
        self.turns = self.perches = 0
        self.finale = False

    def in_play(self) -> Iterable[Item]:
        return [(group, name) for group in ("set", "set_open") for name in self.sets]

    def before_move(self, seat: int, action: int) -> None:
        state = self.state
        verbs = {state.spell(seat, move).partition(" ")[0] for move in state.moves(seat)}
        for name in verbs.intersection(self.sets):
            self.note(seat, "set_open", name)

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id in TURNS:
            self.turns += 1
            self.perches += id == "perch"
            self.note(args["seat"], "turn", TURNS[id])
            for card in args.get("cards", ()):
                self.note(args["seat"], "card", card)
            if id == "set":
                self.note(args["seat"], "set", args["set"])
        elif id == "open" and self.opener is None:
            self.opener = args["seat"]
        elif id == "finale":
            self.finale = True

    def counts(self) -> dict[str, int]:
        return {"turns": self.turns}

    def shares(self) -> dict[str, tuple[int, int]]:
        return {
            "perching": (self.perches, self.turns),
            "one_round": (self.turns <= self.state.players, 1),
            "finale": (self.finale, 1),
        }
