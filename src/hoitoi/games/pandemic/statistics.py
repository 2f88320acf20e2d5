"""What the lab counts in Pandemic."""

from typing import ClassVar, cast

from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Usage
from hoitoi.games.pandemic.rules.position import Position


class PandemicUsage(Usage):
    groups: ClassVar[dict[str, str]] = {
        "role": "role",
        "event": "card",
        "deed": "usage.deed",
        "way": "way",
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.turns = self.outbreaks = 0
        for seat, role in enumerate(cast(Position, state).role_names()):
            self.note(seat, "role", role)

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id in ("move", "dispatch"):
            self.note(args["seat"], "way", args["way"])
        elif id in ("treat", "build", "cure"):
            self.note(args["seat"], "deed", id)
        elif id == "share":
            self.note(args["giver"], "deed", id)
        elif id == "play":
            self.note(args["seat"], "event", args["card"])
        self.turns += id == "turn"
        self.outbreaks += id == "outbreak"

    def counts(self) -> dict[str, int]:
        return {"turns": self.turns, "outbreaks": self.outbreaks}
