"""How often `compare` tells Birdsong from itself on another seed.

python tools/calibrate_compare.py RUNS GAMES
"""

import sys
from typing import Any

import hoitoi
from hoitoi.lab.batches import Workers, total_of
from hoitoi.lab.compare import Comparison, Contrasts
from hoitoi.lab.job import Job
from hoitoi.lab.verdicts import judge

BOTS = ["heuristic", "random", "heuristic", "random"]


def idle_runs(runs: int, games: int, **options: Any) -> list[Contrasts]:
    setup = hoitoi.catalog()["birdsong"].set_up(4, None, options)
    jobs = [[Job(setup, BOTS, games, 2 * run + side) for side in (0, 1)] for run in range(runs)]
    return [total_of(Comparison(first, [second]), Workers()) for first, second in jobs]


def false_alarms(runs: list[Contrasts], level: float) -> tuple[float, float]:
    """The share of runs that call anything different, and of figures whose own test would."""
    verdicts = [judge(run, level)[0] for run in runs]
    figures = [one for verdict in verdicts for one in verdict if not one.never_varies]
    return (
        sum(any(one.differs for one in verdict) for verdict in verdicts) / len(runs),
        sum(one.p_value < level for one in figures) / len(figures),
    )


if __name__ == "__main__":
    played = idle_runs(*map(int, sys.argv[1:]))
    for level in (0.01, 0.05, 0.2):
        print(
            "level {:.0%}: {:.1%} of runs, {:.1%} of figures".format(
                level, *false_alarms(played, level)
            )
        )
