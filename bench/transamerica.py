"""What TransAmerica's exact count and its bots cost, in CPU time on one core.

python bench/transamerica.py     (with HOITOI_PURE=1 for the uncompiled figures)
"""

import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import hoitoi
from hoitoi._build import GUARD
from hoitoi.core.state import State
from hoitoi.games.transamerica import missing_cost
from hoitoi.games.transamerica.rules.board import ALL_DECKS, point_ids

HANDS = 200
SECONDS = 0.002  # for each case, which is repeated until the clock can measure it


def microseconds(case: Callable[[], object]) -> float:
    calls, started = 0, time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        for _ in range(5):
            case()
        calls += 5
    return spent / calls * 1e6


def positions_of_a_game() -> list[State]:
    state, bot = hoitoi.new("transamerica", players=4, seed=1), hoitoi.bot("heuristic", seed=1)
    positions = []
    while not state.is_over:
        positions.append(state.clone())
        seat = state.actors()[0]
        state.apply(seat, bot.choose(state, seat))
    return positions


def main() -> None:
    draw, positions = random.Random(1), positions_of_a_game()
    hands = [point_ids([draw.choice(deck) for deck in ALL_DECKS]) for _ in range(HANDS)]
    views = [state.view(0) for state in positions]
    bot = hoitoi.bot("heuristic", seed=1)
    cases: dict[str, list[Callable[[], object]]] = {
        "missing_cost, empty board": [partial(missing_cost, hand) for hand in hands],
        "missing_cost, in play": [partial(missing_cost, v["hand"], v["tracks"]) for v in views],
        "the heuristic's move": [partial(bot.choose, s, s.actors()[0]) for s in positions],
        "clone": [state.clone for state in positions],
        "sample": [partial(state.sample, 0, 1) for state in positions],
    }
    print(f"TransAmerica, {GUARD.summary}\n{'microseconds':28}{'mean':>10}{'slowest':>10}")
    for name, each in cases.items():
        times = [microseconds(case) for case in each]
        print(f"{name:28}{statistics.mean(times):10,.1f}{max(times):10,.1f}")


if __name__ == "__main__":
    main()
