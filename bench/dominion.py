"""Games of Dominion per CPU-second, against pyminion's on the same match-up, on one core.

python bench/dominion.py
"""

import logging
import sys
import time

from pyminion.bots.examples import BigMoney, BigMoneySmithy
from pyminion.expansions.base import base_set, smithy
from pyminion.game import Game
from pyminion.simulator import Simulator

import hoitoi
from hoitoi._build import GUARD
from hoitoi.lab.simulate import Job, simulate

ROUNDS = 5
# pyminion's two example bots, rule for rule.
MONEY = "buys:province/gold/silver"
SMITHY = 'buys:buy = ["province", "gold", { card = "smithy", when = "coins == 4" }, "silver"]'


def ours(games: int, seed: int) -> int:
    """As `hoitoi simulate` plays them, set-up and move checking included. Returns Smithy's wins."""
    setup = hoitoi.catalog()["dominion"].set_up(2, None, {"kingdom": ["smithy"]})
    *_, total = simulate(Job(setup, [MONEY, SMITHY], games, seed))
    return total.bots[1].wins


def theirs(games: int, seed: int) -> int:
    game = Game([BigMoney(), BigMoneySmithy()], [base_set], [smithy], log_stdout=False)
    results = Simulator(game, games).run().player_results
    return int(next(each.wins for each in results if isinstance(each.player, BigMoneySmithy)))


def main() -> None:
    if not GUARD.compiled:
        sys.exit(f"There is nothing to compare: hoitoi is {GUARD.summary}.")
    logging.disable()  # pyminion would make a log record of every move
    engines = {"hoitoi": (ours, 6000), "pyminion": (theirs, 200)}
    rates, wins = dict.fromkeys(engines, 0.0), dict.fromkeys(engines, 0)
    for seed in range(ROUNDS):
        for name, (play, games) in engines.items():
            started = time.process_time()
            wins[name] += play(games, seed)
            rates[name] = max(rates[name], games / (time.process_time() - started))
    print(f"{'Dominion, Big Money against Smithy':36}{'games/s':>12}{'Smithy wins':>12}")
    for name, (_, games) in engines.items():
        print(f"{name:36}{rates[name]:12,.0f}{wins[name] / games / ROUNDS:12.1%}")
    print(f"{'ratio':36}{rates['hoitoi'] / rates['pyminion']:11.1f}x")


if __name__ == "__main__":
    main()
