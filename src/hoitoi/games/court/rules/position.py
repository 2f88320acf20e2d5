"""Where the cards and dice lie, all of it public. `rules.py` moves them."""

from collections.abc import Mapping
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.state import State
from hoitoi.games.court.rules.characters import (
    CAST,
    CHARLATAN,
    FARMER,
    FOOL,
    GENERAL,
    MOST_CHARLATANS,
    NAMES,
    NUMBERS,
    QUEEN,
    UNLIMITED,
    Characters,
    bit,
    costs_met,
    has,
    how_many,
    members,
    names_of,
    set_of,
)
from hoitoi.games.court.rules.costs import Alike
from hoitoi.games.court.rules.dice import MOST_DICE, Dice, faces_of, pack, size
from hoitoi.games.court.rules.powers import BRINGERS, USABLE

# A turn's phases: before the first roll, while dice are active, and after the result.
STARTING: Final = 0
ROLLING: Final = 1
BUYING: Final = 2
PHASES: Final = ["roll", "dice", "buy"]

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

    def lay_out(self, stock: list[int]) -> None:
        self.stock = stock
        self.on_offer = set_of([each for each in range(CAST) if stock[each] and each != QUEEN])

    def first_roll(self, seat: int) -> i64:
        owned: Characters = self.owned[seat]
        extra = (1 if has(owned, FARMER) else 0) + (2 if has(owned, GENERAL) else 0)
        return BASIC_DICE + self.charlatans[seat] + extra

    def most_dice(self, seat: int) -> i64:
        return self.first_roll(seat) + how_many(self.owned[seat] & BRINGERS)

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
            in_the_box -= self.first_roll(self.mover) + how_many(self.used & BRINGERS)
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

    def observe(self, seat: int | None) -> dict[str, Any]:
        seats = range(self.players)
        count, face = self.mark
        return {
            "round": self.round,
            "starter": self.starter,
            "mover": self.mover,
            "phase": PHASES[self.phase],
            "active": faces_of(self.active),
            "kept": faces_of(self.kept),
            "just_kept": faces_of(self.just_kept),
            "may_roll": self.may_roll,
            "used": names_of(self.used),
            "unbrought": names_of(self.ready() & BRINGERS),
            "for_sale": names_of(self.open_to(self.mover)),
            "affordable": names_of(self.affordable()),
            "owned": [self._cards_of(each) for each in seats],
            "first_roll": [self.first_roll(each) for each in seats],
            "most_dice": [self.most_dice(each) for each in seats],
            "stock": {
                name: None if left == UNLIMITED else left
                for name, left in zip(NAMES, self.stock, strict=True)
            },
            "mark": {"seat": self.king, "count": count, "face": face} if count else None,
            "challengers": self.challengers.copy() if self.showdown else None,
        }

    def _cards_of(self, seat: int) -> list[str]:
        names = names_of(self.owned[seat])
        for _ in range(self.charlatans[seat] - 1):
            names.insert(names.index(NAMES[CHARLATAN]), NAMES[CHARLATAN])
        return names

    def restore(self, view: Mapping[str, Any], seat: int | None) -> None:
        self.read_options()
        self.round = view["round"]
        self.starter = view["starter"]
        self.mover = view["mover"]
        self.phase = PHASES.index(view["phase"])
        self.active = pack(view["active"])
        self.kept = pack(view["kept"])
        self.just_kept = pack(view.get("just_kept", []))
        self.may_roll = view["may_roll"]
        self.used = _named(view["used"])
        self.owned = [_named(names) for names in view["owned"]]
        self.charlatans = [names.count(NAMES[CHARLATAN]) for names in view["owned"]]
        stock = view["stock"]
        self.lay_out([UNLIMITED if stock[name] is None else stock[name] for name in NAMES])
        mark = view["mark"]
        self.king = mark["seat"] if mark else NOBODY
        self.mark = (mark["count"], mark["face"]) if mark else (0, 0)
        self.showdown = view["challengers"] is not None
        self.challengers = list(view["challengers"] or [])


def _named(names: list[str]) -> Characters:
    return set_of([NUMBERS[name] for name in names])
