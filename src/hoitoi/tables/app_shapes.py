"""The bodies of the web app's own requests and answers. They change together with the pages."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from hoitoi.tables.shapes import Happening, Seat, Turn

Reaction = Literal["nice", "wow", "oops", "laugh", "thinking", "thanks"]

# The lobby


class OptionFacts(Struct, omit_defaults=True):
    name: str
    kind: Literal["flag", "number", "choice", "selection", "text"]
    default: Any
    needs: dict[str, list[Any]]
    least: int = 0
    most: int = 0
    optional: bool = False
    values: list[str] = []
    items: list[str] = []
    label: str = ""
    item_needs: dict[str, dict[str, list[Any]]] = {}


class GameFacts(Struct):
    id: str
    title: str
    min_players: int
    max_players: int
    default_players: int
    presets: dict[str, dict[str, Any]]
    options: list[OptionFacts]
    bots: Annotated[list[str], Meta(description="The default comes first.")]
    levels: Annotated[list[str], Meta(description="The bots that lead the lobby, weakest first.")]
    beats: Annotated[dict[str, float], Meta(description="Seconds an event, at this server's pace.")]
    reference: Annotated[dict[str, Any], Meta(description="Fixed facts that its board draws.")]


class TextBook(Struct):
    common: dict[str, str]
    games: dict[str, dict[str, str]]


# At a table


class Pointing(Struct):
    at: Annotated[
        str, Meta(max_length=60, description="A place on the board, as the board names it.")
    ]
    seat: Seat | None = None


class Undo(Struct):
    turn: Turn
    seat: Seat | None = None


class ChosenSeat(Struct):
    seat: Seat


class Removal(ChosenSeat):
    for_good: Annotated[bool, Meta(description="In play, it always is.")] = False
    while_waiting: Annotated[bool, Meta(description="Refuse it if the game has started.")] = False


class Guest(Struct):
    name: str
    seat: Seat | None = None


class Swap(Struct):
    seat: Seat
    other: Seat


class Answer(Struct):
    yes: bool


class UndoAnswer(Answer):
    seat: Seat | None = None


class ClaimAnswer(Struct):
    claimant: str
    yes: bool


class Remark(Struct):
    text: str = ""
    reaction: Reaction | None = None


class Line(Struct):
    seq: int
    name: str
    text: str
    reaction: bool
    spectator: bool
    mine: bool


class Claim(Struct):
    claimant: str
    seat: Seat
    waiting_for: Annotated[
        list[int], Meta(description="The others who must vouch; none if only the holder can agree.")
    ]


class Recovery(Struct):
    seq: int
    seat: Seat


class UndoRequest(Struct):
    seat: Seat
    moves: Annotated[int, Meta(description="How many would be taken back.")]
    waiting_for: list[int]


class Room(Struct, tag_field="type", tag="room"):
    """All that goes on round the game, as one visitor may know it."""

    present: Annotated[list[int], Meta(description="The seats whose people are connected.")]
    guests: list[int]
    host_seats: list[int]
    teams: list[int] | None
    draws_lots: bool
    waits_for_host: bool
    may_stand_in: list[int]
    may_mark: Annotated[list[int], Meta(description="Whose learner's mark the visitor may change.")]
    claims: Annotated[list[Claim], Meta(description="Those that wait for the visitor's answer.")]
    claimed: Annotated[list[int], Meta(description="All seats to which there is a claim.")]
    claiming: Annotated[Claim | None, Meta(description="The visitor's own.")]
    may_take_back: Annotated[list[int], Meta(description="The visitor's, before a claim.")]
    recoveries: list[Recovery]
    may_take_over: Annotated[bool, Meta(description="As host, of a rematch that has none.")]
    invited: Annotated[bool, Meta(description="To this rematch, and yet to sit down.")]
    follows: Annotated[str | None, Meta(description="The table before, for those who were at it.")]
    undo: UndoRequest | None
    spectators_muted: bool
    may_speak: bool
    uploaded: bool
    evening: Annotated[str | None, Meta(description="The club night that it belongs to.")]
    sealed: Annotated[bool, Meta(description="Other tables may still be playing its cards.")]
    chat: Annotated[list[Line], Meta(description="Those since the last message.")]


# Replays


class ReplayStep(Struct):
    seat: Annotated[int | None, Meta(description="Who moved; null for the set-up.")]
    move: str | None
    events: list[Happening]


class Position(Struct):
    at: int
    view: dict[str, Any]
    actors: list[int]
    views: Annotated[list[dict[str, Any]], Meta(description="Every seat's, if cards are open.")]
