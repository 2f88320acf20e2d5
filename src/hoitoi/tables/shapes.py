"""The bodies of requests and answers. The OpenAPI schema and the web app's types come from them."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from hoitoi.tables.log.entries import Closing, Status

Seat = Annotated[int, Meta(description="Counted from 0.")]
Turn = Annotated[str, Meta(description="The `turn` of the update on which the move was chosen.")]
Notation = Annotated[str, Meta(description='As in `legal`: "play 55".')]


class NewTable(Struct, forbid_unknown_fields=True):
    seats: Annotated[list[str], Meta(description='Each "human" or the name of a bot.')]
    game: Annotated[str | None, Meta(description="Required, unless there is a `record`.")] = None
    preset: str | None = None
    options: dict[str, Any] | None = None
    options_with_bots: Annotated[
        dict[str, Any] | None,
        Meta(description="They replace those in `options` if a bot has a seat at the start."),
    ] = None
    shuffle_seats: bool = False
    hints: Annotated[
        bool | None, Meta(description="By default, allowed while no other person is an opponent.")
    ] = None
    move_seconds: Annotated[
        float | None, Meta(description="After this long over one decision, a bot stands in.")
    ] = None
    host_starts: Annotated[
        bool, Meta(description="Full seats do not start the game: the host does, in the web app.")
    ] = False
    record: Annotated[
        dict[str, Any] | str | None,
        Meta(description="A record, or a file's text, to play on from. It sets game and rules."),
    ] = None
    at: Annotated[int | None, Meta(description="How many of its moves; by default all.")] = None


class Join(Struct):
    seat: Seat | None = None


class Move(Struct):
    turn: Turn
    move: Notation
    seat: Seat | None = None


class Check(Struct):
    move: Notation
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
    stand_in: Annotated[bool, Meta(description="A bot is playing for this person.")] = False
    seconds_left: Annotated[float | None, Meta(description="While its clock runs.")] = None
    learner: Annotated[bool, Meta(description="This person is given hints.")] = False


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
    move_seconds: float | None
    rated: bool
    from_record: Annotated[bool, Meta(description="It was played on from a record's position.")]
    closed: Annotated[bool, Meta(description="It has been ended early, and has no result.")]
    closed_because: Annotated[
        Closing | None,
        Meta(description="The `host` did; bots played `unattended` too long; or it is `full`."),
    ]
    result: Outcome | None
    places: Annotated[list[int], Meta(description="With the result: from 1; a team shares one.")]
    rematch: Annotated[str | None, Meta(description="The id of the table that follows this one.")]
    unlisted: Annotated[int, Meta(description="Legal moves that `legal` has no room for.")] = 0
