"""Finds the installed games, ours and plug-ins alike, through their entry points."""

import warnings
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from hoitoi.core.errors import bad_options, quote
from hoitoi.core.game import Game


def catalog() -> dict[str, Game]:
    """Every installed game, by its id."""
    return {id: game for id in _entry_points() if (game := _load(id)) is not None}


def find_game(id: str) -> Game:
    game = _load(id.strip().lower()) if str(id).strip().lower() in _entry_points() else None
    if game is None:
        raise bad_options("game", value=quote(id), values=list(catalog()))
    return game


@cache
def _entry_points() -> dict[str, EntryPoint]:
    found: dict[str, EntryPoint] = {}
    for point in sorted(entry_points(group="hoitoi.games"), key=_ours_first):
        found.setdefault(point.name, point)
    return found


def _ours_first(point: EntryPoint) -> tuple[bool, str]:
    return not point.module.startswith("hoitoi."), point.name


@cache
def _load(id: str) -> Game | None:
    point = _entry_points()[id]
    try:
        game = point.load()
    except Exception as error:  # one broken plug-in must not take the other games with it
        problem = repr(error)
    else:
        if isinstance(game, Game) and game.id == id:
            return game
        problem = "it is not a Game with that id"
    warnings.warn(f'The game "{id}" ({point.value}) is left out: {problem}', stacklevel=1)
    return None
