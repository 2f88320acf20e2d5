"""Games of Dominion per CPU-second, against pyminion's, on one core.

python bench/dominion.py
"""

import logging
import random
import sys
import time
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import hoitoi
from hoitoi._build import GUARD
from hoitoi.lab.simulate import Job, simulate

try:
    from pyminion.bots.bot import Bot, BotDecider
    from pyminion.bots.examples import BigMoney, BigMoneySmithy
    from pyminion.expansions.base import base_set, gold, province, silver, smithy
    from pyminion.expansions.intrigue import bridge, intrigue_set
    from pyminion.game import Game
    from pyminion.simulator import Simulator
except ImportError:
    sys.exit("This benchmark needs pyminion: pip install -r requirements-bench.lock")

ROUNDS = 5
OUR_GAMES, THEIR_GAMES = 5000, 150
MONEY = "buys:province/gold/silver"
# As pyminion's example bot buys, rule for rule.
SMITHY = 'buys:buy = ["province", "gold", { card = "smithy", when = "coins == 4" }, "silver"]'
ALL_SETS = ["base", "intrigue", "seaside", "prosperity"]


class BridgeDecider(BotDecider):  # type: ignore[misc]
    def action_priority(self, player: Any, game: Any) -> Iterator[Any]:
        yield bridge

    def buy_priority(self, player: Any, game: Any) -> Iterator[Any]:
        wishes = [province, gold, *[bridge] * (player.get_card_count(bridge) < 2), silver]
        yield from (card for card in wishes if card.get_cost(player, game) <= player.state.money)


def bridge_bot(player_id: str) -> Any:
    return Bot(decider=BridgeDecider(), player_id=player_id)


class MatchUp(NamedTuple):
    """A challenger plays Big Money, in a kingdom that has its card and nine more at random."""

    ours: str
    options: dict[str, Any]
    theirs: Callable[..., Any]
    their_card: Any
    is_alike: bool = True  # if not, pyminion lacks the cards, and plays its Smithy games


def with_all_sets(wishes: str) -> tuple[str, dict[str, Any]]:
    kingdom = [wish.partition("=")[0] for wish in wishes.split("/")]
    options = {"kingdom": kingdom, "sets": ALL_SETS, "colonies": "never"}
    return f"buys:province/gold/{wishes}/silver", options


MATCH_UPS = {
    "Big Money": MatchUp(MONEY, {"kingdom": ["smithy"]}, BigMoney, smithy),
    "Smithy": MatchUp(SMITHY, {"kingdom": ["smithy"]}, BigMoneySmithy, smithy),
    "Bridge": MatchUp(*with_all_sets("bridge=2"), bridge_bot, bridge),
    "Wharf": MatchUp(*with_all_sets("wharf=2"), BigMoneySmithy, smithy, False),
    "Monument": MatchUp(*with_all_sets("monument=2"), BigMoneySmithy, smithy, False),
}


def ours(match_up: MatchUp, games: int, seed: int) -> int:
    """The challenger's wins, as `hoitoi simulate` plays: set-up and move checking included."""
    setup = hoitoi.catalog()["dominion"].set_up(2, None, match_up.options)
    *_, total = simulate(Job(setup, [MONEY, match_up.ours], games, seed))
    return total.bots[1].wins


def theirs(match_up: MatchUp, games: int, seed: int) -> int:
    random.seed(seed)
    bots = [BigMoney(), match_up.theirs(player_id="challenger")]
    sets = [base_set] if match_up.their_card in base_set else [base_set, intrigue_set]
    game = Game(bots, sets, [match_up.their_card], log_stdout=False)
    results = Simulator(game, games).run().player_results
    return int(next(each.wins for each in results if each.player.player_id == "challenger"))


ENGINES = {"hoitoi": (ours, OUR_GAMES), "pyminion": (theirs, THEIR_GAMES)}


def compare(title: str, match_up: MatchUp) -> None:
    """The engines take turns, and each one's best round counts, so that load hits both alike."""
    rates, wins = dict.fromkeys(ENGINES, 0.0), dict.fromkeys(ENGINES, 0)
    for seed in range(ROUNDS):
        for name, (play, games) in ENGINES.items():
            started = time.process_time()
            wins[name] += play(match_up, games, seed)
            rates[name] = max(rates[name], games / (time.process_time() - started))
    print(f"{f'Dominion, {title} against Big Money':40}{'games/s':>8}{'wins':>12}")
    for name, (_, games) in ENGINES.items():
        label = name if match_up.is_alike or name == "hoitoi" else f"{name}, with Smithy"
        print(f"{label:40}{rates[name]:8,.0f}{wins[name] / games / ROUNDS:12.1%}")
    print(f"{'ratio':40}{rates['hoitoi'] / rates['pyminion']:7.1f}x")


def main() -> None:
    if not GUARD.compiled or "dominion" in GUARD.stale_games:
        sys.exit(f"There is nothing to compare: hoitoi is {GUARD.summary}.")
    logging.disable()  # pyminion would make a log record of every move
    for title, match_up in MATCH_UPS.items():
        compare(title, match_up)


if __name__ == "__main__":
    main()
