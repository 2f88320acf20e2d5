"""What the lab counts in Birdsong."""

from collections.abc import Iterable
from typing import ClassVar, Final, cast

from mypy_extensions import i64

from hoitoi.core.bits import all_below, bit, members
from hoitoi.core.events import Event
from hoitoi.core.state import State
from hoitoi.core.usage import Item, Usage
from hoitoi.games.birdsong.rules.actions import (
    CHANT,
    DISCARD,
    FIRST_SET,
    PERCH,
    SING,
    cards_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import names_of
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position

TURNS: Final = {PERCH: "perch", SING: "sing", CHANT: "chant"}  # any other is a dance


class BirdsongUsage(Usage):
    groups: ClassVar[dict[str, str]] = {
        "turn": "usage.turn",
        "card": "card",
        "set": "set",
        "set_open": "set",
        "rule": "set",
    }

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.position = cast(Position, state)
        variant = self.position.variant
        self.sets = variant.ids_of(variant.in_play)
        self.rules = [rule.id for rule in variant.rules]
        self.deals: int = variant.deals
        self.turns = self.perches = self.finales = self.attacked = 0
        self.opener = self.position.opener
        self.mover: int = self.position.opener
        self.places = self.position.places  # a deal's last move replaces them
        self.deals_ended = 0

    def in_play(self) -> Iterable[Item]:
        sets = [(group, name) for group in ("set", "set_open") for name in self.sets]
        return sets + [("rule", name) for name in self.rules]

    def before_move(self, seat: int, action: int) -> None:
        verbs: i64 = 0
        for move in legal_moves(self.position):
            verbs |= bit(verb_of(move))
        for verb in members(verbs & ~all_below(FIRST_SET)):
            self.note(seat, "set_open", self.position.variant.verbs[verb])
        if verb_of(action) != DISCARD:
            self._note_turn(seat, action)

    def _note_turn(self, seat: int, action: int) -> None:
        verb: int = verb_of(action)
        self.mover = seat
        self.turns += 1
        self.perches += verb == PERCH
        self.note(seat, "turn", TURNS.get(verb, "dance"))
        for card in names_of(cards_of(action)):
            self.note(seat, "card", card)
        if verb >= FIRST_SET:
            self.note(seat, "set", self.position.variant.verbs[verb])

    def after_move(self) -> None:
        if len(self.position.results) > self.deals_ended:
            out = [seat for seat, place in enumerate(self.places) if not place.size]
            self.finales += not out
            self.attacked += any(seat != self.mover for seat in out)
            self.places, self.deals_ended = self.position.places, self.deals_ended + 1

    def hears_events(self, seat: int, action: int) -> bool:
        return bool(self.rules)

    def on_event(self, event: Event) -> None:
        if event.id == "rule":
            self.note(event.args["seat"], "rule", event.args["rule"])

    def counts(self) -> dict[str, int]:
        return {"turns": self.turns}

    def shares(self) -> dict[str, tuple[int, int]]:
        return {
            "perching": (self.perches, self.turns),
            "one_round": (self.turns <= self.state.players, 1),
            "finale": (self.finales, self.deals),
            "attacked": (self.attacked, self.deals),
        }
