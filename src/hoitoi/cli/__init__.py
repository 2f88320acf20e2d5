"""The `hoitoi` command: one file a subcommand."""

import errno
import io
import os
import sys

import click

from hoitoi import BadOptions, __version__
from hoitoi._build import GUARD
from hoitoi.cli.backup import backup
from hoitoi.cli.compare import compare
from hoitoi.cli.games import games
from hoitoi.cli.join import join
from hoitoi.cli.owner import owner
from hoitoi.cli.playtest import playtest
from hoitoi.cli.replay import replay
from hoitoi.cli.restore import restore
from hoitoi.cli.review import review
from hoitoi.cli.round_robin import round_robin
from hoitoi.cli.serve import serve
from hoitoi.cli.simulate import simulate
from hoitoi.cli.train import train

BAD_USAGE = 2
NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


@click.group(
    commands=[
        *(serve, owner, backup, restore, join, games, replay),
        *(simulate, compare, round_robin, review, playtest, train),
    ],
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.version_option(__version__, message=f"hoitoi %(version)s ({GUARD.summary})")
def hoitoi() -> None:
    """A board-game table that you run yourself."""


def main() -> None:
    # Each worker has a core of its own, and NumPy's threads would only fight over the others.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a console that cannot print every character
    try:
        sys.exit(_run())
    except click.ClickException as error:
        _fail(error.format_message(), BAD_USAGE)
    except BadOptions as error:
        _fail(str(error), BAD_USAGE)
    except click.Abort:
        _fail("Stopped.", 130)
    except BrokenPipeError:  # as under `| head`
        _discard_output()
    except OSError as error:
        if error.errno not in NO_ROOM:
            raise
        _discard_output()
        _fail(f"Cannot write {error.filename or 'the output'}: {error.strerror}.", BAD_USAGE)


def _run() -> int | None:
    status: int | None = None
    try:
        status = hoitoi.main(prog_name="hoitoi", standalone_mode=False)
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    click.echo(nl=False)  # flushes, while a failure can still be explained
    return status


def _discard_output() -> None:
    """Or Python would try again to write it as it exits, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _fail(sentence: str, status: int) -> None:
    click.echo(f"hoitoi: {' '.join(sentence.split())}", err=True)
    sys.exit(status)
