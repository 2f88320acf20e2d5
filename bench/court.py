"""What To Court the King's odds cost in CPU time on one core, and how many come out exact.

python bench/court.py     (with HOITOI_PURE=1 for the uncompiled figures)
"""

import statistics
import time
from collections.abc import Iterator

import hoitoi
from hoitoi._build import GUARD
from hoitoi.core.state import State

SEEDS = (1, 2)
BANDS = {"3 to 5": range(3, 6), "6 or 7": range(6, 8), "8 or more": range(8, 32)}


def positions() -> Iterator[State]:
    """Before each turn and after each roll, in games between four heuristics."""
    for seed in SEEDS:
        state, bot = hoitoi.new("court", players=4, seed=seed), hoitoi.bot("heuristic", seed=seed)
        move = ""
        while not state.is_over:
            seat = state.actors()[0]
            if move == "roll" or state.view(seat)["phase"] == "roll":
                yield state.clone()
            action = bot.choose(state, seat)
            move = state.notation(seat, action)
            state.apply(seat, action)


def main() -> None:
    hints, states = hoitoi.catalog()["court"].hints, list(positions())
    assert hints is not None
    print(f"To Court the King's odds, {GUARD.summary}")
    print(f"{'dice':12}{'positions':>10}{'median ms':>11}{'slowest':>9}{'exact':>7}{'>= 99%':>8}")
    for band, dice in BANDS.items():
        times, figures = [], []
        for state in states:
            seat = state.actors()[0]
            if state.view(seat)["most_dice"][seat] in dice:
                started = time.process_time()
                figures += hints(state, seat)["odds"].values()
                times.append(1000 * (time.process_time() - started))
        exact = sum(each["exact"] for each in figures) / len(figures)
        sure = sum(not each["exact"] and each["chance"] >= 0.99 for each in figures) / len(figures)
        median, slowest = statistics.median(times), max(times)
        print(f"{band:12}{len(times):10}{median:11.1f}{slowest:9.0f}{exact:7.0%}{sure:8.0%}")


if __name__ == "__main__":
    main()
