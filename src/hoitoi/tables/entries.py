"""What is stored of a table: its plan, and a log that only grows. These shapes are permanent."""

from typing import Any, Literal

from msgspec import Struct

Status = Literal["waiting", "playing", "over"]
HUMAN = "human"


class Player(Struct, frozen=True):
    id: str
    name: str


class Plan(Struct, frozen=True):
    setup: dict[str, Any]  # as at the head of a record
    seats: list[str]  # each HUMAN or a bot's name
    host: str
    shuffle_seats: bool = False
    hints: bool | None = None  # None allows them while no other person is an opponent


class Seated(Struct, tag="seated"):
    seat: int
    player: Player


class BotSeated(Struct, tag="bot_seated"):
    seat: int
    bot: str


class Started(Struct, tag="started"):
    order: list[int]  # for each seat of the game, the seat that its holder had while waiting
    chance: list[list[int]]


class Moved(Struct, tag="moved", omit_defaults=True):
    seat: int
    move: str
    chance: list[list[int]] = []
    sent: str | None = None  # the words as sent, if they were not the notation itself


class Undone(Struct, tag="undone"):
    """Takes back the last move that still stands."""

    seat: int


class Rematched(Struct, tag="rematched"):
    table: str


Entry = Seated | BotSeated | Started | Moved | Undone | Rematched
