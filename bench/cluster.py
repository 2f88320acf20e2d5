"""Two cores against one, in the process pool and on Dask. Run it on a quiet machine.

python bench/cluster.py [SECONDS]     (of play on one core, for each of the four rows; default 15)

The times are on the wall clock. The pool's include starting its processes; Dask's include
connecting, on loopback, to a scheduler and workers that are already up.
"""

import logging
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from distributed import LocalCluster

import hoitoi
from hoitoi.lab.batches import Workers, total_of
from hoitoi.lab.cluster import Cluster
from hoitoi.lab.job import Job
from hoitoi.lab.pool import cores, local_workers
from hoitoi.lab.simulate import Simulation, Tally

LOOPBACK = "127.0.0.1"


def timed(games: int, open_workers: Callable[[], Workers]) -> tuple[float, Tally]:
    job = Job(hoitoi.catalog()["nimmt"].set_up(4), ["heuristic", "random"] * 2, games, 1)
    started = time.perf_counter()
    with open_workers() as workers:
        total = total_of(Simulation(job), workers)
    return time.perf_counter() - started, total


def on_dask(games: int, count: int) -> tuple[float, Tally]:
    start: Any = LocalCluster
    with start(
        n_workers=count,
        threads_per_worker=1,
        processes=True,
        protocol="tcp://",
        host=LOOPBACK,
        dashboard_address=f"{LOOPBACK}:0",
        worker_dashboard_address=f"{LOOPBACK}:0",
        silence_logs=logging.ERROR,
    ) as cluster:
        connect = partial(Cluster, cluster.scheduler_address)
        timed(20, connect)  # the workers import hoitoi
        return timed(games, connect)


def in_the_pool(games: int, count: int) -> tuple[float, Tally]:
    return timed(games, partial(local_workers, count))


def main() -> None:
    seconds = float(sys.argv[1]) if len(sys.argv) > 1 else 15
    games = max(1, round(seconds * 500 / timed(500, Workers)[1].cpu_seconds))
    print(f"{games:,} games of 6 nimmt! a row, on a machine with {cores()} cores")
    results = []
    for name, play in (("process pool", in_the_pool), ("Dask", on_dask)):
        (one, alone), (two, shared) = play(games, 1), play(games, 2)
        results += [(total.games, total.moves, total.bots) for total in (alone, shared)]
        print(f"{name}: {one:.1f} s on one core, {two:.1f} s on two: {one / two:.2f}×", flush=True)
    if any(result != results[0] for result in results):
        sys.exit("The results differ.")


if __name__ == "__main__":
    main()
