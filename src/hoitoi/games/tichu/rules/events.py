"""What is told of a game. `faces` are cards without their suits, for the log's sentences."""

from typing import Final, TypedDict

from hoitoi.games.tichu.rules.combinations import Combination


class Round(TypedDict):
    round: int


class BySeat(TypedDict):
    seat: int


class OwnCards(TypedDict):
    """Told to the seat alone. Gifts are in the order of `others`."""

    seat: int
    cards: list[str]
    faces: list[str]
    others: list[int]


class Played(Combination):
    seat: int
    cards: list[str]
    faces: list[str]


class Wish(TypedDict):
    seat: int
    wish: str


class Dog(TypedDict):
    seat: int
    to: int


class Collected(TypedDict):
    seat: int
    to: int
    points: int


class Out(TypedDict):
    seat: int
    place: int


class DoubleWin(TypedDict):
    seats: list[int]


class Last(TypedDict):
    """The last seat's `pile` goes `to` the first, and its `cards` to the other team."""

    seat: int
    to: int
    pile: int
    cards: list[str]
    faces: list[str]
    points: int


class SettledCall(TypedDict):
    seat: int
    stake: int


class Score(TypedDict):
    round: int
    bonuses: list[int]
    left: list[list[str]]
    team_a: list[int]
    score_a: int
    total_a: int
    team_b: list[int]
    score_b: int
    total_b: int


EVENTS: Final = {
    "round": Round,
    "deal": OwnCards,
    "grand": BySeat,
    "no_grand": BySeat,
    "tichu": BySeat,
    "give": OwnCards,
    "ready": BySeat,
    "receive": OwnCards,
    "exchange": BySeat,
    "play": Played,
    "bomb": Played,
    "wish": Wish,
    "granted": Wish,
    "dog": Dog,
    "pass": BySeat,
    "collect": Collected,
    "dragon": Collected,
    "out": Out,
    "double_win": DoubleWin,
    "last": Last,
    "call_won": SettledCall,
    "call_lost": SettledCall,
    "score": Score,
}
