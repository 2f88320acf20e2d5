"""The options that the lab's commands share, and how they are read."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click

from hoitoi._extras import how_to_install
from hoitoi.bots.names import bot_for
from hoitoi.cli.files import encoding_option, expanded, read_text
from hoitoi.cli.language import checked_language
from hoitoi.core.errors import BadOptions, quote
from hoitoi.core.game import Game

Command = TypeVar("Command", bound=Callable[..., Any])

MOST_GAMES = 10**12


def _together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    def decorate(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


def games_option(least: int, default: int, help: str) -> Callable[[Command], Command]:
    counts = click.IntRange(least, MOST_GAMES)
    return click.option("--games", type=counts, default=default, metavar="N", help=help)


language_option = click.option(
    "--lang",
    default="en",
    callback=checked_language,
    metavar="LANG",
    help="en, zh-Hant or zh-Hans.",
)
seed_option = click.option(
    "--seed", type=int, help="The same seed gives the same result. Default: a fresh one."
)
jobs_option = click.option(
    "--jobs", type=click.IntRange(1, 256), help="Worker processes. Default: one a core."
)
rule_options = _together(
    click.option("--preset", help="Default: house."),
    click.option(
        "--set", "settings", multiple=True, metavar="OPTION=VALUE", help="See `hoitoi games`."
    ),
    click.option(
        "--design",
        type=click.Path(path_type=Path),
        metavar="FILE",
        help="In Birdsong, the design to play.",
    ),
)
table_options = _together(
    click.argument("game"),
    click.option(
        "--seats",
        required=True,
        metavar="BOT,BOT,...",
        help="One bot a seat: a name, or your own as MODULE:CLASS. In Dominion, also FILE.toml.",
    ),
    seed_option,
    rule_options,
    click.option("--fixed-seats", is_flag=True, help="Do not rotate the bots through the seats."),
    encoding_option,
)
worker_options = _together(
    jobs_option,
    click.option(
        "--cluster", metavar="ADDRESS", help="Play on a Dask scheduler's workers instead."
    ),
)


@contextmanager
def needing(extra: str, feature: str) -> Iterator[None]:
    """Goes round the import of a module that only works with that extra."""
    try:
        yield
    except ImportError as error:
        raise click.ClickException(
            f"{feature} needs the extra hoitoi[{extra}] ({error}). Run: {how_to_install(extra)}"
        ) from None


def read_seats(game: Game, seats: str, encoding: str | None) -> tuple[list[str], list[str]]:
    """The bots, and what to call them."""
    labels = [name.strip() for name in seats.split(",")]
    return [with_file_read(game, label, encoding) for label in labels], labels


def strategy_file(game: Game, seat: str) -> tuple[str, Path] | None:
    """The kind of bot and the file, in `BOT:FILE.toml`.

    `FILE.toml` alone will do in a game that has just one bot of its own with an argument.
    """
    families = [name for name in game.bots if name.endswith(":")]
    named = [name for name in families if seat.lower().startswith(name)]
    if not seat.lower().endswith(".toml") or len(named or families) != 1:
        return None
    (family,) = named or families
    return family, expanded(Path(seat[len(family) :] if named else seat))


def with_file_read(game: Game, seat: str, encoding: str | None) -> str:
    """The bot with its file's text, since no bot opens a file itself."""
    if (found := strategy_file(game, seat)) is None:
        return seat
    family, path = found
    text = read_text(path, encoding)
    if not text.strip():
        raise click.ClickException(f"{path} is empty.")
    try:
        bot_for(game, family + text, 0)
    except BadOptions as error:
        raise click.ClickException(f"{path}: {error}") from None
    return family + text


def split_setting(flag: str, setting: str) -> tuple[str, str]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise click.UsageError(f'{flag} takes OPTION=VALUE, not "{quote(setting)}".')
    return option_name(name), value


def option_name(typed: str) -> str:
    return typed.strip().lower().replace("-", "_")


def read_settings(
    game: Game, settings: Iterable[str], design: Path | None, encoding: str | None
) -> dict[str, Any]:
    typed = [split_setting("--set", setting) for setting in settings]
    values = {name: game.option(name).read(value) for name, value in typed}
    return values if design is None else values | {"design": read_design(game, design, encoding)}


def read_design(game: Game, path: Path, encoding: str | None) -> Any:
    design = game.option("design").read(read_text(expanded(path), encoding))
    if not design:
        raise click.ClickException(f"{path} is empty.")
    return design
