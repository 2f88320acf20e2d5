"""`hoitoi review`"""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from hoitoi.adapters.saved_games import SavedGame
from hoitoi.bots.search import MOST_PLAYOUTS
from hoitoi.cli import lab_options as options
from hoitoi.cli.files import encoding_option, expanded
from hoitoi.cli.game_files import saved_game
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_option
from hoitoi.cli.running import gather, open_workers
from hoitoi.core.errors import quote
from hoitoi.core.record import Record, replay
from hoitoi.lab.mistakes import Findings, Found, Review, Subject


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--seat", "who", metavar="NAME", help="A player's name, or a seat from 0. Default: every seat."
)
@click.option(
    "--top", type=click.IntRange(1), default=10, metavar="N", help="How many to list. Default 10."
)
@click.option(
    "--playouts",
    type=click.IntRange(1, MOST_PLAYOUTS),
    metavar="N",
    help="For each decision. More find smaller mistakes. Default: as for search:quick.",
)
@options.jobs_option
@game_option
@encoding_option
@json_flag
def review(
    files: tuple[Path, ...],
    who: str | None,
    top: int,
    playouts: int | None,
    jobs: int | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Print a seat's costliest decisions in recorded games, and the kinds of mistake it makes.

    Each of FILES is a record, or a folder of them.
    """
    seats: list[Subject] = []
    for path in _each_file(files):
        with saved_game(path, encoding, "review") as saved:
            deque(replay(saved.record), 0)
        seats += [Subject(path, seat) for seat in _seats_of(who, saved, path)]
        for warning in saved.warnings:
            click.echo(f"hoitoi: warning: {path}: {warning}", err=True)
    with open_workers(jobs, None, len(seats)) as workers:
        ending = gather(
            Review(seats, partial(_record_in, encoding), playouts), workers, title="Reviewing"
        )
    found = ending.total
    if as_json:
        print_json(_summary(found, top) | ending.as_json())
    elif found.games:
        click.echo("\n".join(_lines(found, top)))
    ending.exit_if_cut_short()


def _each_file(paths: Sequence[Path]) -> Iterator[Path]:
    for path in dict.fromkeys(map(expanded, paths)):
        inside = sorted(path.glob("*.json")) if path.is_dir() else [path]
        if not inside:
            raise click.ClickException(f"{path} holds no .json files.")
        yield from inside


def _record_in(encoding: str | None, path: Path) -> Record:
    """It has been checked, and the review replays it anyway."""
    with saved_game(path, encoding, "review") as saved:
        return saved.record


def _seats_of(who: str | None, saved: SavedGame, path: Path) -> list[int]:
    """A table's record calls a bot by its name and seat."""
    seats = list(range(saved.record.setup.players))
    if who is None:
        return seats
    typed, names = who.strip().casefold(), [name.casefold() for name in saved.names]
    named = [
        seat for seat, name in zip(seats, names, strict=False) if name in (typed, f"{typed} {seat}")
    ]
    if found := named or [seat for seat in seats if str(seat) == typed]:
        return found
    known = ", ".join([f"0 to {seats[-1]}", *map(quote, dict.fromkeys(saved.names))])
    raise click.ClickException(f'{path} has no seat "{quote(who)}". It has {known}.')


def _summary(found: Findings, top: int) -> dict[str, object]:
    def facts(mistake: Found) -> dict[str, object]:
        return {key: value for key, value in mistake._asdict().items() if key != "kind"}

    kinds = [
        alike[0].kind._asdict()
        | {"count": len(alike), "cost": sum(each.cost for each in alike), "worst": facts(alike[0])}
        for alike in found.by_kind()
    ]
    counts = {"seats": found.games, "decisions": found.decisions, "mistakes": len(found.mistakes)}
    return counts | {"costliest": [facts(each) for each in found.costliest()[:top]], "kinds": kinds}


def _lines(found: Findings, top: int) -> Iterator[str]:
    yield (
        f"Seats reviewed: {found.games:,}. Decisions: {found.decisions:,}. "
        f"Clear mistakes: {len(found.mistakes):,}."
    )
    if not found.mistakes:
        return
    yield "\nThe costliest, in chance of winning:"
    for each in found.costliest()[:top]:
        yield f"{each.cost:6.1%}  {each.file}, move {each.move}, seat {each.seat}"
        yield f"        {each.played}; better: {each.better}. {each.reason}"
    yield "\nThe kinds, by what they cost a game:"
    for alike in found.by_kind()[:top]:
        cost, worst = sum(each.cost for each in alike) / found.games, alike[0]
        times = "once" if len(alike) == 1 else f"{len(alike):,} times"
        yield f"{cost:6.1%}  {worst.kind.played}, where {worst.kind.better} was better: {times}"
        yield f"        For example: {worst.reason}"
