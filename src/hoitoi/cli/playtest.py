"""`hoitoi playtest`"""

from pathlib import Path

import click

from hoitoi.cli import lab_options as options
from hoitoi.cli.files import check_writable, expanded, write_text, writing
from hoitoi.cli.running import gather, open_workers
from hoitoi.lab.batches import Experiment, Found
from hoitoi.lab.counting.measures import FEWEST_GAMES


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default=Path(),
    metavar="FOLDER",
    help="Where to write the pages. Default: here.",
)
@options.games_option(FEWEST_GAMES, 10_000, "Of each variant. Default 10000.")
@click.option("--seed", type=int, default=2026, help="Default 2026.")
@options.worker_options
def playtest(out: Path, games: int, seed: int, jobs: int | None, cluster: str | None) -> None:
    """Playtest every variant of Birdsong, and write it up in English and Chinese."""
    from hoitoi.lab.playtest.page import FILES, page  # these import the game
    from hoitoi.lab.playtest.trials import play_trials

    folder = expanded(out)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    paths = {language: folder / name for language, name in FILES.items()}
    check_writable(list(paths.values()))

    def play(title: str, experiment: Experiment[Found]) -> Found:
        ending = gather(experiment, workers, title=title.strip())
        if ending.interrupted:
            raise click.Abort
        ending.exit_if_cut_short()
        return ending.total

    with open_workers(jobs, cluster, games) as workers:
        trials = play_trials(games, seed, play)
    for language, path in paths.items():
        write_text(path, page(trials, language))
        click.echo(f"Wrote {path}")
