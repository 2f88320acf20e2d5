"""The bodies of the requests and answers about a player's own things."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from hoitoi.server.shapes import Chair
from hoitoi.tables.entries import Status
from hoitoi.tables.store import Ending


class MyTable(Struct):
    id: str
    game: str
    status: Status
    chairs: list[Chair]
    my_turn: bool
    changed_at: float


class Code(Struct):
    code: str


class SavedRules(Struct):
    game: str
    name: str
    preset: str
    options: dict[str, Any]


class TableRules(SavedRules):
    players: int


class RulesName(Struct):
    game: str
    name: str


class PastGame(Struct):
    id: str
    game: str
    ending: Ending
    rated: bool
    finished_at: float
    chairs: list[Chair]
    winners: list[int]
    place: Annotated[int | None, Meta(description="The caller's, from 1.")]
    won: bool


class Rivalry(Struct):
    name: str
    ahead: int
    level: int
    behind: int
    together: int


class Rung(Struct):
    place: int
    chair: Chair
    rating: int
    games: int
    mine: bool
