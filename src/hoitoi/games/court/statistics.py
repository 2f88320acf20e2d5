"""What the lab counts in To Court the King."""

from collections.abc import Iterable
from typing import ClassVar, cast

from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage
from hoitoi.games.court.rules.actions import KEEP, ROLL, kind_of
from hoitoi.games.court.rules.characters import NAMES
from hoitoi.games.court.rules.position import Position


class CourtUsage(Usage):
    groups: ClassVar[dict[str, str]] = {"buy": "character", "power": "character"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.position = cast(Position, state)
        self.dice = [0] * state.players

    def in_play(self) -> Iterable[Item]:
        # The Queen comes with the King.
        return [("buy", name) for name in NAMES if name != "queen"]

    def hears_events(self, seat: int, action: int) -> bool:
        return kind_of(action) not in (ROLL, KEEP)

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id == "buy":
            self.note(args["seat"], "buy", args["character"])
            self.dice = [self.position.most_dice(seat) for seat in range(self.state.players)]
        elif id in ("bring", "change", "reroll"):
            self.note(args["seat"], "power", args["character"])

    def standing(self) -> list[int]:
        """Whoever has the King leads; until somebody does, whoever has most dice."""
        scores = self.state.scores()
        return scores if any(scores) else self.dice
