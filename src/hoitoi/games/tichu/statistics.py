"""What the lab counts in Tichu."""

from collections.abc import Iterable
from typing import ClassVar, cast

from hoitoi.core.bits import members
from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage
from hoitoi.games.tichu.rules.cards import DOG, SPECIALS, SUITED
from hoitoi.games.tichu.rules.combinations import NOTHING, kind_name, length_of
from hoitoi.games.tichu.rules.moves import PASS, TICHU, cards_in, combination_in, is_play
from hoitoi.games.tichu.rules.position import Position

KINDS = ("single", "pair", "triple", "full_house", "straight", "stairs", "four", "flush")
STAKES = {"tichu": "100", "grand": "200"}


class TichuUsage(Usage):
    groups: ClassVar[dict[str, str]] = {"call": "stake", "kind": "kind", "special": "rank"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.rounds = self.calls = self.calls_made = 0

    def in_play(self) -> Iterable[Item]:
        listed = {"call": STAKES.values(), "kind": KINDS, "special": SPECIALS}
        return [(group, name) for group, names in listed.items() for name in names]

    def before_move(self, seat: int, action: int) -> None:
        if not is_play(action):
            return
        cards = cards_in(action)
        if cards != DOG:
            combo = combination_in(action, NOTHING)
            self.note(seat, "kind", "single" if length_of(combo) == 1 else kind_name(combo))
        for special in members(cards & ~SUITED):
            self.note(seat, "special", SPECIALS[special])

    def hears_events(self, seat: int, action: int) -> bool:
        """Of a call, and of a move that could end the round."""
        if is_play(action):
            return cards_in(action) == cast(Position, self.state).hands[seat]
        return action != PASS

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id in STAKES:
            self.note(args["seat"], "call", STAKES[id])
        elif id in ("call_won", "call_lost"):
            self.calls += 1
            self.calls_made += id == "call_won"
        self.rounds += id == "score"

    def has_choice(self, seat: int) -> bool:
        """That one could still call Tichu does not make a forced pass a choice."""
        moves = self.state.moves(seat)
        if len(moves) != 2:
            return len(moves) > 2
        return TICHU not in moves

    def counts(self) -> dict[str, int]:
        return {"rounds": self.rounds}

    def shares(self) -> dict[str, tuple[int, int]]:
        return {"calls_made": (self.calls_made, self.calls)}
