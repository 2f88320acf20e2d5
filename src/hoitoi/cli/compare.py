"""`hoitoi compare`"""

import dataclasses
import re
import secrets
from pathlib import Path
from typing import Any

import click

from hoitoi.cli import lab_options as options
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_named
from hoitoi.cli.running import check_bots, gather, open_workers
from hoitoi.core.errors import quote
from hoitoi.core.options import Choice, Flag, as_typed
from hoitoi.lab.compare import Comparison
from hoitoi.lab.counting.measures import FEWEST_GAMES
from hoitoi.lab.job import Job
from hoitoi.lab.verdicts import Difference, in_words, judge
from hoitoi.lab.words import Words

BEFORE_A_CHANGE = re.compile(r"(?<=\s)(?=[\w-]+=)")


@click.command()
@options.table_options
@click.option(
    "--against",
    multiple=True,
    metavar='"NAME=VALUE ..."',
    help="A variant: what it changes, of the options, seats, preset, seed and design (a FILE).",
)
@click.option("--vary", multiple=True, metavar="OPTION", help="A variant for each other value.")
@options.games_option(FEWEST_GAMES, 2000, "Of each variant. Default 2000.")
@click.option(
    "--level",
    type=float,
    default=0.05,
    help="How often chance alone may be called a difference. Default 0.05.",
)
@options.worker_options
@options.language_option
@json_flag
def compare(
    game: str,
    seats: str,
    seed: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    design: Path | None,
    fixed_seats: bool,
    encoding: str | None,
    against: tuple[str, ...],
    vary: tuple[str, ...],
    games: int,
    level: float,
    jobs: int | None,
    cluster: str | None,
    lang: str,
    as_json: bool,
) -> None:
    """Play variants of GAME on the same deals, and say what differs and what is only noise.

    \b
    hoitoi compare birdsong --seats heuristic,heuristic,heuristic --against medley=true
    hoitoi compare nimmt --seats random,heuristic --against seats=search:50,heuristic
    """
    if not 0 < level <= 0.5:
        raise click.UsageError("--level is a share above 0 and up to 0.5, such as 0.05.")
    chosen = game_named(game)
    bots, labels = options.read_seats(chosen, seats, encoding)
    given = options.read_settings(chosen, settings, design, encoding)
    seed = secrets.randbits(32) if seed is None else seed
    baseline = Job(chosen.set_up(len(bots), preset, given), bots, games, seed, fixed_seats, labels)
    changes = [*against, *(change for name in vary for change in _other_values(baseline, name))]
    if not changes:
        raise click.UsageError("Name a variant, with --against OPTION=VALUE or --vary OPTION.")
    variants = [_changed(baseline, given, change, encoding) for change in changes]
    check_bots(baseline, *variants)

    with open_workers(jobs, cluster, games) as workers:
        ending = gather(Comparison(baseline, variants), workers)
    total, words = ending.total, Words(chosen, lang)
    verdicts = judge(total, level)
    if as_json:
        listed = [
            {"change": change, **_described(job), **_judged(verdict)}
            for change, job, verdict in zip(changes, variants, verdicts, strict=True)
        ]
        run = {"games": total.games, "level": level, "cpu_seconds": total.cpu_seconds}
        print_json(
            {**run, "baseline": _described(baseline), "variants": listed, **ending.as_json()}
        )
    elif total.games >= FEWEST_GAMES:
        played = {"games": f"{total.games:,}", "seed": seed, "bots": words("comma").join(labels)}
        click.echo(words("compare.played", **played))
        for change, job, verdict in zip(changes, variants, verdicts, strict=True):
            deals = "compare.same_deals" if job.seed == seed else "compare.other_deals"
            click.echo("\n" + words(deals, change=change))
            click.echo("\n".join(f"  {line}" for line in in_words(verdict, words)))
        click.echo("\n" + words("compare.method", level=f"{100 * level:g}%"))
    ending.exit_if_cut_short()


def _other_values(baseline: Job, typed: str) -> list[str]:
    option = baseline.setup.game.option(options.option_name(typed))
    if not isinstance(option, Choice | Flag):
        raise click.UsageError(f"{option.name} has many values: use --against {option.name}=VALUE.")
    values = option.values if isinstance(option, Choice) else [True, False]
    present = baseline.setup.options[option.name]
    return [f"{option.name}={as_typed(value)}" for value in values if value != present]


def _changed(baseline: Job, given: dict[str, Any], change: str, encoding: str | None) -> Job:
    """`given` are the options that were typed, which outlast a change of preset."""
    game, job, preset, values = baseline.setup.game, baseline, baseline.setup.preset, dict(given)
    for setting in BEFORE_A_CHANGE.split(change.strip()):
        name, value = options.split_setting("--against", setting.strip())
        if name == "design":
            values[name] = value and options.read_design(game, Path(value), encoding)
        elif name in game.options or name not in ("seats", "preset", "seed"):
            values[name] = game.option(name).read(value)
        elif name == "seats":
            bots, labels = options.read_seats(game, value, encoding)
            job = dataclasses.replace(job, bots=bots, labels=labels)
        elif name == "preset":
            preset = value
        else:
            job = dataclasses.replace(job, seed=_whole_number(value))
    return dataclasses.replace(job, setup=game.set_up(len(job.bots), preset, values))


def _whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise click.UsageError(f'A seed is a whole number, not "{quote(text)}".') from None


def _described(job: Job) -> dict[str, Any]:
    return {**job.setup.describe(), "seats": job.names, "seed": job.seed}


def _judged(verdict: list[Difference]) -> dict[str, Any]:
    measures = [
        {
            "measure": one.measure.id,
            "baseline": one.baseline,
            "variant": one.variant,
            "difference": one.change.value,
            "interval": [one.change.low, one.change.high],
            "p_value": one.p_value,
            "differs": one.differs,
        }
        for one in verdict
    ]
    return {"differs": any(one.differs for one in verdict), "measures": measures}
