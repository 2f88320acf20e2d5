"""Runs many games for a command: its workers, its progress, Ctrl-C, and a game that fails."""

import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hoitoi.cli.lab_options import needing
from hoitoi.lab.batches import Experiment, Found, Workers, run
from hoitoi.lab.errors import Fault, GameFailed, LabError
from hoitoi.lab.job import Job
from hoitoi.lab.pool import cores, local_workers

FAILED, INTERRUPTED = 1, 130
SECONDS_BETWEEN_LINES = 5  # of progress, where there is no terminal to draw a bar on


def check_bots(*jobs: Job) -> None:
    with redirect_stdout(sys.stderr):  # a bot's module may print as it is imported
        for job in jobs:
            job.check_bots()


def open_workers(jobs: int | None, cluster: str | None, games: int) -> Workers:
    if cluster is None:
        return local_workers(min(jobs or cores(), games))
    with needing("cluster", "--cluster"):
        from hoitoi.lab.cluster import Cluster
    try:
        workers = Cluster(cluster)
        if workers.is_empty():
            click.echo("The cluster has no workers yet. Waiting for one.", err=True)
    except LabError as error:
        raise click.ClickException(str(error)) from None
    return workers


class Ending(NamedTuple, Generic[Found]):
    """What a run found, and what stopped it if it did not reach its end."""

    total: Found
    interrupted: bool
    error: LabError | None
    record: Path | None  # of the game that failed

    def as_json(self) -> dict[str, Any]:
        failure: dict[str, Any] | None = None
        if self.error is not None:
            failure = {"message": str(self.error)}
            if isinstance(self.error, GameFailed):
                fault, record = self.error.fault, self.record and str(self.record)
                failure |= {"game": fault.number, "bot": fault.bot, "seat": fault.seat}
                failure["record"] = record
        return {"interrupted": self.interrupted, "failure": failure}

    def exit_if_cut_short(self) -> None:
        if isinstance(self.error, GameFailed):
            fault = self.error.fault
            click.echo(f"{fault.traceback}hoitoi: {self.error}", err=True)
            if self.record is not None:
                click.echo(f"The game up to that move: hoitoi replay {self.record}", err=True)
            click.echo(f"To play it again: {fault.command} --jobs 1", err=True)
        elif self.error is not None:
            click.echo(f"hoitoi: {' '.join(str(self.error).split())}", err=True)
        elif self.interrupted:
            click.echo(f"hoitoi: Stopped after {self.total.games:,} games.", err=True)
        else:
            return
        sys.exit(FAILED if self.error else INTERRUPTED)


def gather(
    experiment: Experiment[Found],
    workers: Workers,
    each: Callable[[Found], None] = lambda _: None,
    title: str = "Playing",
) -> Ending[Found]:
    """`each` is given every batch that is counted."""
    total, ctrl_c, games = experiment.blank(), CtrlC(), len(experiment.numbers)
    try:
        # What a bot prints is no part of the result.
        with ctrl_c.caught(), redirect_stdout(sys.stderr), _progress(title, games) as show:
            for found in run(experiment, workers):
                with ctrl_c.held():
                    total.add(found)
                    each(found)
                show(total.games)
    except KeyboardInterrupt:
        return Ending(total, True, None, None)
    except GameFailed as failure:
        return Ending(total, False, failure, _save_record(failure.fault))
    except LabError as error:
        # A signal that ends the whole process group takes the workers first.
        return Ending(total, ctrl_c.pressed, None if ctrl_c.pressed else error, None)
    return Ending(total, False, None, None)


class CtrlC:
    """Ctrl-C or SIGTERM, which is put off while a batch is half counted."""

    def __init__(self) -> None:
        self.pressed = self.holding = False

    @contextmanager
    def caught(self) -> Iterator[None]:
        before = {
            sign: signal.signal(sign, self._press) for sign in (signal.SIGINT, signal.SIGTERM)
        }
        try:
            yield
        finally:
            for sign, handler in before.items():
                signal.signal(sign, handler)

    @contextmanager
    def held(self) -> Iterator[None]:
        self.holding = True
        yield
        self.holding = False
        if self.pressed:
            raise KeyboardInterrupt

    def _press(self, *_: object) -> None:
        self.pressed = True
        if not self.holding:
            raise KeyboardInterrupt


@contextmanager
def _progress(title: str, games: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    if console.is_terminal:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, transient=True, refresh_per_second=4) as progress:
            bar = progress.add_task(title, total=games)
            yield lambda done: progress.update(bar, completed=done)
        return
    told_at = time.monotonic()

    def tell(done: int) -> None:
        nonlocal told_at
        if time.monotonic() >= told_at + SECONDS_BETWEEN_LINES:
            told_at = time.monotonic()
            click.echo(f"{title}: {done:,} of {games:,} games", err=True)

    yield tell


def _save_record(fault: Fault) -> Path | None:
    """Here, or else with the temporary files; and never over another."""
    for folder in (".", None) if fault.record else ():
        with suppress(OSError):
            handle, name = tempfile.mkstemp(".json", f"hoitoi-failure-{fault.number}-", folder)
            with open(handle, "w", encoding="utf-8", errors="replace", newline="\n") as file:  # noqa: PTH123
                file.write(fault.record or "")
            return Path(Path(name).name if folder else name)
    return None
