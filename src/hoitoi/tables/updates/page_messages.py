"""What the web app says over its connection, and what only it is told."""

from operator import attrgetter
from typing import Any

from msgspec import Struct, json

from hoitoi.tables.shapes import Check, Happening, Move, Problem, Update, Verdict


class Ping(Struct, tag="ping"):
    """A page cannot see the protocol's own pings."""

    looking: bool = False


class PagesMove(Move, tag="move", kw_only=True):
    """`Changes` answer it."""

    id: int


class PagesCheck(Check, tag="check", kw_only=True):
    id: int


class Moving(Struct):
    """The fields of an update that any move can change.

    The view is whole: finding what has changed in it takes longer than sending all of it.
    """

    seq: int
    actors: list[int]
    view: dict[str, Any] | None
    legal: list[str]
    turn: str | None
    events: list[Happening]
    can_undo: bool
    unlisted: int


class Changes(Struct, tag="changes", omit_defaults=True):
    """To the page's last update."""

    fields: Moving | Update
    answered: list[int] = []  # the `id` of each of its moves that is now stored


class Checked(Struct, tag="checked"):
    id: int
    verdict: Verdict


class Refused(Struct, tag="refused"):
    """A move or a check is. A bare `Problem` is about the connection."""

    id: int
    problem: Problem


MOVING_FIELDS = attrgetter(*Moving.__struct_fields__)
PONG = {"type": "pong"}
FROM_A_PAGE = json.Decoder(Ping | PagesMove | PagesCheck)
