"""Measures and tunes Tichu's heuristic. Run it compiled.

python tools/train/tichu_heuristic.py calls GAMES SEED    how often four heuristics call, and win
python tools/train/tichu_heuristic.py fit ROUNDS          new weights for [call]
python tools/train/tichu_heuristic.py tune STEPS          new weights for the other tables
"""

import copy
import math
import random
import re
import sys
from collections.abc import Callable
from importlib import resources
from pathlib import Path

import numpy as np

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.core.bot import Bot
from hoitoi.core.state import State
from hoitoi.games.tichu.bot.heuristic.calls import call_features
from hoitoi.games.tichu.bot.heuristic.player import Heuristic
from hoitoi.games.tichu.bot.weights import HeuristicWeights, heuristic_values
from hoitoi.games.tichu.rules.moves import TICHU
from hoitoi.games.tichu.rules.position import Position
from hoitoi.lab.simulate import MOST_MOVES

Values = dict[str, dict[str, float]]

TUNING_SEEDS = range(10**9, 2 * 10**9)  # figures are measured on lower ones
DEALS_A_STEP = 12
SMALL_WEIGHTS = {"length": 0.15, "points": 0.04, "strength": 0.25}  # these multiply larger numbers


def calls_among_four(games: int, seed: int) -> tuple[int, list[int]]:
    """The hands that were dealt, and what each call won or lost."""
    hands = 0
    calls: list[int] = []
    for number in range(seed, seed + games):
        state = hoitoi.new("tichu", seed=number)
        play_out(state, [Heuristic(number)] * 4, MOST_MOVES)
        bonuses = [bonus for round in state.view(None)["bonuses"] for bonus in round]
        hands += len(bonuses)
        calls += filter(None, bonuses)
    return hands, calls


def share(count: int, total: int) -> str:
    rate = count / total
    return f"{rate:.1%} ± {1.96 * math.sqrt(rate * (1 - rate) / total):.1%} of {total:,}"


def print_calls(games: int, seed: int) -> None:
    hands, calls = calls_among_four(games, seed)
    for name, stakes in [("any call", (100, 200)), ("Tichu", (100,)), ("Grand Tichu", (200,))]:
        made = [call for call in calls if abs(call) in stakes]
        won = share(sum(call > 0 for call in made), len(made))
        print(f"{name}: {share(len(made), hands)} hands; won {won}")


def bot_with(values: Values) -> Heuristic:
    bot = Heuristic(0)
    bot.weights = HeuristicWeights(values)
    return bot


def one_round(seed: int) -> Position:
    state = hoitoi.new("tichu", seed=seed)
    assert isinstance(state, Position)
    state.target = -1000
    return state


def lead_in_a_round(one: Bot, other: Bot, seed: int) -> float:
    """Each pair plays both sides of the deal."""
    lead = 0.0
    for sign, bots in [(1, [one, other] * 2), (-1, [other, one] * 2)]:
        play_out(state := one_round(seed), bots, MOST_MOVES)
        lead += sign * (state.totals[0] - state.totals[1]) / 2
    return lead


def tune(steps: int) -> None:
    """Simultaneous perturbation: nudge every weight both ways, and move towards the winner."""
    values, draw = heuristic_values(), random.Random(steps)
    names = [(table, name) for table in values if table != "call" for name in values[table]]
    for step in range(steps):
        nudge = {key: draw.choice([-0.2, 0.2]) * SMALL_WEIGHTS.get(key[1], 1) for key in names}
        up, down = bot_with(moved(values, nudge, 1)), bot_with(moved(values, nudge, -1))
        lead = sum(
            lead_in_a_round(up, down, draw.choice(TUNING_SEEDS)) for _ in range(DEALS_A_STEP)
        )
        values = moved(values, nudge, lead / DEALS_A_STEP * 0.0016 * (1.1 - step / steps))
    save(values)


def moved(values: Values, nudge: dict[tuple[str, str], float], times: float) -> Values:
    values = copy.deepcopy(values)
    for (table, name), amount in nudge.items():
        values[table][name] += times * amount
    return values


def fit(rounds: int) -> None:
    """Logistic regression on the outcomes of calls, by players who call far too readily."""
    values, rows, won = heuristic_values(), [], []
    rash = bot_with(moved(values, {("call", "needed"): -1.5}, 1))
    careful = bot_with(values)
    for seed in TUNING_SEEDS[:rounds]:
        state, watcher = one_round(seed), CallWatcher(rash)
        play_out(state, [watcher, careful, careful, careful], MOST_MOVES)
        if watcher.features:
            names = list(watcher.features)
            rows.append(list(watcher.features.values()))
            won.append(state.bonuses[0][0] > 0)
    x, weights = np.array(rows), np.zeros(len(names))
    for _ in range(12):
        chance = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * chance * (1 - chance)) @ x + np.eye(len(names))
        weights += np.linalg.solve(curvature, x.T @ (won - chance) - weights)
    values["call"] |= zip(names, weights, strict=True)
    save(values)


class CallWatcher(Bot):
    def __init__(self, bot: Heuristic) -> None:
        super().__init__(0)
        self.bot = bot
        self.features: dict[str, float] = {}

    def decide(self, state: State, seat: int) -> int:
        self._note(state, seat, action := self.bot.decide(state, seat))
        return action

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        self._note(state, seat, action := self.bot.interrupt(state, seat))
        return action

    def _note(self, state: State, seat: int, action: int | None) -> None:
        assert isinstance(state, Position)
        if action == TICHU:
            self.features = call_features(state, seat, self.bot.planner(state, seat))


def save(values: Values) -> None:
    path = Path(str(resources.files("hoitoi.games.tichu.bot") / "weights.toml"))
    numbers = (value for table in values.values() for value in table.values())
    text = re.sub(r"(?m)(?<== )-?[\d.]+", lambda _: f"{next(numbers):.3f}", path.read_text("utf-8"))
    path.write_text(text, "utf-8")


if __name__ == "__main__":
    commands: dict[str, Callable[..., None]] = {"calls": print_calls, "fit": fit, "tune": tune}
    commands[sys.argv[1]](*map(int, sys.argv[2:]))
