"""The options, and the rules that they make together with a design."""

import json
from collections.abc import Mapping
from typing import Any, Final, NamedTuple, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import set_of
from hoitoi.core.options import Choice, Flag, Number, Option, Selection, Text
from hoitoi.core.picklable import Picklable
from hoitoi.games.birdsong.designs.menu import MOST
from hoitoi.games.birdsong.designs.reading import owners, resolved
from hoitoi.games.birdsong.designs.shape import Design
from hoitoi.games.birdsong.rules.actions import CHANT, EITHER, OPEN, SING
from hoitoi.games.birdsong.rules.cards import (
    A_BIRD,
    FUNCTION_CARDS,
    MYRIAD,
    NAMES,
    NUMBER_CARDS,
    TEN,
    Cards,
    heap_of,
    kinds_in,
    size,
    weighed,
)
from hoitoi.games.birdsong.rules.seasons import YEAR, Weather
from hoitoi.games.birdsong.rules.sets import A_SEASON, Rule, Source, SpecialSet

NO_PHRASE: Final = -1
ANY_NUMBER: Final = 200
MOST_DEALS: Final = 12
LARGE_HAND: Final = 13  # cards, from which on bots weigh a hand otherwise
PLAIN_VERBS: Final = ["perch", "sing", "chant", "dance", "discard", "open"]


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

    def __init__(self, largest_flock: i64) -> None:
        self.largest_flock = largest_flock

    def room(self, birds: i64, flowers: i64, weather: Weather) -> i64:
        """How many number cards these base cards carry; or NO_PHRASE, as with more birds."""
        raise NotImplementedError


@mypyc_attr(serializable=True)
class Single(Reading):
    def room(self, birds: i64, flowers: i64, weather: Weather) -> i64:
        if birds + flowers > 1:
            return NO_PHRASE
        return weather.flower_carries if flowers else weather.bird_carries


@mypyc_attr(serializable=True)
class Flock(Single):
    def room(self, birds: i64, flowers: i64, weather: Weather) -> i64:
        if flowers == 0 and 2 <= birds <= self.largest_flock:
            return 0
        return super().room(birds, flowers, weather)


@mypyc_attr(serializable=True)
class PerPlay(Reading):
    def room(self, birds: i64, flowers: i64, weather: Weather) -> i64:
        return weather.flower_carries if flowers else weather.bird_carries


@mypyc_attr(serializable=True)
class PerUnit(Reading):
    def room(self, birds: i64, flowers: i64, weather: Weather) -> i64:
        return birds * weather.bird_carries + flowers * weather.flower_carries


READINGS: Final[dict[str, type[Reading]]] = {
    "flock": Flock,
    "single": Single,
    "per_play": PerPlay,
    "per_unit": PerUnit,
}


# The lobby changes to the first of the modes that an option needs.
REGULAR_OR_ABOVE: Final = {"mode": ["complete", "regular"]}
# Rules that a table may add. The board names and teaches those in force; its rules page lists all.
EXTRAS: Final[list[Option]] = [
    Flag("medley", False),
    Flag("two_swallows", False, needs={"mode": ["basic", "regular", "complete"]}),
    Choice("spring_snow", "off", ["off", "own_turn", "every_play"], {"mode": ["complete"]}),
]


def all_options() -> list[Option]:
    return [
        Choice("mode", "complete", list(MODES)),
        Choice("phrase", "flock", list(READINGS)),
        Flag("restart", True, needs=REGULAR_OR_ABOVE),
        Selection("banned", [], list(owners()["sets"]), 3, "set", needs=REGULAR_OR_ABOVE),
        *EXTRAS,
        Choice("perch", "when_stuck", ["when_stuck", "any_time"]),
        Choice("recite", "full", ["full", "short"]),
        Number("deals", 1, 1, MOST_DEALS),
        Text("design", ""),
    ]


@final
@mypyc_attr(serializable=True)
class Variant(Picklable):
    """One table's options and design. It never changes, so copies of a state share it."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        mode, design = MODES[options["mode"]], resolved(options["design"])
        self.duty = mode.duty
        self.hand_limit = mode.hand_limit
        self.seasons = mode.seasons
        self.reading = READINGS[options["phrase"]](design["phrase"]["largest_flock"])
        self.extras = [each.name for each in EXTRAS if options[each.name] != each.default]
        self.restart: bool = options["restart"]
        self.banned: list[str] = options["banned"]
        self.medley: bool = options["medley"]
        # What a single function card costs besides itself.
        self.swallows: Cards = 2 * A_BIRD if options["two_swallows"] else 0
        self.snow_on_own_turn: bool = options["spring_snow"] == "own_turn"
        self.snow_on_every_play: bool = options["spring_snow"] == "every_play"
        self.perch_any_time: bool = options["perch"] == "any_time"
        self.deals: i64 = options["deals"]

        self.design = design
        self.written = json.dumps(design) if options["design"] else ""  # for views
        self.is_owners = {**design, "name": ""} == owners()
        self.full_deck: Cards = heap_of(design["deck"])
        functions = 0 if mode.function_cards else self.full_deck & FUNCTION_CARDS
        self.deck: Cards = self.full_deck - functions + size(functions) * A_BIRD
        self.unshuffled = kinds_in(self.deck)
        self.worths: Cards = heap_of(design["worth"])  # packed like a heap
        self.highest_pips: i64 = max([design["worth"][name] for name in NAMES[TEN : MYRIAD + 1]])
        self.weather = [Weather(design, seasons, self.medley) for seasons in range(YEAR + 1)]
        self.hand_size: i64 = design["hand"]["size"]
        self.has_large_hands = self.hand_size >= LARGE_HAND
        self.first_limit: i64 = design["hand"]["limit"]
        self.lowest_limit: i64 = design["hand"]["lowest_limit"]
        self.highest_limit: i64 = design["hand"]["highest_limit"]

        self.cards_kept: i64 = 1 if design["ending"]["last_card"] == "played" else 0
        self.most_turns: i64 = design["ending"]["most_turns"]
        self.points: Cards = heap_of(design["scoring"])  # packed like a heap
        self.points_differ = len({design["scoring"][name] for name in NAMES}) > 1
        self.discard_points: i64 = design["scoring"]["discard"]
        self.going_out: i64 = design["scoring"]["going_out"]

        ids = list(design["sets"])
        self.verbs = PLAIN_VERBS + ids
        self.sets = [SpecialSet(id, written, ids) for id, written in design["sets"].items()]
        self.in_play: i64 = set_of([at for at, each in enumerate(self.sets) if self._plays(each)])
        self.rules = [
            Rule(id, design["rules"][id], place, ids)
            for place, id in enumerate(design["rules"])
            if design["rules"][id]["on"] and (mode.seasons or not _needs_seasons(design, id))
        ]
        self.sources: list[Source] = [*self.sets, *self.rules]
        self.most_blown = self._most_blown()

    def _plays(self, special: SpecialSet) -> bool:
        exists = special.on and (self.seasons or special.names != A_SEASON)
        return exists and special.id not in self.banned and special.is_in(self.deck)

    def _most_blown(self) -> int:
        """Cards that one move can take from another hand, without spring snow."""
        blown = max([int(self.weather[YEAR].wind_discards), *map(_blown_by, self.sets)])
        for rule in self.rules:
            blown += _blown_by(rule) * (MOST["cards"] if rule.per_card else 1)
        return blown

    def sets_in(self, bits: i64) -> list[SpecialSet]:
        return [special for special in self.sets if bits & special.bit]

    def sources_in(self, bits: i64) -> list[Source]:
        return [source for source in self.sources if bits & source.bit]

    def ids_of(self, bits: i64) -> list[str]:
        return [source.id for source in self.sources if bits & source.bit]

    def pips(self, cards: Cards) -> i64:
        """What the number cards add to a phrase."""
        return weighed(cards & NUMBER_CARDS, self.worths)

    def room(self, birds: i64, flowers: i64, weather: Weather) -> i64:
        room = self.reading.room(birds, flowers, weather)
        return ANY_NUMBER if self.medley and room > 0 else room

    def duty_after(self, verb: i64) -> i64:
        if self.medley:
            return CHANT
        if verb == OPEN or not self.duty:
            return EITHER
        return CHANT if verb == SING else SING


def _needs_seasons(design: Design, rule: str) -> bool:
    return design["rules"][rule]["when"] == "season" or len(design["rules"][rule]["seasons"]) > 0


def _blown_by(source: Source) -> int:
    return source.total("discard") + len([each for each in source.effects if each.do == "pass"])
