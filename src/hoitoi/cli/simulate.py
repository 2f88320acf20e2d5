"""`hoitoi simulate`"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click
from rich.console import Console
from rich.table import Table
from rich.text import Text

from hoitoi.cli import lab_options as options
from hoitoi.cli.files import check_writable, expanded, write_text, writing
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_named
from hoitoi.cli.running import check_bots, gather, open_workers
from hoitoi.lab.intervals import wilson
from hoitoi.lab.job import Job
from hoitoi.lab.keeping import prefix_of
from hoitoi.lab.rows import Rows
from hoitoi.lab.simulate import Simulation, Tally

A_FILE = click.Path(path_type=Path)


@click.command()
@options.table_options
@options.games_option(1, 1000, "Default 1000.")
@click.option(
    "--skip",
    type=click.IntRange(0, options.MOST_GAMES),
    default=0,
    metavar="N",
    help="Leave out the seed's first N games.",
)
@options.worker_options
@click.option("--report", type=A_FILE, metavar="FILE.html", help="Write a page with plots.")
@options.language_option
@click.option("--csv", type=A_FILE, metavar="FILE.csv", help="Write a row a game.")
@click.option("--records", type=A_FILE, metavar="DIR", help="Write each game's record there.")
@click.option("--only-losses", is_flag=True, help="Only of games that the first bot named loses.")
@json_flag
def simulate(
    game: str,
    seats: str,
    seed: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    design: Path | None,
    fixed_seats: bool,
    encoding: str | None,
    games: int,
    skip: int,
    jobs: int | None,
    cluster: str | None,
    report: Path | None,
    lang: str,
    csv: Path | None,
    records: Path | None,
    only_losses: bool,
    as_json: bool,
) -> None:
    """Let bots play GAME many times, and count who wins."""
    chosen = game_named(game)
    bots, labels = options.read_seats(chosen, seats, encoding)
    setup = chosen.set_up(
        len(bots), preset, options.read_settings(chosen, settings, design, encoding)
    )
    seed = secrets.randbits(32) if seed is None else seed
    job = Job(setup, bots, games, seed, fixed_seats, labels, skip)
    check_bots(job)
    if report is not None:
        with options.needing("lab", "--report"):
            from hoitoi.lab.report.page import Report
    report, csv = report and expanded(report), csv and expanded(csv)
    strategies = [found[1] for name in labels if (found := options.strategy_file(chosen, name))]
    designs = [] if design is None else [expanded(design)]
    check_writable([path for path in (report, csv) if path], [*strategies, *designs])

    if only_losses and records is None:
        raise click.UsageError("--only-losses needs --records DIR.")
    folder = records and _folder_for(job, expanded(records))

    simulation = Simulation(job, bool(report), bool(csv), bool(folder), only_losses)
    with open_workers(jobs, cluster, games) as workers, _rows(job, csv) as write_rows:

        def write(batch: Tally) -> None:
            write_rows(batch)
            if folder is not None:
                for name, text in batch.records:
                    write_text(folder / name, text)

        ending = gather(simulation, workers, write)
    summary = _summary(job, ending.total)
    if as_json:
        print_json(summary | ending.as_json())
    elif ending.total.games:
        _print_table(summary)
    if report is not None and ending.total.games:
        write_text(report, Report(job, ending.total, lang).html())
    ending.exit_if_cut_short()


def _folder_for(job: Job, folder: Path) -> Path:
    """Made if need be. No record in it may be written over."""
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    for path in folder.glob(f"{prefix_of(job)}*.json"):
        number = path.stem.removeprefix(prefix_of(job))
        if number.isdecimal() and int(number) in job.numbers:
            raise click.ClickException(f"{path} would be written over. Choose another folder.")
    return folder


@contextmanager
def _rows(job: Job, path: Path | None) -> Iterator[Callable[[Tally], None]]:
    if path is None:
        yield lambda _: None
        return
    with writing(path), path.open("w", encoding="utf-8", errors="replace", newline="") as file:
        rows = Rows(job, file)
        yield lambda batch: rows.write(batch.outcomes)


def _summary(job: Job, tally: Tally) -> dict[str, Any]:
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
                "win_interval": wilson(bot.wins, tally.games),
            }
            for name, bot in zip(job.names, tally.bots, strict=True)
        ],
    }


def _print_table(summary: dict[str, Any]) -> None:
    table = Table(box=None, pad_edge=False)
    table.add_column("bot", overflow="fold")
    for heading in ("wins", "95% interval", "ties", "mean score"):
        table.add_column(heading, justify="right", no_wrap=True)
    for seat in summary["seats"]:
        wins, ties = (f"{seat[key] / summary['games']:.1%}" for key in ("wins", "ties"))
        interval = "{:.1%} to {:.1%}".format(*seat["win_interval"])
        mean = "-" if seat["mean_score"] is None else f"{seat['mean_score']:.2f}"
        table.add_row(Text(seat["bot"]), wins, interval, ties, mean)
    Console().print(table)
    click.echo(
        "{games:,} games on seed {seed} ({unfinished:,} unfinished): "
        "{moves:,} moves in {cpu_seconds:.1f} CPU-seconds.".format(**summary)
    )
