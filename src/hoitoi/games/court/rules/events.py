"""What each event tells. `holdings` and `contest` are those parts of the view after it."""

from typing import Final, TypedDict

from hoitoi.games.court.rules.characters import Name
from hoitoi.games.court.rules.view import Contest, Holdings, Mark


class BySeat(TypedDict):
    seat: int


class Round(BySeat):
    round: int
    last_of_round: int


class Faces(BySeat):
    dice: list[int]


class Roll(Faces):
    starts_turn: bool


class Keep(Faces):
    may_roll: bool


class Use(BySeat):
    character: Name
    old: list[int]
    new: list[int]


class Buy(Faces):
    character: Name
    holdings: Holdings


class Crown(Mark):
    holdings: Holdings


class Showdown(TypedDict):
    seats: list[int]


class Challenge(Mark):
    holdings: Holdings
    contest: Contest


class Hopeless(BySeat):
    dice: int
    contest: Contest


EVENTS: Final = {
    "round": Round,
    "roll": Roll,
    "keep": Keep,
    "bring": Use,
    "change": Use,
    "reroll": Use,
    "buy": Buy,
    "pass": BySeat,
    "nothing": Faces,
    "crown": Crown,
    "showdown": Showdown,
    "beat": Challenge,
    "tie": Challenge,
    "fail": Challenge,
    "hopeless": Hopeless,
    "win": BySeat,
}
