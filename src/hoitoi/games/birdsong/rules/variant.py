"""The options, and what each changes."""

from collections.abc import Mapping
from typing import Any, Final, NamedTuple

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.options import Choice, Flag, Option, Selection
from hoitoi.core.picklable import Picklable
from hoitoi.games.birdsong.rules.actions import CHANT, EITHER, OPEN, SING
from hoitoi.games.birdsong.rules.cards import A_BIRD, DECK, DECK_WITHOUT_FUNCTIONS, Cards
from hoitoi.games.birdsong.rules.seasons import flower_carries

NO_PHRASE: Final = -1
ANY_NUMBER: Final = 108
LARGEST_FLOCK: Final = 5


class Mode(NamedTuple):
    function_cards: bool
    duty: bool
    hand_limit: bool
    seasons: bool


MODES: Final = {
    "simple": Mode(function_cards=False, duty=False, hand_limit=False, seasons=False),
    "basic": Mode(function_cards=True, duty=False, hand_limit=False, seasons=False),
    "regular": Mode(function_cards=True, duty=True, hand_limit=True, seasons=False),
    "complete": Mode(function_cards=True, duty=True, hand_limit=True, seasons=True),
}


@mypyc_attr(serializable=True)
class Reading(Picklable):
    """A value of the option `phrase`: which birds and flowers go together."""

    def room(self, birds: i64, flowers: i64, a_flower_carries: i64) -> i64:
        """How many number cards these base cards carry; or NO_PHRASE, as with more birds."""
        raise NotImplementedError


@mypyc_attr(serializable=True)
class Single(Reading):
    def room(self, birds: i64, flowers: i64, a_flower_carries: i64) -> i64:
        if birds + flowers > 1:
            return NO_PHRASE
        return a_flower_carries if flowers else 1


@mypyc_attr(serializable=True)
class Flock(Single):
    def room(self, birds: i64, flowers: i64, a_flower_carries: i64) -> i64:
        if flowers == 0 and 2 <= birds <= LARGEST_FLOCK:
            return 0
        return super().room(birds, flowers, a_flower_carries)


@mypyc_attr(serializable=True)
class PerPlay(Reading):
    def room(self, birds: i64, flowers: i64, a_flower_carries: i64) -> i64:
        return a_flower_carries if flowers else 1


@mypyc_attr(serializable=True)
class PerUnit(Reading):
    def room(self, birds: i64, flowers: i64, a_flower_carries: i64) -> i64:
        return birds + flowers * a_flower_carries


READINGS: Final[dict[str, Reading]] = {
    "flock": Flock(),
    "single": Single(),
    "per_play": PerPlay(),
    "per_unit": PerUnit(),
}


# The lobby changes to the first of the modes that an option needs.
REGULAR_OR_ABOVE: Final = {"mode": ["complete", "regular"]}
# Rules that a table may add. The board names and teaches those in force; its rules page lists all.
EXTRAS: Final[list[Option]] = [
    Flag("medley", False),
    Flag("two_swallows", False, needs={"mode": ["basic", "regular", "complete"]}),
    Choice("spring_snow", "off", ["off", "own_turn", "every_play"], {"mode": ["complete"]}),
]


def all_options(sets: list[str]) -> list[Option]:
    return [
        Choice("mode", "complete", list(MODES)),
        Choice("phrase", "flock", list(READINGS)),
        Flag("restart", True, needs=REGULAR_OR_ABOVE),
        Selection("banned", [], sets, 3, "set", needs=REGULAR_OR_ABOVE),
        *EXTRAS,
        Choice("perch", "when_stuck", ["when_stuck", "any_time"]),
        Choice("recite", "full", ["full", "short"]),
    ]


@mypyc_attr(serializable=True)
class Variant(Picklable):
    """One table's options. It never changes, so copies of a state share it."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        mode = MODES[options["mode"]]
        self.deck: Cards = DECK if mode.function_cards else DECK_WITHOUT_FUNCTIONS
        self.duty = mode.duty
        self.hand_limit = mode.hand_limit
        self.seasons = mode.seasons
        self.reading = READINGS[options["phrase"]]
        self.extras = [each.name for each in EXTRAS if options[each.name] != each.default]
        self.restart: bool = options["restart"]
        self.banned: list[str] = options["banned"]
        self.medley: bool = options["medley"]
        # What a single function card costs besides itself.
        self.swallows: Cards = 2 * A_BIRD if options["two_swallows"] else 0
        self.snow_on_own_turn: bool = options["spring_snow"] == "own_turn"
        self.snow_on_every_play: bool = options["spring_snow"] == "every_play"
        self.perch_any_time: bool = options["perch"] == "any_time"

    def room(self, birds: i64, flowers: i64, seasons: i64) -> i64:
        room = self.reading.room(birds, flowers, flower_carries(seasons))
        return ANY_NUMBER if self.medley and room > 0 else room

    def duty_after(self, verb: i64) -> i64:
        if self.medley:
            return CHANT
        if verb == OPEN or not self.duty:
            return EITHER
        return CHANT if verb == SING else SING

    def perch_draws(self) -> i64:
        return 2 if self.medley else 1
