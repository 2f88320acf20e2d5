"""A game that is not packaged, named as `module:GAME`."""

import click

from hoitoi._catalog import add_game, find_game
from hoitoi.core.game import Game


def game_named(name: str) -> Game:
    return add_game(name) if ":" in name else find_game(name)


def _add_each(_context: object, _parameter: object, names: tuple[str, ...]) -> None:
    for name in names:
        add_game(name)


game_option = click.option(
    "--game",
    multiple=True,
    callback=_add_each,
    expose_value=False,
    metavar="MODULE:GAME",
    help="A game of your own that is not installed. Can be repeated.",
)
