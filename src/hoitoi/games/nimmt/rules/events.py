"""What each event tells. Rows count from 1, as in notation."""

from typing import Final, Literal, TypedDict


class Round(TypedDict):
    round: int


class Draft(TypedDict):
    seat: int
    card: int


class Rows(TypedDict):
    cards: list[int]  # the first of each row
    row_heads: list[int]


class Reveal(TypedDict):
    turn: int
    cards: list[int]  # by seat


class Place(TypedDict):
    seat: int
    card: int
    row: int
    row_cards: list[int]  # as this leaves them
    row_heads: int


class Take(Place):
    cards: list[int]
    heads: int
    why: Literal["sixth", "no_fit"]


class Score(TypedDict):
    round: int
    heads: list[int]
    totals: list[int]


EVENTS: Final = {
    "round": Round,
    "draft": Draft,
    "rows": Rows,
    "reveal": Reveal,
    "place": Place,
    "take": Take,
    "score": Score,
}
