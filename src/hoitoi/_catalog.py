"""Finds the installed games, ours and plug-ins alike, through their entry points."""

import os
import re
import warnings
from functools import cache
from importlib.metadata import EntryPoint, entry_points

from hoitoi.bots.third_party import MODULE_AND_CLASS, load_named
from hoitoi.core.errors import bad_options, quote
from hoitoi.core.game import Game

GROUP = "hoitoi.games"
ADDED = "HOITOI_ADDED_GAMES"  # in the environment, so that worker processes find them too


def catalog() -> dict[str, Game]:
    """Every installed game, by its id."""
    return {id: game for id in _entry_points() if (game := _load(id)) is not None}


def find_game(id: str) -> Game:
    game = _load(id.strip().lower()) if str(id).strip().lower() in _entry_points() else None
    if game is None:
        raise bad_options("game", value=quote(id), values=list(catalog()))
    return game


def add_game(name: str) -> Game:
    """`module:GAME` joins the catalog, or `BadOptions`. Never give it a client's text."""
    try:
        game = _imported(name.strip())
    except Exception as error:
        cause = str(error) if type(error) is LookupError else f"{type(error).__name__}: {error}"
        problem = " ".join(cause.split())[:200].rstrip(".")
        raise bad_options("game_import", value=quote(name), problem=problem) from error
    os.environ[ADDED] = f"{os.environ.get(ADDED, '')} {game.id}={name.strip()}"
    _entry_points.cache_clear()
    return game


def _imported(name: str) -> Game:
    if not MODULE_AND_CLASS.fullmatch(name):
        raise LookupError("name it as module:GAME, such as mygame:GAME for mygame.py")
    game = load_named(name)
    if not isinstance(game, Game):
        raise LookupError("it is not a Game")
    if not re.fullmatch(r"[a-z0-9_-]+", game.id):
        raise LookupError("its id is not lower-case letters, digits, - and _")
    if game.id in _entry_points() and _load(game.id) is not game:
        raise LookupError(f'another game has the id "{game.id}"')
    game.texts()
    return game


@cache
def _entry_points() -> dict[str, EntryPoint]:
    found: dict[str, EntryPoint] = {}
    for point in sorted(entry_points(group=GROUP), key=_ours_first):
        found.setdefault(point.name, point)
    for added in os.environ.get(ADDED, "").split():
        id, _, where = added.partition("=")
        found.setdefault(id, EntryPoint(id, where, GROUP))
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
