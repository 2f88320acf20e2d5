"""One row a game, as CSV."""

import csv
from collections.abc import Iterable
from typing import TextIO

from hoitoi.lab.counting.watching import Outcome
from hoitoi.lab.job import Job


class Rows:
    def __init__(self, job: Job, file: TextIO) -> None:
        self.names = [_as_text(name) for name in job.names]
        self.writer = csv.writer(file)
        if not all(name.isascii() for name in self.names):
            file.write("\ufeff")  # without which Excel takes the file for a local code page
        seats = range(job.setup.players)
        columns = [f"{column}_{seat}" for seat in seats for column in ("bot", "score", "won")]
        self.writer.writerow(["game", "moves", "finished", "tied", *columns])

    def write(self, outcomes: Iterable[Outcome]) -> None:
        for game in outcomes:
            row: list[int | str] = [game.number, game.moves, int(game.finished), int(game.tied)]
            for seat, entrant in enumerate(game.entrants):
                row += self.names[entrant], game.scores[seat], int(seat in game.winners)
            self.writer.writerow(row)


def _as_text(name: str) -> str:
    """A spreadsheet would run a cell that begins like a formula."""
    return f"'{name}" if name.lstrip().startswith(("=", "+", "-", "@")) else name
