"""What is told of a game. `faces` are cards without their suits, for the log's sentences."""

from typing import Final, Literal, TypedDict

from hoitoi.games.tichu.rules.combinations import Combination

Outcome = Literal["open", "won", "lost"]


class Round(TypedDict):
    round: int
    hand_sizes: list[int]
    may_call: list[bool]
    call_outcomes: list[Outcome]


class BySeat(TypedDict):
    seat: int


class Called(TypedDict):
    seat: int
    may_call: list[bool]


class Gifts(TypedDict):
    """The seat has laid its gifts down; or all are taken up, and the seat leads."""

    seat: int
    hand_sizes: list[int]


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
    trick_points: int
    may_call: list[bool]


class Wish(TypedDict):
    seat: int
    wish: str


class Dog(TypedDict):
    seat: int
    to: int
    may_call: list[bool]


class Collected(TypedDict):
    seat: int
    to: int
    points: int


class Out(TypedDict):
    seat: int
    place: int
    call_outcomes: list[Outcome]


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
    double_win: bool
    card_points: list[int]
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
    "grand": Called,
    "no_grand": BySeat,
    "tichu": Called,
    "give": OwnCards,
    "ready": Gifts,
    "receive": OwnCards,
    "exchange": Gifts,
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
