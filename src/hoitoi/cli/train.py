"""`hoitoi train`"""

from __future__ import annotations

import secrets
import shlex
import sys
import time
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import click

from hoitoi.bots.policy import network_in_file
from hoitoi.cli import lab_options as options
from hoitoi.cli.files import check_writable, encoding_option, expanded, writing
from hoitoi.cli.output import json_flag, print_json
from hoitoi.cli.own_games import game_named
from hoitoi.cli.running import FAILED, INTERRUPTED, CtrlC
from hoitoi.core.game import Game
from hoitoi.core.options import as_flags

if TYPE_CHECKING:
    from hoitoi.training.course import Course, Plan
    from hoitoi.training.gate import Verdict

SECONDS_BETWEEN_CHECKPOINTS = 30
FEWEST_GATE_GAMES, MOST_GATE_GAMES = 200, 10_000


@click.command()
@click.argument("game")
@click.option(
    "--out", type=click.Path(path_type=Path), metavar="FILE.npz", help="Default: GAME.npz."
)
@options.games_option(1, 100_000, "Of self-play. Default 100,000.")
@click.option("--seed", type=int, default=1, help="Default 1.")
@click.option(
    "--afresh", is_flag=True, help="Start from nothing, and not from the network in FILE."
)
@click.option("--players", type=int, metavar="N", help="Default: the game's own mix of set-ups.")
@options.rule_options
@encoding_option
@json_flag
def train(
    game: str,
    out: Path | None,
    games: int,
    seed: int,
    afresh: bool,
    players: int | None,
    preset: str | None,
    settings: tuple[str, ...],
    design: Path | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Train a network for GAME by self-play. Seat it as the bot policy:FILE.npz.

    If it is stopped, the same command takes it up again.
    """
    chosen = game_named(game)
    rules = options.read_settings(chosen, settings, design, encoding)
    chosen.set_up(players, preset, rules)
    lesson = {name: value for name, value in (("players", players), ("preset", preset)) if value}
    out = expanded(out or Path(f"{chosen.id}.npz"))
    if out.suffix.lower() != ".npz":
        raise click.UsageError(f"--out takes a file that ends in .npz, not {out}.")
    unfinished, refused = out.with_suffix(".checkpoint"), out.with_suffix(".refused.npz")
    check_writable([out, unfinished])
    with options.needing("train", "hoitoi train"):
        from hoitoi.network.file import as_bytes
        from hoitoi.training.checkpoint import write_whole
        from hoitoi.training.course import Plan
        from hoitoi.training.gate import Gate

    old = network_in_file(str(out), [chosen]) if out.exists() else None
    lessons = [lesson | rules] if lesson or rules else chosen.lessons or [{}]
    command = _command(chosen, games, seed, afresh, lesson, rules)
    plan = Plan(chosen, lessons, games, seed, command, None if afresh else old)
    new = _trained(plan, unfinished).network()

    verdict = None
    if old is not None or "heuristic" in chosen.bots:
        gate_games = min(MOST_GATE_GAMES, max(FEWEST_GATE_GAMES, games // 20))
        verdict = Gate(chosen, lessons, gate_games, secrets.randbits(62)).judge(new, old)
    is_kept = old is None or (verdict is not None and verdict.is_better())
    written = out if is_kept else refused
    with writing(written):
        write_whole(written, as_bytes(new))
        unfinished.unlink()
    rival = "the heuristic" if old is None else "the old network"
    if as_json:
        facts = {"file": str(written), "kept": is_kept, "cpu_seconds": new.cpu_seconds}
        print_json(facts | {"gate": verdict and verdict._asdict()})
    else:
        click.echo(_ending(verdict, rival, is_kept, written))
    sys.exit(0 if is_kept else FAILED)


def _command(
    game: Game, games: int, seed: int, afresh: bool, lesson: dict[str, Any], rules: dict[str, Any]
) -> str:
    words = ["hoitoi", "train", game.id, "--games", str(games), "--seed", str(seed)]
    words += ["--afresh"] * afresh
    for name, value in lesson.items():
        words += [f"--{name}", str(value)]
    return shlex.join(words + as_flags(rules))


def _trained(plan: Plan, path: Path) -> Course:
    from hoitoi.training.checkpoint import save

    course, ctrl_c, outcomes = _begun(plan, path), CtrlC(), []
    saved_at = time.monotonic()
    try:
        with ctrl_c.caught():
            while course.rounds_done < plan.rounds:
                with ctrl_c.held():
                    outcomes.append(course.next_round())
                if time.monotonic() > saved_at + SECONDS_BETWEEN_CHECKPOINTS:
                    with ctrl_c.held(), writing(path):
                        save(course, path)
                    _tell_progress(course, [each for each in outcomes if each is not None])
                    saved_at, outcomes = time.monotonic(), []
    except KeyboardInterrupt:
        pass
    with writing(path):
        save(course, path)
    if ctrl_c.pressed:
        done = f"{course.games_done():,} games"
        click.echo(f"hoitoi: Stopped after {done}. The same command takes it up again.", err=True)
        sys.exit(INTERRUPTED)
    return course


def _begun(plan: Plan, path: Path) -> Course:
    from hoitoi.training.checkpoint import OtherTraining, resume
    from hoitoi.training.course import Course

    if not path.exists():
        click.echo(f"Training on {plan.games:,} games.", err=True)
        return Course.blank(plan)
    try:
        course = resume(plan, path)
    except OtherTraining as other:
        advice = f"Run `{other}` to finish that, or delete it" if str(other) else "Delete it"
        raise click.ClickException(f"{path} is of another training. {advice}.") from None
    click.echo(f"Taking up {path} after {course.games_done():,} games.", err=True)
    return course


def _tell_progress(course: Course, outcomes: list[float]) -> None:
    done, games, minutes = course.games_done(), course.plan.games, course.cpu_seconds / 60
    line = f"{done:,} of {games:,} games in {minutes:.1f} CPU-minutes"
    line += f", about {minutes * (games - done) / done:.0f} to go."
    if outcomes:
        line += f" While exploring, it scores {fmean(outcomes):.1%} against the heuristic."
    click.echo(line, err=True)


def _ending(verdict: Verdict | None, rival: str, is_kept: bool, file: Path) -> str:
    lines = []
    if verdict is not None:
        lines.append(
            f"On fresh deals it scores {verdict.new:.1%}, where {rival} scores {verdict.old:.1%} "
            f"(the difference ± {verdict.margin:.1%})."
        )
    if not is_kept:
        lines.append("That is not clearly better, so the old network stays.")
    return "\n".join([*lines, f"The new one is the bot policy:{file}"])
