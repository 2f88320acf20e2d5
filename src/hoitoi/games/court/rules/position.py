"""Where the cards and dice lie, all of it public. `turn.py` moves them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, has, members, set_of, size_of
from hoitoi.core.state import State
from hoitoi.games.court.rules.characters import (
    CAST,
    CHARLATAN,
    FARMER,
    FOOL,
    GENERAL,
    MOST_CHARLATANS,
    QUEEN,
    UNLIMITED,
    Characters,
    costs_met,
)
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import MOST_DICE, Dice, size
from hoitoi.games.court.rules.powers import BRINGERS, USABLE

# A turn's phases: before the first roll, while dice are active, and after the result.
STARTING: Final = 0
ROLLING: Final = 1
BUYING: Final = 2

NOBODY: Final = -1
BASIC_DICE: Final = 3


@mypyc_attr(serializable=True)
class Position(State):
    elimination: bool
    repeat_fool: bool

    round: int
    starter: int
    mover: int
    phase: int
    active: Dice
    kept: Dice
    just_kept: Dice  # since the last roll or power
    may_roll: bool  # a die has been kept since the last roll
    used: Characters

    king: int  # the seat that has him, and with him the mark
    mark: tuple[int, int]  # count and face
    showdown: bool
    on_offer: Characters  # those with a copy left

    # These are replaced, never changed, so copies share them.
    owned: list[int]
    charlatans: list[int]
    stock: list[int]
    challengers: list[int]  # the seats with a showdown turn to come, from the mover

    def read_options(self) -> None:
        self.elimination = self.setup.options["showdown"] == "elimination"
        self.repeat_fool = self.setup.options["repeat_fool"]

    def set_stock(self, stock: list[int]) -> None:
        self.stock = stock
        self.on_offer = set_of([each for each in range(CAST) if stock[each] and each != QUEEN])

    def last_of_round(self) -> int:
        return (self.starter - 1) % self.players

    def first_roll(self, seat: int) -> i64:
        owned: Characters = self.owned[seat]
        extra = (1 if has(owned, FARMER) else 0) + (2 if has(owned, GENERAL) else 0)
        return BASIC_DICE + self.charlatans[seat] + extra

    def most_dice(self, seat: int) -> i64:
        return self.first_roll(seat) + size_of(self.owned[seat] & BRINGERS)

    def ready(self) -> Characters:
        """The powers that the mover has yet to use."""
        return self.owned[self.mover] & USABLE & ~self.used

    def open_to(self, seat: int) -> Characters:
        """The characters that the seat could buy, given the right dice."""
        if self.showdown:
            return 0
        owned: Characters = self.owned[seat]
        found = self.on_offer & ~owned & ~bit(CHARLATAN)
        charlatans = self.charlatans[seat]
        if has(owned, FOOL) and charlatans < MOST_CHARLATANS:
            found |= bit(CHARLATAN)
        return found & ~bit(FOOL) if charlatans and not self.repeat_fool else found

    def affordable(self) -> Characters:
        return self.open_to(self.mover) & costs_met(self.kept)

    def to_succeed(self, seat: int) -> Alike:
        count, face = self.mark
        return Alike(count, face if has(self.owned[seat], QUEEN) else face + 1)

    def pieces(self) -> list[int]:
        """The cards that can run out, and each die as `CAST`."""
        cards = [each for each in range(CAST) for _ in range(self.stock[each])]
        for owned in self.owned:
            cards += [each for each in members(owned) if self.stock[each] != UNLIMITED]
        in_the_box: i64 = MOST_DICE
        if self.phase != STARTING:
            in_the_box -= self.first_roll(self.mover) + size_of(self.used & BRINGERS)
        return cards + [CAST] * (in_the_box + size(self.active) + size(self.kept))

    def copy_from(self, other: "Position") -> None:
        self.elimination = other.elimination
        self.repeat_fool = other.repeat_fool
        self.round = other.round
        self.starter = other.starter
        self.mover = other.mover
        self.phase = other.phase
        self.active = other.active
        self.kept = other.kept
        self.just_kept = other.just_kept
        self.may_roll = other.may_roll
        self.used = other.used
        self.king = other.king
        self.mark = other.mark
        self.showdown = other.showdown
        self.on_offer = other.on_offer
        self.owned = other.owned
        self.charlatans = other.charlatans
        self.stock = other.stock
        self.challengers = other.challengers
