"""What is told of a game. `near` is the city by which people are told where something is."""

from typing import Final, TypedDict


class Round(TypedDict):
    round: int
    opener: int


class Hand(TypedDict):
    seat: int
    cities: list[str]


class Start(TypedDict):
    seat: int
    point: str
    near: str
    in_city: bool


class Build(TypedDict):
    """Afterwards the builder has `budget` left, and shares the points of `network` with `seats`."""

    seat: int
    line: str
    cost: int
    budget: int
    near: str
    network: list[str]
    seats: list[int]


class BySeat(TypedDict):
    seat: int


class BySeats(TypedDict):
    seats: list[int]


class Counted(TypedDict):
    """A hand, the `lines` that it lacks with their `costs`, and the `total` that is left."""

    seat: int
    cities: list[str]
    lines: list[str]
    costs: list[int]
    cost: int
    total: int


class Barrier(TypedDict):
    end_mark: int


class Bare(TypedDict):
    pass


EVENTS: Final = {
    "round": Round,
    "deal": Hand,
    "start": Start,
    "build": Build,
    "join": BySeats,
    "stop": BySeat,
    "pass": BySeat,
    "complete": BySeats,
    "no_track_left": Bare,
    "all_passed": Bare,
    "show": Hand,
    "count": Counted,
    "barrier": Barrier,
}
