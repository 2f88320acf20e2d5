"""Who is calling. There are no accounts: a player is a name and a secret token."""

import unicodedata
from typing import Any

from litestar import Request
from litestar.di import NamedDependency

from hoitoi.core.errors import Refusal
from hoitoi.storage.database import Database
from hoitoi.tables.entries import Player
from hoitoi.tables.errors import Unidentified, reason

LONGEST_NAME = 40
# Controls, and the marks that would reverse the text around a name.
UNWANTED_CATEGORIES = {"Cc", "Cs"}
DIRECTION_MARKS = set("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    categories = {unicodedata.category(letter) for letter in name}
    unwanted = categories & UNWANTED_CATEGORIES or DIRECTION_MARKS.intersection(name)
    if unwanted or len(name) > LONGEST_NAME or categories <= {"Cf", "Zs"}:
        raise Refusal(*reason("name", most=LONGEST_NAME))
    return name


async def player_with(token: str | None, database: Database) -> Player | None:
    """None without a token. A wrong one is refused, not quietly taken for a spectator's."""
    if token is None:
        return None
    player = await database.find_player(token)
    if player is None:
        raise Unidentified(*reason("no_token"))
    return player


async def provide_visitor(
    request: Request[Any, Any, Any], database: NamedDependency[Database]
) -> Player | None:
    header = request.headers.get("authorization", "")
    scheme, _, token = header.partition(" ")
    return await player_with(token.strip() if scheme.lower() == "bearer" else None, database)


async def provide_player(visitor: NamedDependency[Player | None]) -> Player:
    if visitor is None:
        raise Unidentified(*reason("no_token"))
    return visitor
