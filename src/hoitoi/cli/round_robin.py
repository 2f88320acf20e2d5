"""`hoitoi round-robin`"""

import secrets
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hoitoi.cli import lab_options as options
from hoitoi.cli.files import encoding_option
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_named
from hoitoi.cli.running import check_bots, gather, open_workers
from hoitoi.lab.job import Job
from hoitoi.lab.round_robin import Results, RoundRobin, ratings, sides_of

MOST_BOTS = 24


@click.command("round-robin")
@click.argument("game")
@click.option("--bots", "named", required=True, metavar="BOT,BOT,...", help="As for simulate.")
@click.option("--players", type=int, metavar="N", help="Default: the game's usual number.")
@options.games_option(2, 200, "For each pair of bots. Default 200.")
@options.seed_option
@options.rule_options
@options.worker_options
@encoding_option
@json_flag
def round_robin(
    game: str,
    named: str,
    players: int | None,
    games: int,
    seed: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    design: Path | None,
    jobs: int | None,
    cluster: str | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Let each of several bots play GAME against each other, and rate them."""
    chosen = game_named(game)
    bots, labels = options.read_seats(chosen, named, encoding)
    if not 2 <= len(bots) <= MOST_BOTS:
        raise click.UsageError(f"--bots takes 2 to {MOST_BOTS} names, with commas between.")
    rules = options.read_settings(chosen, settings, design, encoding)
    setup = chosen.set_up(players, preset, rules)
    if max(sides_of(setup)) == 0:
        raise click.UsageError(f"In {chosen.id} all seats win together. Use `hoitoi compare`.")
    seed = secrets.randbits(32) if seed is None else seed
    check_bots(Job(setup, bots, games, seed))

    contest = RoundRobin(setup, bots, labels, (games + 1) // 2, seed)
    with open_workers(jobs, cluster, len(contest.numbers)) as workers:
        ending = gather(contest, workers)
    summary = _summary(contest, ending.total)
    if as_json:
        print_json(summary | ending.as_json())
    elif summary["bots"]:
        _print_table(summary)
    ending.exit_if_cut_short()


def _summary(contest: RoundRobin, results: Results) -> dict[str, Any]:
    count, shares = len(contest.bots), {}
    for (one, other), games in results.played.items():
        shares[one, other] = results.won[one, other] / games
        shares[other, one] = 1 - shares[one, other]
    have_all_met = len(results.played) == len(contest.pairs)
    bots = [
        {
            "bot": contest.labels[bot],
            "rating": rating.value,
            "interval": [rating.low, rating.high],
            "against": [shares.get((bot, other)) for other in range(count)],
        }
        for bot, rating in enumerate(ratings(results, count) if have_all_met else [])
    ]
    played = {"seed": contest.seed, "games": results.games, "cpu_seconds": results.cpu_seconds}
    return {**contest.setup.describe(), **played, "bots": bots}


def _print_table(summary: dict[str, Any]) -> None:
    bots = summary["bots"]
    order = sorted(range(len(bots)), key=lambda bot: -bots[bot]["rating"])
    table = Table(box=None, pad_edge=False)
    table.add_column("", justify="right")
    table.add_column("bot", overflow="fold")
    for heading in ("rating", "95% interval", *(f"v {place + 1}" for place in range(len(bots)))):
        table.add_column(heading, justify="right", no_wrap=True)
    for place, bot in enumerate(order, 1):
        name, rating, interval, against = bots[bot].values()
        spread = "{:.0f} to {:.0f}".format(*interval) if bot else ""
        shares = ["" if other == bot else f"{against[other]:.1%}" for other in order]
        table.add_row(str(place), Text(name), f"{rating:.0f}", spread, *shares)
    Console().print(table)
    click.echo(
        "{games:,} games on seed {seed}, in {cpu_seconds:.1f} CPU-seconds.".format(**summary)
    )
