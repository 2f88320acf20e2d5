"""A resolved design: its TOML with every key filled in."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Card: TypeAlias = Literal["bird", "ten", "hundred", "thousand", "myriad", "flower", "wind", "moon"]
SeasonName: TypeAlias = Literal["spring", "summer", "autumn", "winter"]


class Part(TypedDict):
    of: list[Card]
    count: int
    or_more: bool
    alike: Literal["any", "same", "different"]


class Effect(TypedDict):
    do: str
    who: NotRequired[str]
    amount: NotRequired[int]
    cards: NotRequired[list[Card]]
    sets: NotRequired[list[str]]


class SetDesign(TypedDict):
    name: str
    on: bool
    recipe: list[Part]
    effects: list[Effect]


class RuleDesign(TypedDict):
    name: str
    on: bool
    when: str
    seasons: list[SeasonName]
    least_count: int
    most_count: int
    least_cards: int
    most_held: int
    per_card: bool
    effects: list[Effect]


class Ending(TypedDict):
    last_card: Literal["any_way", "played"]
    most_turns: int


class Design(TypedDict):
    name: str
    deck: dict[str, int]
    worth: dict[str, int]
    hand: dict[str, int]
    phrase: dict[str, int]
    dance: dict[str, int]
    perch: dict[str, int]
    ending: Ending
    scoring: dict[str, int]
    seasons: dict[str, dict[str, int]]
    sets: dict[str, SetDesign]
    rules: dict[str, RuleDesign]
