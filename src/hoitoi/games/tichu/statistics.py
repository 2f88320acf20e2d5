"""What the lab counts in Tichu."""

from collections.abc import Iterable
from typing import ClassVar

from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage

KINDS = ("single", "pair", "triple", "full_house", "straight", "stairs", "four", "flush")
SPECIAL_CARDS = ("dog", "mahjong", "phoenix", "dragon")
STAKES = {"tichu": "100", "grand": "200"}


class TichuUsage(Usage):
    groups: ClassVar = {"call": "stake", "kind": "kind", "special": "rank"}

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.rounds = self.calls = self.calls_made = 0

    def in_play(self) -> Iterable[Item]:
        listed = {"call": STAKES.values(), "kind": KINDS, "special": SPECIAL_CARDS}
        return [(group, name) for group, names in listed.items() for name in names]

    def on_event(self, event: Event) -> None:
        id, args, _ = event
        if id in STAKES:
            self.note(args["seat"], "call", STAKES[id])
        elif id == "dog":
            self.note(args["seat"], "special", "dog")
        elif id in ("play", "bomb"):
            self.note(args["seat"], "kind", "single" if args["length"] == 1 else args["kind"])
            for face in args["faces"]:
                if face in SPECIAL_CARDS:
                    self.note(args["seat"], "special", face)
        elif id in ("call_won", "call_lost"):
            self.calls += 1
            self.calls_made += id == "call_won"
        self.rounds += id == "score"

    def has_choice(self, seat: int) -> bool:
        """That one could still call Tichu does not make a forced pass a choice."""
        moves = self.state.moves(seat)
        if len(moves) != 2:
            return len(moves) > 2
        return all(self.state.spell(seat, move) != "tichu" for move in moves)

    def counts(self) -> dict[str, int]:
        return {"rounds": self.rounds}

    def shares(self) -> dict[str, tuple[int, int]]:
        return {"calls_made": (self.calls_made, self.calls)}
