"""What the lab counts in Dominion."""

from collections.abc import Iterable
from typing import ClassVar

from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage
from hoitoi.games.dominion.rules.card import ACTION, CARDS

ACTION_CARDS = {card.name for card in CARDS if card.types & ACTION}


class DominionUsage(Usage):
    groups: ClassVar = {"gain": "card", "play": "card"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.turns = 0

    def in_play(self) -> Iterable[Item]:
        for card in self.state.view(None)["supply"]:
            yield "gain", card
            if card in ACTION_CARDS:
                yield "play", card

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id in ("buy", "gain"):
            self.note(args["seat"], "gain", args["card"])
        elif id == "play" and args["cards"][0] in ACTION_CARDS:
            self.note(args["seat"], "play", args["cards"][0])
        elif id == "turn":
            self.turns += 1

    def counts(self) -> dict[str, int]:
        return {"turns": self.turns}
