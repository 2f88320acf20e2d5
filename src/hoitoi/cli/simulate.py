"""`hoitoi simulate`"""

import secrets
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table
from rich.text import Text

from hoitoi._catalog import find_game
from hoitoi.bots.names import bot_for
from hoitoi.cli.files import expanded, read_text
from hoitoi.cli.output import json_flag, print_json
from hoitoi.core.errors import BadOptions, quote
from hoitoi.core.game import Game
from hoitoi.lab import simulate as lab


@click.command()
@click.argument("game")
@click.option(
    "--seats",
    required=True,
    metavar="BOT,BOT,...",
    help="One bot a seat. In Dominion, FILE.toml is a strategy.",
)
@click.option(
    "--games", type=click.IntRange(1, 10**12), default=1000, metavar="N", help="Default 1000."
)
@click.option("--seed", type=int, help="The same seed gives the same result. Default: a fresh one.")
@click.option("--preset", help="Default: house.")
@click.option(
    "--set", "settings", multiple=True, metavar="OPTION=VALUE", help="See `hoitoi games`."
)
@click.option("--jobs", type=click.IntRange(1, 256), default=1, help="Worker processes.")
@click.option("--fixed-seats", is_flag=True, help="Do not rotate the bots through the seats.")
@json_flag
def simulate(
    game: str,
    seats: str,
    games: int,
    seed: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    jobs: int,
    fixed_seats: bool,
    as_json: bool,
) -> None:
    """Let bots play GAME many times, and count who wins."""
    chosen = find_game(game)
    labels = [name.strip() for name in seats.split(",")]
    bots = [_with_file_read(chosen, label) for label in labels]
    setup = chosen.set_up(len(bots), preset, dict(_read_setting(chosen, each) for each in settings))
    job = lab.Job(setup, bots, games, secrets.randbits(32) if seed is None else seed, fixed_seats)

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=games)
        for tally in lab.simulate(job, jobs):
            progress.update(bar, completed=tally.games)
    summary = _summary(job, labels, tally)
    if as_json:
        print_json(summary)
    else:
        _print_table(summary)


def _with_file_read(game: Game, seat: str) -> str:
    """Turns `BOT:FILE.toml` into the bot with the file's text, since no bot opens a file itself.

    `FILE.toml` alone will do in a game that has just one bot of its own with an argument.
    """
    families = [name for name in game.bots if name.endswith(":")]
    named = [name for name in families if seat.lower().startswith(name)]
    if not seat.lower().endswith(".toml") or len(named or families) != 1:
        return seat
    (family,) = named or families
    path = expanded(Path(seat[len(family) :] if named else seat))
    text = read_text(path)
    if not text.strip():
        raise click.ClickException(f"{path} is empty.")
    try:
        bot_for(game, family + text, 0)
    except BadOptions as error:
        raise click.ClickException(f"{path}: {error}") from None
    return family + text


def _read_setting(game: Game, setting: str) -> tuple[str, Any]:
    name, equals, value = setting.partition("=")
    if not equals:
        raise click.UsageError(f'--set takes OPTION=VALUE, not "{quote(setting)}".')
    option = game.option(name.strip().lower().replace("-", "_"))
    return option.name, option.read(value)


def _summary(job: lab.Job, labels: list[str], tally: lab.Tally) -> dict[str, Any]:
    finished = tally.games - tally.unfinished
    return {
        **job.setup.describe(),
        "seed": job.seed,
        "games": tally.games,
        "unfinished": tally.unfinished,
        "moves": tally.moves,
        "cpu_seconds": tally.cpu_seconds,
        "seats": [
            {
                "bot": name,
                "wins": bot.wins,
                "ties": bot.ties,
                "mean_score": bot.score / finished if finished else None,
            }
            for name, bot in zip(labels, tally.bots, strict=True)
        ],
    }


def _print_table(summary: dict[str, Any]) -> None:
    table = Table("bot", box=None, pad_edge=False)
    for heading in ("wins", "ties", "mean score"):
        table.add_column(heading, justify="right")
    for seat in summary["seats"]:
        shares = [f"{seat[key] / summary['games']:.1%}" for key in ("wins", "ties")]
        mean = "-" if seat["mean_score"] is None else f"{seat['mean_score']:.2f}"
        table.add_row(Text(seat["bot"]), *shares, mean)
    Console().print(table)
    click.echo(
        "{games:,} games on seed {seed} ({unfinished:,} unfinished): "
        "{moves:,} moves in {cpu_seconds:.1f} CPU-seconds.".format(**summary)
    )
