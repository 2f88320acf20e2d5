"""The bodies of requests and answers. The OpenAPI schema and the web app's types come from them."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from hoitoi.tables.entries import Status

Seat = Annotated[int, Meta(description="Counted from 0.")]
Turn = Annotated[str, Meta(description="The `turn` of the update on which the move was chosen.")]
Notation = Annotated[str, Meta(description='As in `legal`: "play 55".')]


class Name(Struct):
    name: str


class Identity(Struct):
    name: str
    token: Annotated[str, Meta(description="Send it as `Authorization: Bearer TOKEN`.")]


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    seats: Annotated[list[str], Meta(description='Each "human" or the name of a bot.')]
    preset: str | None = None
    options: dict[str, Any] | None = None
    shuffle_seats: bool = False
    hints: Annotated[
        bool | None, Meta(description="By default, allowed while no other person is an opponent.")
    ] = None


class Join(Struct):
    seat: Seat | None = None


class Move(Struct):
    turn: Turn
    move: Notation
    seat: Seat | None = None


class Check(Struct):
    move: Notation
    seat: Seat | None = None


class Undo(Struct):
    turn: Turn
    seat: Seat | None = None


class Phrase(Struct):
    """A text in English, with the key and arguments from which it is translated."""

    text: str
    key: str
    args: dict[str, Any]


class Verdict(Struct):
    legal: bool
    move: Notation | None = None
    meaning: Phrase | None = None
    reason: str | None = None
    key: str | None = None
    args: dict[str, Any] | None = None


class Problem(Struct, tag_field="type", tag="error"):
    status: int
    reason: Annotated[str, Meta(description="An English sentence.")]
    key: Annotated[str, Meta(description="With `args`, the same reason for translating.")]
    args: dict[str, Any]


class Chair(Struct):
    """A person's name or a bot's; neither while the seat is free."""

    name: str | None
    bot: str | None


class Happening(Struct):
    seq: int
    id: str
    args: dict[str, Any]


class Outcome(Struct):
    scores: list[int]
    winners: list[int]


class Update(Struct, tag_field="type", tag="update"):
    id: str
    status: Status
    seq: Annotated[int, Meta(description="Counts the entries in the table's log. It only rises.")]
    seat: Seat | None
    seats: Annotated[list[int], Meta(description="All that the caller holds.")]
    actors: list[int]
    view: dict[str, Any] | None
    legal: list[str]
    turn: Annotated[str | None, Meta(description="The seat's token for the decision before it.")]
    events: Annotated[list[Happening], Meta(description="Those after `since`, or the last update.")]
    game: str
    preset: str
    options: dict[str, Any]
    chairs: list[Chair]
    is_host: bool
    can_undo: bool
    hints: bool
    result: Outcome | None
    rematch: Annotated[str | None, Meta(description="The id of the table that follows this one.")]


class Health(Struct):
    status: Literal["ok"]
    version: str


# The rest serve the web app alone.


class Point(Struct):
    at: Annotated[
        str, Meta(max_length=60, description="A place on the board, as the board names it.")
    ]
    seat: Seat | None = None


class OptionFacts(Struct, omit_defaults=True):
    name: str
    kind: Literal["flag", "number", "choice", "selection"]
    default: Any
    needs: dict[str, list[Any]]
    least: int = 0
    most: int = 0
    optional: bool = False
    values: list[str] = []
    items: list[str] = []
    label: str = ""


class GameFacts(Struct):
    id: str
    title: str
    min_players: int
    max_players: int
    default_players: int
    presets: dict[str, dict[str, Any]]
    options: list[OptionFacts]
    bots: Annotated[list[str], Meta(description="The first is the default.")]
    has_hints: bool
    beats: Annotated[dict[str, float], Meta(description="Seconds an event, at this server's pace.")]
    reference: Annotated[dict[str, Any], Meta(description="Fixed facts that its board draws.")]


class TextBook(Struct):
    common: dict[str, str]
    games: dict[str, dict[str, str]]


class MyTable(Struct):
    id: str
    game: str
    status: Status
    chairs: list[Chair]
    my_turn: bool
    changed_at: float


class Link(Struct):
    url: str
    qr: Annotated[str, Meta(description="A picture of it, as a data URL.")]


class Invitation(Struct):
    links: Annotated[list[Link], Meta(description="The likeliest first.")]
    can_open: Annotated[bool, Meta(description="The caller may open the server to the network.")]
