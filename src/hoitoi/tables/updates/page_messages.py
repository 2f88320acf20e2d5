"""What the web app says over its connection, and what it is answered besides its updates."""

from msgspec import Struct, json

from hoitoi.tables.shapes import Check, Move, Problem, Verdict


class Ping(Struct, tag="ping"):
    """A page cannot see the protocol's own pings."""

    looking: bool = False


class PagesMove(Move, tag="move", kw_only=True):
    """`Changes` answer it."""

    id: int


class PagesCheck(Check, tag="check", kw_only=True):
    id: int


class Checked(Struct, tag="checked"):
    id: int
    verdict: Verdict


class Refused(Struct, tag="refused"):
    """A move or a check is. A bare `Problem` is about the connection."""

    id: int
    problem: Problem


PONG = {"type": "pong"}
FROM_A_PAGE = json.Decoder(Ping | PagesMove | PagesCheck)
