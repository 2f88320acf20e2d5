"""How much longer random play takes when it is watched for a report, in CPU time on one core.

python -m bench.lab [GAME ...]
"""

import sys
from collections.abc import Iterator
from functools import partial
from itertools import count

import hoitoi
from bench.engines import best_rates
from hoitoi.lab.batches import Workers, total_of
from hoitoi.lab.simulate import Job, Simulation

MOVES = 100_000  # about as many as a worker plays between two answers


def moves_played(game: str, games: int, studied: bool, seeds: Iterator[int]) -> int:
    setup = hoitoi.catalog()[game].set_up()
    job = Job(setup, ["random"] * setup.players, games, next(seeds))
    return total_of(Simulation(job, studied), Workers()).moves


def main(games: list[str]) -> None:
    print(f"{'':14}{'moves/s':>11}{'for a report':>14}{'×':>6}")
    for game in games:
        size = max(20, MOVES * 20 // moves_played(game, 20, False, count()))
        rates = best_rates(
            {
                "plain": partial(moves_played, game, size, False, count()),
                "report": partial(moves_played, game, size, True, count()),
            }
        )
        plain, report = rates["plain"], rates["report"]
        print(f"{game:14}{plain:11,.0f}{report:14,.0f}{plain / report:6.1f}", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:] or list(hoitoi.catalog()))
