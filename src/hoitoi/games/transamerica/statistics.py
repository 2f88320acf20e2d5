"""What the lab counts in TransAmerica."""

from typing import ClassVar

from hoitoi.core.events import Event
from hoitoi.core.usage import Usage


class TransAmericaUsage(Usage):
    groups: ClassVar = {"line": "line", "city": "city"}

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id == "build":
            self.note(args["seat"], "line", str(args["cost"]))
        elif id == "deal":
            for city in args["cities"]:
                self.note(args["seat"], "city", city)

    def counts(self) -> dict[str, int]:
        return {"rounds": self.state.view(None)["round"]}
