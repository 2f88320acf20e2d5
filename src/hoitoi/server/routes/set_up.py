"""Reads what a host types or pastes into the set-up form."""

from typing import Any

from litestar import post
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from hoitoi._catalog import find_game


class TypedOption(Struct):
    option: str
    text: str


class OptionValue(Struct):
    value: Any


@post("/games/{game:str}/read-option", status_code=200, cost=5)
async def read_option(game: FromPath[str], data: JSONBody[TypedOption]) -> OptionValue:
    """As `--set` reads it."""
    return OptionValue(find_game(game).option(data.option).read(data.text))


ROUTES = [read_option]
