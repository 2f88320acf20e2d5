"""The bodies of the web app's requests and answers about club nights."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hoitoi.club.evening import Correction, Pairing, RoundRules, Season, Spare
from hoitoi.club.limits import LONGEST_ROUND
from hoitoi.tables.shapes import Chair

Number = Annotated[int, Meta(ge=1, description="Counted from 1.")]
Stage = Literal["gathering", "seated", "playing", "over"]


class NewEvening(Struct):
    name: str
    programme: list[RoundRules]
    pairing: Pairing = "mix"
    spare: Spare = "bot"
    keep_partners: bool = False
    minutes: Annotated[int, Meta(ge=1, le=LONGEST_ROUND)] | None = None
    listed: bool = False
    season: Annotated[str, Meta(description="Its name; empty for none.")] = ""


class ChosenRound(Struct):
    round: Number


class ChosenEntrant(Struct):
    entrant: Number


class Spot(Struct):
    table: Annotated[int, Meta(ge=0, description="From 1; 0 holds those who sit out.")]
    seat: Annotated[int, Meta(ge=0)]
    entrant: Annotated[int | None, Meta(description="Who the organiser saw there; null: a bot.")]


class SpotSwap(Struct):
    one: Spot
    other: Spot


class NewPoints(Struct):
    round: Number
    entrant: Number
    points: Annotated[float, Meta(ge=0, le=100)]
    why: str = ""


class Listing(Struct):
    listed: bool


class StandingLine(Struct):
    rank: int
    number: int
    name: str
    parts: list[float | None]
    points: float
    wins: int
    opponents: float | None


class GroupReport(Struct):
    seats: list[int | None]
    table: str | None
    status: Literal["drawn", "playing", "finished", "stopped"]
    points: Annotated[list[float], Meta(description="Empty until they are known, and public.")]
    moves: int = 0
    deal: int | None = None
    awaited: Annotated[list[int], Meta(description="Seats; never told of duplicate deals.")] = []


class RoundReport(Struct):
    number: int
    game: str
    duplicate: bool
    teams: list[int] | None
    groups: list[GroupReport]
    byes: list[int]


class ProgrammeLine(Struct):
    game: str
    duplicate: bool


class EveningReport(Struct):
    """All of it is public to whoever has the link, but for the last three."""

    id: str
    name: str
    organiser: str
    stage: Stage
    programme: list[ProgrammeLine]
    pairing: Pairing
    minutes: int | None
    season: Season | None
    present: list[int]
    standings: Annotated[list[StandingLine], Meta(description="Everyone who has checked in.")]
    ended: list[RoundReport]
    current: Annotated[RoundReport | None, Meta(description="Seated, or in play.")]
    corrections: list[Correction]
    seconds_played: Annotated[float | None, Meta(description="Of the round in play.")]
    is_organiser: bool = False
    me: int | None = None
    my_table: Annotated[str | None, Meta(description="While its game goes on.")] = None


class EveningLine(Struct):
    id: str
    name: str
    created_at: float
    games: list[str]
    people: int
    is_over: bool


class SeasonReport(Struct):
    name: str
    evenings: list[EveningLine]
    standings: list[StandingLine]


class ListedTable(Struct):
    id: str
    game: str
    chairs: list[Chair]
    free: int
    changed_at: float


class Noticeboard(Struct):
    tables: list[ListedTable]
    evenings: list[EveningLine]


class ClubChoices(Struct):
    seasons: Annotated[list[str], Meta(description="The names of the caller's.")]
    duplicate_games: list[str]


class Spreadsheet(Struct):
    name: str
    text: str
