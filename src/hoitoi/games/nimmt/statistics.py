"""What the lab counts in 6 nimmt!"""

from typing import ClassVar, Final, cast

from hoitoi.core.state import State
from hoitoi.core.usage import Usage
from hoitoi.games.nimmt.rules.cards import HIGHEST
from hoitoi.games.nimmt.rules.position import PLAY, TAKE, Position

NAMES: Final = [str(card) for card in range(HIGHEST + 1)]


class NimmtUsage(Usage):
    groups: ClassVar[dict[str, str]] = {"take": "usage.take", "card": "card"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.position = cast(Position, state)
        self.piles = self.position.piles  # a round's last move replaces them
        self.sizes = [0] * state.players
        self.chooser: int | None = None  # of a row to take

    def hears_events(self, seat: int, action: int) -> bool:
        return False

    def before_move(self, seat: int, action: int) -> None:
        self.chooser = seat if self.position.phase == TAKE else None
        if self.position.phase == PLAY:
            self.note(seat, "card", NAMES[action - PLAY])

    def after_move(self) -> None:
        for seat, pile in enumerate(self.piles):
            if len(pile) > self.sizes[seat]:
                self.sizes[seat] = len(pile)
                self.note(seat, "take", "no_fit" if seat == self.chooser else "sixth")
        if self.piles is not self.position.piles:
            self.piles, self.sizes = self.position.piles, [0] * self.state.players

    def counts(self) -> dict[str, int]:
        return {"rounds": self.position.round()}
