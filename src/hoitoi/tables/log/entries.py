"""What is stored of a table: its plan, and a log that only grows. These shapes are permanent."""

from typing import Any, Literal

from msgspec import Struct

Status = Literal["waiting", "playing", "over"]
Closing = Literal["host", "unattended", "full"]  # see length.py for the last two
HUMAN = "human"


class Player(Struct, frozen=True):
    id: str
    name: str


class Moved(Struct, tag="moved", omit_defaults=True):
    seat: int
    move: str
    chance: list[list[int]] = []
    sent: str | None = None  # the words as sent, if they were not the notation itself


class Prelude(Struct, frozen=True):
    """The part of a game that was played before this table was opened."""

    chance: list[list[int]]
    moves: list[Moved]


class Plan(Struct, frozen=True):
    setup: dict[str, Any]  # as at the head of a record
    seats: list[str]  # each HUMAN or a bot's name
    host: str
    shuffle_seats: bool = False
    hints: bool | None = None  # None allows them while no other person is an opponent
    move_seconds: float | None = None
    host_starts: bool = False  # otherwise the game starts when the seats are full
    prelude: Prelude | None = None
    uploaded_names: list[str] | None = None  # the table only keeps a record, for replaying
    follows: str | None = None  # the table of which this is a rematch
    invited: list[str] = []  # the ids of the people who played there
    with_bots: dict[str, Any] | None = None  # options that hold if a bot has a seat at the start
    evening: str | None = None  # the club night that has seated it
    deals: list[list[int]] = []  # secret: the shuffles that other tables are dealt too


class Seated(Struct, tag="seated", omit_defaults=True):
    seat: int
    player: Player
    guest: bool = False  # someone else, who shares that player's device


class BotSeated(Struct, tag="bot_seated"):
    """In a free seat, or in that of a player who is thereby removed."""

    seat: int
    bot: str


class Vacated(Struct, tag="vacated"):
    seat: int
    removed: bool  # for good


class Swapped(Struct, tag="swapped"):
    seat: int
    other: int


class Started(Struct, tag="started"):
    order: list[int]  # for each seat of the game, the seat that its holder had while waiting
    chance: list[list[int]]


class StoodIn(Struct, tag="stood_in"):
    seat: int
    bot: str
    why: Literal["away", "time"]


class Returned(Struct, tag="returned"):
    seat: int


class Marked(Struct, tag="marked"):
    seat: int
    learner: bool


class Claimed(Struct, tag="claimed"):
    """Someone says that the seat is theirs, from a browser that the table does not know."""

    seat: int
    player: Player


class Vouched(Struct, tag="vouched"):
    """One of the other players says yes to a claim, which still waits for more of them."""

    claimant: str
    player: str


class ClaimAnswered(Struct, tag="claim_answered", omit_defaults=True):
    claimant: str
    approved: bool
    by: Literal["holder", "table"] | None = None  # in older logs, one player could approve


class TakenBack(Struct, tag="taken_back"):
    """The player has again all that a claim took from them."""

    player: str


class HostChanged(Struct, tag="host_changed"):
    player: str


class Recovered(Struct, tag="recovered"):
    """The server's owner has let a new device be this player, or the old one has reversed that."""

    player: str
    reversed: bool


class UndoAsked(Struct, tag="undo_asked"):
    seat: int
    keep: int  # moves


class UndoAnswered(Struct, tag="undo_answered", omit_defaults=True):
    player: str
    agreed: bool
    seats: list[int] | None = None  # for which they agree; by default all that they hold


class Undone(Struct, tag="undone"):
    seat: int
    keep: int  # moves
    free: bool


class Said(Struct, tag="said", omit_defaults=True):
    player: Player
    text: str
    reaction: bool = False  # `text` names one of the fixed reactions
    spectator: bool = False


class Muted(Struct, tag="muted"):
    spectators: bool


class Closed(Struct, tag="closed", omit_defaults=True):
    why: Closing = "host"


class Rematched(Struct, tag="rematched"):
    table: str | None  # None once it has been closed


class Unsealed(Struct, tag="unsealed"):
    """Every table that shares its deals has finished."""


ClaimEntry = Claimed | Vouched | ClaimAnswered | TakenBack
SeatEntry = Seated | BotSeated | Vacated | Swapped | StoodIn | Returned | HostChanged | ClaimEntry
PlayEntry = Started | Moved | UndoAsked | UndoAnswered | Undone
Entry = SeatEntry | Marked | Recovered | PlayEntry | Said | Muted | Closed | Rematched | Unsealed
