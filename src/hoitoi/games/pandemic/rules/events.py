"""What the game reports. Each event says what moved, so that a page needs no rule to show it."""

from typing import Final, TypedDict

from hoitoi.games.pandemic.rules.board import Colour


class Bare(TypedDict):
    pass


class BySeat(TypedDict):
    seat: int


class AtCity(TypedDict):
    city: str


class Opening(TypedDict):
    cities: list[str]
    cubes: int


class Turn(TypedDict):
    seat: int
    role: str
    turn: int
    actions: int


class Move(TypedDict):
    seat: int
    pawn: int
    way: str
    city: str
    card: str | None
    quarantined: list[str]  # afterwards


class Removal(TypedDict):
    seat: int
    role: str
    city: str
    colour: Colour
    cubes: int


class Build(TypedDict):
    seat: int
    city: str
    card: str | None


class Cure(TypedDict):
    seat: int
    colour: Colour
    cards: list[str]


class Eradicate(TypedDict):
    colour: Colour


class Share(TypedDict):
    giver: int
    taker: int
    card: str


class OneCard(TypedDict):
    seat: int
    card: str


class Play(TypedDict):
    seat: int
    card: str
    stored: bool  # it was not in the hand, and so leaves the game


class Foreseen(TypedDict):
    cities: list[str]


class Request(TypedDict):
    seat: int
    asked: int
    topic: str
    subject: str


class Draw(TypedDict):
    seat: int
    epidemics: int
    kept: int
    deck: int
    turns_left: int


class Keep(TypedDict):
    seat: int
    cards: list[str]


class Epidemic(TypedDict):
    number: int
    rate: int


class Infect(TypedDict):
    city: str
    colour: Colour
    cubes: int


class Overflow(TypedDict):
    city: str
    colour: Colour


class Spared(TypedDict):
    city: str
    why: str


class Outbreak(TypedDict):
    city: str
    colour: Colour
    count: int
    reached: list[str]


class Reshuffle(TypedDict):
    count: int


class Lost(TypedDict):
    why: str
    turns_left: int


EVENTS: Final = {
    "opening": Opening,
    "turn": Turn,
    "move": Move,
    "dispatch": Move,
    "treat": Removal,
    "clear": Removal,
    "build": Build,
    "unbuild": AtCity,
    "cure": Cure,
    "eradicate": Eradicate,
    "share": Share,
    "retrieve": OneCard,
    "pass": BySeat,
    "discard": OneCard,
    "play": Play,
    "immune": AtCity,
    "arrange": BySeat,
    "foreseen": Foreseen,
    "request": Request,
    "decline": BySeat,
    "wait": BySeat,
    "draw": Draw,
    "keep": Keep,
    "epidemic": Epidemic,
    "infect": Infect,
    "overflow": Overflow,
    "spared": Spared,
    "outbreak": Outbreak,
    "reshuffle": Reshuffle,
    "silent": Bare,
    "won": Bare,
    "lost": Lost,
}
