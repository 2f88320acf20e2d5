"""What the lab counts in 6 nimmt!"""

from typing import ClassVar

from hoitoi.core.events import Event
from hoitoi.core.usage import Usage


class NimmtUsage(Usage):
    groups: ClassVar = {"take": "usage.take", "card": "card"}

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id == "reveal":
            for seat, card in enumerate(args["cards"]):
                self.note(seat, "card", str(card))
        elif id == "take":
            self.note(args["seat"], "take", args["why"])

    def counts(self) -> dict[str, int]:
        return {"rounds": self.state.view(None)["round"]}
