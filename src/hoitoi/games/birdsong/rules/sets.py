"""A design's special sets and optional rules, in the form in which the engine reads them."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import bit, set_of
from hoitoi.core.picklable import Picklable
from hoitoi.games.birdsong.designs import shape
from hoitoi.games.birdsong.designs.reading import named_for
from hoitoi.games.birdsong.rules.actions import FIRST_SET, NO_DETAIL
from hoitoi.games.birdsong.rules.cards import (
    KIND_NAMED,
    Cards,
    choices,
    count,
    holds,
    mask_of,
    one,
    size,
)
from hoitoi.games.birdsong.rules.seasons import seasons_named

# What the player names with a set
NOTHING: Final = "nothing"
A_COUNT: Final = "count"
A_SEASON: Final = "season"
A_SEAT: Final = "seat"

# What can happen, as bits, and the happenings that fire each trigger
DEALT: Final = 1
TURN_BEGUN: Final = 2
SUNG: Final = 4
CHANTED: Final = 8
DANCED: Final = 16
PERCHED: Final = 32
UNANSWERED: Final = 64
RESTARTED: Final = 128
NEW_SEASON: Final = 256
TRIGGERS: Final = {
    "deal": DEALT,
    "turn": TURN_BEGUN,
    "sing": SUNG,
    "chant": CHANTED,
    "phrase": SUNG | CHANTED,
    "dance": DANCED,
    "play": SUNG | CHANTED | DANCED,
    "perch": PERCHED,
    "unanswered": UNANSWERED,
    "restart": RESTARTED,
    "season": NEW_SEASON,
}


@final
@mypyc_attr(serializable=True)
class Effect(Picklable):
    def __init__(self, written: shape.Effect) -> None:
        self.do = written["do"]
        self.who = written.get("who", "self")
        self.amount: i64 = written.get("amount", 0)


@mypyc_attr(serializable=True)
class Source(Picklable):
    """Whatever has effects: a set or a rule. `place` counts the sets first, then the rules."""

    def __init__(
        self, id: str, name: str, effects: list[shape.Effect], place: int, sets: list[str]
    ) -> None:
        self.id = id  # in notation, and in the option `banned`
        self.name = name or id  # for people; an id is put into words by the text `set.<id>`
        self.bit: i64 = bit(place)
        self.effects = [Effect(effect) for effect in effects]
        # What a seat that it binds may not play
        self.bars_cards: Cards = 0
        self.bars_sets: i64 = 0
        for effect in effects:
            self.bars_cards |= mask_of(effect.get("cards", []))
            self.bars_sets |= set_of([sets.index(each) for each in effect.get("sets", [])])

    def total(self, do: str) -> int:
        """The amounts of its effects of that kind, added up."""
        return sum([effect.amount for effect in self.effects if effect.do == do])

    def does(self, do: str) -> bool:
        return any(effect.do == do for effect in self.effects)


@final
@mypyc_attr(serializable=True)
class Part(Picklable):
    """Of a recipe. No kind of card is in two parts, so each chooses its cards by itself."""

    def __init__(self, written: shape.Part) -> None:
        self.kinds = [KIND_NAMED[name] for name in written["of"]]
        self.mask: Cards = mask_of(written["of"])
        self.count: i64 = written["count"]
        self.or_more = written["or_more"]
        self.same = written["alike"] == "same"
        self.different = written["alike"] == "different"

    def ways(self, hand: Cards) -> list[Cards]:
        pool = self.pool(hand)
        found: list[Cards] = []
        for many in range(self.count, (size(pool) if self.or_more else self.count) + 1):
            if self.same:
                found += [many * one(kind) for kind in self.kinds if count(pool, kind) >= many]
            else:
                found += choices(pool, many)
        return found

    def pool(self, hand: Cards) -> Cards:
        """The cards from which it chooses."""
        if not self.different:
            return hand & self.mask
        pool: Cards = 0
        for kind in self.kinds:
            if count(hand, kind):
                pool += one(kind)
        return pool

    def example(self) -> Cards:
        kinds = self.kinds[:1] if self.same or (self.or_more and not self.different) else self.kinds
        return sum([int(one(kinds[place % len(kinds)])) for place in range(self.count)])


@final
@mypyc_attr(serializable=True)
class SpecialSet(Source):
    def __init__(self, id: str, written: shape.SetDesign, sets: list[str]) -> None:
        super().__init__(id, written["name"], written["effects"], sets.index(id), sets)
        self.verb: i64 = FIRST_SET + sets.index(id)
        self.on = written["on"]
        self.parts = [Part(part) for part in written["recipe"]]
        self.made_of: Cards = 0
        self.always: Cards = 0  # cards that every way holds
        self.fewest: i64 = 0
        self.example: Cards = 0
        for part in self.parts:
            self.made_of |= part.mask
            self.always += part.example() if len(part.kinds) == 1 else 0
            self.fewest += part.count
            self.example += part.example()

        self.names = NOTHING
        for effect in written["effects"]:
            self.names = named_for(effect) or self.names
        self.highest_named: i64 = max(
            [0] + [int(effect.amount) for effect in self.effects if effect.do == "name_count"]
        )

    def may_be_in(self, hand: Cards) -> bool:
        """A quick test, which most hands fail, before the search for `ways`."""
        return holds(hand, self.always) and size(hand & self.made_of) >= self.fewest

    def ways(self, hand: Cards) -> list[Cards]:
        """Each different choice of cards from the hand that makes the set."""
        found = self.parts[0].ways(hand)
        for place in range(1, len(self.parts)):
            more = self.parts[place].ways(hand)
            found = [cards + others for cards in found for others in more]
        return found

    def is_in(self, hand: Cards) -> bool:
        """Whether there is a way, without listing them."""
        for part in self.parts:
            held = [count(hand, kind) for kind in part.kinds]
            if (max(held) if part.same else size(part.pool(hand))) < part.count:
                return False
        return True

    def is_made_by(self, cards: Cards) -> bool:
        """With none left over."""
        for part in self.parts:
            own = cards & part.mask
            if part.pool(own) != own or (size(own) > part.count and not part.or_more):
                return False
            if part.same and len([kind for kind in part.kinds if count(own, kind)]) > 1:
                return False
        return cards & ~self.made_of == 0 and self.is_in(cards)

    def details(self, players: i64, seat: i64) -> list[int]:
        """What can be named with it: a seat, a count, or a season from 0 for spring."""
        if self.names == NOTHING:
            return [NO_DETAIL]
        if self.names == A_SEAT:
            return [(seat + step) % players for step in range(1, players)]
        return list(range(1, self.highest_named + 1)) if self.names == A_COUNT else [0, 1, 2, 3]


@final
@mypyc_attr(serializable=True)
class Rule(Source):
    def __init__(self, id: str, written: shape.RuleDesign, place: int, sets: list[str]) -> None:
        super().__init__(id, written["name"], written["effects"], len(sets) + place, sets)
        self.trigger: i64 = TRIGGERS[written["when"]]
        self.seasons: i64 = seasons_named(written["seasons"])
        self.least_count: i64 = written["least_count"]
        self.most_count: i64 = written["most_count"]
        self.least_cards: i64 = written["least_cards"]
        self.most_held: i64 = written["most_held"]
        self.per_card = written["per_card"]

    def fires(self, happened: i64, season: i64, count: i64, played: i64, held: i64) -> bool:
        """Everyone can see each of these."""
        return (
            self.trigger & happened != 0
            and (self.seasons == 0 or self.seasons & season != 0)
            and self.least_count <= count <= self.most_count
            and played >= self.least_cards
            and held <= self.most_held
        )
