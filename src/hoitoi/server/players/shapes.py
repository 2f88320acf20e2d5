"""The bodies of the requests and answers about a player's own things."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from hoitoi.tables.shapes import Chair

MOST_TOKENS = 100

Id = Annotated[str, Meta(pattern="^[0-9a-f]{1,64}$")]
Password = Annotated[
    str | None, Meta(description="The server's, unless the caller's token shows that they gave it.")
]


class Name(Struct):
    name: str


class NewPlayer(Name):
    password: Annotated[str | None, Meta(description="The server's, if it has one.")] = None
    token: Annotated[
        str | None, Meta(description="An earlier one, to stay that player under a new password.")
    ] = None
    invitation: Annotated[
        str | None, Meta(description="What follows `#invite=` in a link through a tunnel.")
    ] = None


class Identity(Struct):
    name: str
    token: Annotated[str, Meta(description="Send it as `Authorization: Bearer TOKEN`.")]


class Token(Struct):
    token: str


class Tokens(Struct):
    tokens: Annotated[list[str], Meta(max_length=MOST_TOKENS, description="The preferred first.")]


class Recovered(Struct):
    token: Annotated[str, Meta(description="With which to accept or reverse it.")]
    at: float


class Session(Struct):
    database: str
    tokens: Annotated[list[str], Meta(description="Those that are good here, in their order.")]
    recovered: Annotated[Recovered | None, Meta(description="A new device has been let in.")]


class Code(Struct):
    code: str


class WayIn(Code):
    password: Password = None


class KeyWanted(Struct):
    replace: bool = False


class RecoveryWanted(Struct):
    name: str
    password: Password = None


class Asked(Struct):
    token: Annotated[str, Meta(description="The player's, once the owner approves.")]
    name: str
    number: str


class RecoveryAnswer(Struct):
    state: Literal["waiting", "no_owner", "approved", "refused"]


class RecoveryRequest(Struct):
    id: str
    name: str
    number: str
    asked_at: float


class Candidate(Struct):
    id: str
    name: str
    games: int
    last_played: float


class RequestId(Struct):
    request: Id


class Approval(RequestId):
    player: Id


class Profile(Struct):
    name: str
    has_key: bool
    is_owner: bool
    requests: Annotated[list[RecoveryRequest], Meta(description="Only the owner is told them.")]


class Download(Struct):
    url: str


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
