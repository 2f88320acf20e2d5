"""Tunes the heuristic's weights by self-play, and writes heuristic_weights.toml.

    python tools/train/pandemic_heuristic.py CPU_SECONDS [SEED]

Each step plays the same deals with all weights nudged at random, and with the opposite nudge, and
moves towards the better of the two.
"""

import math
import random
import sys
import time
from pathlib import Path

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.games.pandemic.bot.weights import HEURISTIC_WEIGHTS, load
from hoitoi.lab.simulate import MOST_MOVES

FILE = Path(__file__).parents[2] / "src/hoitoi/games/pandemic/bot/heuristic_weights.toml"
HEADING = "# Written by tools/train/pandemic_heuristic.py.\n"
NUDGE = 0.3
LEARNING = 0.035
TABLES = [(4, "published"), (4, "published"), (3, "house"), (2, "published")]
NAMES = sorted(load("heuristic"))
# These must stay below one, so they are tuned as odds.
SHARES = {name for name in NAMES if name.startswith("later_") or name.endswith("_step")}
SHARES |= {"other_hands", "covered", "late"}
FIXED = {"lacks_none"}  # it sets the unit


def use(logs: dict[str, float]) -> None:
    for name, log in logs.items():
        value = math.exp(log)
        setattr(HEURISTIC_WEIGHTS, name, value / (1 + value) if name in SHARES else value)


def merit(players: int, preset: str, seed: int) -> float:
    """A win, and smaller things that tell two losses or two wins apart."""
    state = hoitoi.new(
        "pandemic", players, seed, preset, epidemics=4 if players == 4 else 5, hands="open"
    )
    play_out(state, [hoitoi.bot("heuristic", seed) for _ in range(players)], MOST_MOVES)
    view = state.view(None)
    spare = min(view["turns_left"], 5) / 25 if view["ending"] == "won" else 0
    return float(
        (view["ending"] == "won") + len(view["cured"]) / 8 + spare - view["outbreaks"] / 40
    )


def tune(seconds: float, draw: random.Random) -> None:
    values = {name: getattr(HEURISTIC_WEIGHTS, name) for name in NAMES if name not in FIXED}
    logs = {name: math.log(v / (1 - v) if name in SHARES else v) for name, v in values.items()}
    while (done := time.process_time() / seconds) < 1:
        nudges = {name: draw.choice([-1, 1]) for name in logs}
        deals = [(*table, draw.randrange(10**9, 10**10)) for table in TABLES]
        merits = []
        for sign in (1, -1):
            use({name: log + sign * NUDGE * nudges[name] for name, log in logs.items()})
            merits.append(sum(merit(*deal) for deal in deals) / len(deals))
        for name in logs:
            logs[name] += LEARNING * (1 - done * 0.8) * (merits[0] - merits[1]) * nudges[name]
    use(logs)


if __name__ == "__main__":
    tune(float(sys.argv[1]), random.Random(sys.argv[2] if len(sys.argv) > 2 else 0))
    lines = [f"{name} = {getattr(HEURISTIC_WEIGHTS, name):.4f}\n" for name in NAMES]
    FILE.write_text(HEADING + "".join(lines), "utf-8")
