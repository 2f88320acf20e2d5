"""The two functions from which a program starts."""

from functools import lru_cache
from typing import Any, SupportsIndex

from hoitoi._catalog import catalog, find_game
from hoitoi.bots.names import named_bot
from hoitoi.core.bot import Bot
from hoitoi.core.chance import seeded
from hoitoi.core.game import Setup
from hoitoi.core.state import State


def new(
    game: str,
    players: SupportsIndex | None = None,
    seed: SupportsIndex | None = None,
    preset: str | None = None,
    **options: Any,
) -> State:
    """Start a game. Further keywords are its options. Raises `BadOptions`.

    Left out, `players` is the game's usual number, `seed` is random and `preset` is "house".
    """
    if options or type(players) is not int or not isinstance(preset, str | None):
        setup = find_game(game).set_up(players, preset, options)
    else:
        setup = _plain_setup(game, players, preset)
    return setup.start(seeded(seed))


@lru_cache(maxsize=256)
def _plain_setup(game: str, players: int, preset: str | None) -> Setup:
    return find_game(game).set_up(players, preset)


def bot(name: str, seed: SupportsIndex | None = None) -> Bot:
    """A bot for any game: "heuristic", "policy", "search:200" and so on. Raises `BadOptions`."""
    return named_bot(name, seed, list(catalog().values()))
