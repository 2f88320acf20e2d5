"""Moves per CPU-second of each engine, compiled against uncompiled, on one core.

python bench/engines.py [GAME ...]
"""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable

import hoitoi
from hoitoi._build import GUARD

SECONDS = 0.4
REPEATS = 3


def driven_from_python(game: str, players: int, seed: int) -> int:
    state, draw, moves = hoitoi.new(game, players, seed), random.Random(seed).random, 0
    while not state.is_over and moves < 2000:  # calls made at random can keep Tichu from ending
        seat = state.actors()[0]
        legal = state.legal(seat)
        state.apply(seat, legal[int(draw() * len(legal))])
        moves += 1
    return moves


def by_playout(game: str, players: int, seed: int) -> int:
    return hoitoi.new(game, players, seed).playout(seed + 1)


WAYS: dict[str, Callable[[str, int, int], int]] = {
    "driven from Python": driven_from_python,
    "playout": by_playout,
}


def rate(play: Callable[[str, int, int], int], game: str) -> float:
    players = hoitoi.catalog()[game].default_players
    moves, seed, started = 0, 0, time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        moves += play(game, players, seed := seed + 2)
    return moves / spent


def measure(games: list[str]) -> dict[str, float]:
    return {
        f"{game}, {way}": max(rate(play, game) for _ in range(REPEATS))
        for game in games
        for way, play in WAYS.items()
    }


def main(games: list[str]) -> None:
    if not GUARD.compiled:
        sys.exit(f"There is nothing to compare: hoitoi is {GUARD.summary}.")
    compiled = measure(games)
    command = [sys.executable, __file__, "--json", *games]
    uncompiled = json.loads(
        subprocess.check_output(command, env={**os.environ, "HOITOI_PURE": "1"})
    )
    print(f"{'random moves per CPU-second':36}{'compiled':>12}{'uncompiled':>12}{'ratio':>8}")
    for name, fast in compiled.items():
        print(f"{name:36}{fast:12,.0f}{uncompiled[name]:12,.0f}{fast / uncompiled[name]:7.1f}x")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--json"]:
        print(json.dumps(measure(sys.argv[2:])))
    else:
        main(sys.argv[1:] or list(hoitoi.catalog()))
