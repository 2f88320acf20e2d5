"""What the lab counts in Dominion."""

from collections.abc import Iterable
from typing import ClassVar, Final, cast

from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage
from hoitoi.games.dominion.rules.actions import END, PLAY_TREASURES
from hoitoi.games.dominion.rules.card import ACTION, CARDS, names
from hoitoi.games.dominion.rules.position import Position

ACTION_CARDS: Final = {card.name for card in CARDS if card.types & ACTION}


class DominionUsage(Usage):
    groups: ClassVar[dict[str, str]] = {"gain": "card", "play": "card"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.kingdom = cast(Position, state).kingdom
        self.turns = 0

    def in_play(self) -> Iterable[Item]:
        for card in names(self.kingdom.piles):
            yield "gain", card
            if card in ACTION_CARDS:
                yield "play", card

    def before_move(self, seat: int, action: int) -> None:
        self.turns += action == END

    def hears_events(self, seat: int, action: int) -> bool:
        """Of any move after which a card could be gained, or an Action played."""
        kingdom = self.kingdom
        if action == END:
            return bool(kingdom.durations or kingdom.start_triggers or kingdom.end_triggers)
        return action != PLAY_TREASURES

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id in ("buy", "gain"):
            self.note(args["seat"], "gain", args["card"])
        elif id == "play" and args["cards"][0] in ACTION_CARDS:
            self.note(args["seat"], "play", args["cards"][0])

    def counts(self) -> dict[str, int]:
        return {"turns": self.turns}
