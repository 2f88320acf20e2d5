"""The special sets. A new one is a class here, listed in `SETS`; docs/games/birdsong.md has one."""

from typing import Any, Final

from mypy_extensions import i64

from hoitoi.core.bits import bit
from hoitoi.games.birdsong.rules.actions import FIRST_SET, NO_DETAIL
from hoitoi.games.birdsong.rules.cards import (
    A_BIRD,
    A_FLOWER,
    A_MOON,
    A_MYRIAD,
    A_TEN,
    A_THOUSAND,
    A_WIND,
    BIRDS,
    EACH_NUMBER,
    FLOWERS,
    FUNCTION_CARDS,
    MYRIAD,
    NUMBER_CARDS,
    TEN,
    Cards,
    choices,
    count,
    holds,
    kinds_in,
    names_of,
    one,
    size,
)
from hoitoi.games.birdsong.rules.events import Bind
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.variant import Variant

# What the player names with a set
NOTHING: Final = "nothing"
A_COUNT: Final = "count"
A_SEASON: Final = "season"
A_SEAT: Final = "seat"


class SpecialSet:
    def __init__(
        self,
        name: str,  # in notation, in the option `banned`, and in its texts
        cards: Cards,  # a smallest way to make it, which is pictured; by default the only way
        made_of: Cards = 0,  # a mask of the kinds that it may hold, if `cards` does not show all
        always: Cards = 0,  # cards that every way holds
        limit: int = 0,  # moves the hand limit
        seasonal: bool = False,
        names: str = NOTHING,
        bars_cards: Cards = 0,  # a mask of what a seat that it binds may not play
        bars_sets: tuple[str, ...] = (),
        since: int = 1,  # the revision of the rules that brings it in; older records go without
    ) -> None:
        self.name = name
        self.cards = cards
        self.made_of: Cards = made_of or sum([63 * one(kind) for kind in set(kinds_in(cards))])
        self.always = always
        self.fewest = size(cards)
        self.limit = limit
        self.seasonal = seasonal
        self.names = names
        self.bars_cards = bars_cards
        self.bars_sets = bars_sets
        self.since = since
        self.verb: i64 = 0  # these two follow from its place in SETS
        self.bit: i64 = 0

    def may_be_in(self, hand: Cards) -> bool:
        """A quick test, which most hands fail, before the search for `ways`."""
        return holds(hand, self.always) and size(hand & self.made_of) >= self.fewest

    def ways(self, hand: Cards) -> list[Cards]:
        """Each different choice of cards from the hand that makes the set."""
        return [self.cards] if holds(hand, self.cards) else []

    def take_effect(self, position: Position, seat: i64, named: i64) -> None:
        """`named` is a count, a seat, or a season from 0 for spring."""
        raise NotImplementedError

    def bind(self, position: Position, seat: i64) -> None:
        """For the seat's next turn."""
        position.places[seat].bound |= self.bit
        bound = set_names(position.places[seat].bound)
        position.tell("bind", Bind(seat=seat, set=self.name, bound=bound))

    def details(self, position: Position, seat: i64) -> list[int]:
        if self.names == NOTHING:
            return [NO_DETAIL]
        if self.names == A_SEAT:
            return position.everyone_from(seat)[1:]
        return [1, 2, 3] if self.names == A_COUNT else [0, 1, 2, 3]

    def describe(self) -> dict[str, Any]:
        """For the board and the rules page."""
        facts = {"limit": self.limit, "seasonal": self.seasonal, "names": self.names}
        return {"name": self.name, "cards": names_of(self.cards), **facts}


class HeavenAndEarth(SpecialSet):
    """天上天下"""

    def __init__(self) -> None:
        super().__init__(
            "heaven_and_earth",
            EACH_NUMBER,
            always=EACH_NUMBER,
            limit=-2,
            names=A_COUNT,
            bars_cards=FUNCTION_CARDS,
            bars_sets=("heaven_and_earth", "four_beauties", "sparrows", "cool_breeze"),
        )

    def take_effect(self, position: Position, seat: i64, named: i64) -> None:
        position.reset_count(named)
        self.bind(position, seat)


class FourBeauties(SpecialSet):
    """花鳥風月"""

    def __init__(self) -> None:
        super().__init__("four_beauties", A_FLOWER + A_MOON, made_of=FUNCTION_CARDS, limit=1)

    def ways(self, hand: Cards) -> list[Cards]:
        pairs: list[Cards] = [A_FLOWER + A_WIND, A_FLOWER + A_MOON, A_WIND + A_MOON]
        return [pair for pair in pairs if holds(hand, pair)]

    def take_effect(self, position: Position, seat: i64, named: i64) -> None:
        position.pass_cards()


class Sparrows(SpecialSet):
    """雀舞滿山"""

    def __init__(self) -> None:
        super().__init__("sparrows", 6 * A_BIRD, made_of=BIRDS | FLOWERS, limit=-1)

    def ways(self, hand: Cards) -> list[Cards]:
        flock = hand & self.made_of
        sizes = range(self.fewest, size(flock) + 1)
        return [way for many in sizes for way in choices(flock, many)]

    def take_effect(self, position: Position, seat: i64, named: i64) -> None:
        position.draw(position.everyone_from(seat), 3)


class CoolBreeze(SpecialSet):
    """涼風有幸"""

    def __init__(self) -> None:
        super().__init__(
            "cool_breeze",
            A_WIND + A_MOON + 2 * A_TEN,
            made_of=FUNCTION_CARDS | NUMBER_CARDS,
            always=A_WIND + A_MOON,
            limit=2,
            bars_cards=BIRDS | FUNCTION_CARDS,
        )

    def ways(self, hand: Cards) -> list[Cards]:
        if not holds(hand, A_WIND + A_MOON):
            return []
        pairs = [kind for kind in range(TEN, MYRIAD + 1) if count(hand, kind) >= 2]
        return [A_WIND + A_MOON + 2 * one(kind) for kind in pairs]

    def take_effect(self, position: Position, seat: i64, named: i64) -> None:
        self.bind(position, position.after(seat))


class WindFlowerSnowMoon(SpecialSet):
    """風花雪月"""

    def __init__(self) -> None:
        super().__init__(
            "wind_flower_snow_moon", 2 * A_FLOWER + A_WIND + A_MOON, seasonal=True, names=A_SEASON
        )

    def ways(self, hand: Cards) -> list[Cards]:
        return choices(hand & FUNCTION_CARDS, 4)

    def take_effect(self, position: Position, seat: i64, named: i64) -> None:
        position.follow(seat, bit(named), turns=2)


class MyriadColours(SpecialSet):
    """萬紫千紅"""

    def __init__(self) -> None:
        super().__init__(
            "myriad_colours", 2 * A_THOUSAND + 2 * A_MYRIAD, seasonal=True, names=A_SEASON
        )

    def take_effect(self, position: Position, seat: i64, named: i64) -> None:
        position.follow(seat, bit(named) | position.season(), turns=1)


def _numbered(sets: list[SpecialSet]) -> list[SpecialSet]:
    for place, special in enumerate(sets):
        special.verb, special.bit = FIRST_SET + place, bit(place)
    return sets


SETS: Final = _numbered(
    [
        HeavenAndEarth(),
        FourBeauties(),
        Sparrows(),
        CoolBreeze(),
        WindFlowerSnowMoon(),
        MyriadColours(),
    ]
)


def sets_in(bits: i64) -> list[SpecialSet]:
    return [special for special in SETS if bits & special.bit]


def set_names(bits: i64) -> list[str]:
    return [special.name for special in sets_in(bits)]


def sets_in_play(variant: Variant, revision: int) -> i64:
    bits: i64 = 0
    for special in SETS:
        exists = special.since <= revision and (variant.seasons or not special.seasonal)
        if exists and special.name not in variant.banned and holds(variant.deck, special.cards):
            bits |= special.bit
    return bits
