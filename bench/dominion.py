"""Games of Dominion per CPU-second, against pyminion's on the same match-ups, on one core.

python bench/dominion.py
"""

import logging
import random
import sys
import time

import hoitoi
from hoitoi._build import GUARD
from hoitoi.lab.simulate import Job, simulate

try:
    from pyminion.bots.examples import BigMoney, BigMoneySmithy
    from pyminion.expansions.base import base_set, smithy
    from pyminion.game import Game
    from pyminion.simulator import Simulator
except ImportError:
    sys.exit("This benchmark needs pyminion: pip install -r requirements-bench.lock")

ROUNDS = 5
# pyminion's example bots, and ours that buy the same, rule for rule. Each plays Big Money.
MONEY = "buys:province/gold/silver"
SMITHY = 'buys:buy = ["province", "gold", { card = "smithy", when = "coins == 4" }, "silver"]'
CHALLENGERS = {"Big Money": (MONEY, BigMoney), "Smithy": (SMITHY, BigMoneySmithy)}


def ours(challenger: str, games: int, seed: int) -> int:
    """The challenger's wins, as `hoitoi simulate` plays: set-up and move checking included."""
    setup = hoitoi.catalog()["dominion"].set_up(2, None, {"kingdom": ["smithy"]})
    *_, total = simulate(Job(setup, [MONEY, CHALLENGERS[challenger][0]], games, seed))
    return total.bots[1].wins


def theirs(challenger: str, games: int, seed: int) -> int:
    random.seed(seed)
    bot = CHALLENGERS[challenger][1](player_id="challenger")
    game = Game([BigMoney(), bot], [base_set], [smithy], log_stdout=False)
    results = Simulator(game, games).run().player_results
    return int(next(each.wins for each in results if each.player.player_id == "challenger"))


ENGINES = {"hoitoi": (ours, 5000), "pyminion": (theirs, 150)}


def compare(challenger: str) -> None:
    """The engines take turns, and each one's best round counts, so that load hits both alike."""
    rates, wins = dict.fromkeys(ENGINES, 0.0), dict.fromkeys(ENGINES, 0)
    for seed in range(ROUNDS):
        for name, (play, games) in ENGINES.items():
            started = time.process_time()
            wins[name] += play(challenger, games, seed)
            rates[name] = max(rates[name], games / (time.process_time() - started))
    print(f"{f'Dominion, {challenger} against Big Money':40}{'games/s':>8}{'wins':>12}")
    for name, (_, games) in ENGINES.items():
        print(f"{name:40}{rates[name]:8,.0f}{wins[name] / games / ROUNDS:12.1%}")
    print(f"{'ratio':40}{rates['hoitoi'] / rates['pyminion']:7.1f}x")


def main() -> None:
    if not GUARD.compiled or "dominion" in GUARD.stale_games:
        sys.exit(f"There is nothing to compare: hoitoi is {GUARD.summary}.")
    logging.disable()  # pyminion would make a log record of every move
    for challenger in CHALLENGERS:
        compare(challenger)


if __name__ == "__main__":
    main()
