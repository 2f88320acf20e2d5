"""What each event tells. Only their seat is told of `dealt`, `drawn` and `given`."""

from typing import Final, TypedDict

from hoitoi.games.birdsong.rules.actions import Duty
from hoitoi.games.birdsong.rules.cards import Name
from hoitoi.games.birdsong.rules.seasons import Season


class Nothing(TypedDict):
    pass


class SomeCards(TypedDict):
    seat: int
    cards: list[Name]


class Move(SomeCards):
    """With the turns so far, the perches in a row, and what holds for the seat's next turns."""

    verb: str
    turns: int
    perches: int
    bound: list[str]
    own_seasons: list[list[Season]]


class Count(TypedDict):
    count: int
    duty: Duty


class Phrase(Move, Count):
    pass


class AimedDance(Move):
    target: int


class SetDance(Move):
    set: str
    name: str


class RuleFired(TypedDict):
    seat: int
    rule: str
    name: str


class Draw(TypedDict):
    seats: list[int]
    each: int


class Passed(TypedDict):
    giver: int
    taker: int


class Pass(TypedDict):
    passed: list[Passed]
    hand_sizes: list[int]


class Bind(TypedDict):
    seat: int
    set: str  # or a rule
    name: str
    bound: list[str]


class Follow(TypedDict):
    seat: int
    seasons: list[Season]
    turns: int
    own_seasons: list[list[Season]]


class Limit(TypedDict):
    limit: int


class NewSeason(TypedDict):
    season: Season


class Snow(TypedDict):
    seasons: list[Season]


class Out(TypedDict):
    seats: list[int]


class Scored(TypedDict):
    deal: int
    scores: list[int]
    totals: list[int]
    winners: list[int]
    leaders: list[int]


class NewDeal(TypedDict):
    deal: int
    opener: int
    hand_sizes: list[int]
    deck_size: int
    limit: int | None
    season: Season | None


EVENTS: Final = {
    "open": Move,
    "perch": Move,
    "sing": Phrase,
    "chant": Phrase,
    "flower": Move,
    "wind": AimedDance,
    "moon": AimedDance,
    "set": SetDance,
    "count": Count,
    "draw": Draw,
    "drawn": SomeCards,
    "given": SomeCards,
    "pass": Pass,
    "discard": SomeCards,
    "bind": Bind,
    "follow": Follow,
    "limit": Limit,
    "season": NewSeason,
    "snow": Snow,
    "restart": Nothing,
    "dry": Nothing,
    "finale": Nothing,
    "out": Out,
    "rule": RuleFired,
    "scored": Scored,
    "new_deal": NewDeal,
    "dealt": SomeCards,
}
