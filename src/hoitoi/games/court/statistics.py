"""What the lab counts in To Court the King."""

from collections.abc import Iterable
from typing import ClassVar

from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage


class CourtUsage(Usage):
    groups: ClassVar = {"buy": "character", "power": "character"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.dice = [0] * state.players

    def in_play(self) -> Iterable[Item]:
        # The Queen comes with the King.
        return [("buy", name) for name in self.state.view(None)["stock"] if name != "queen"]

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id == "buy":
            self.note(args["seat"], "buy", args["character"])
            self.dice = self.state.view(None)["most_dice"]
        elif id in ("bring", "change", "reroll"):
            self.note(args["seat"], "power", args["character"])

    def standing(self) -> list[int]:
        """Whoever has the King leads; until somebody does, whoever has most dice."""
        scores = self.state.scores()
        return scores if any(scores) else self.dice
