"""Measures each of the heuristic's plans, for putting them in order in plans.toml.

    python tools/dominion_plans.py GAMES [SEED]

A plan meets each sparring partner on random kingdoms that hold what both need, and no other Witch.
"""

import random
import sys

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.core.bot import Bot
from hoitoi.core.chance import seeded
from hoitoi.games.dominion.bot.heuristic import Heuristic
from hoitoi.games.dominion.bot.plans import Plan, load_plans
from hoitoi.games.dominion.rules.card import names
from hoitoi.games.dominion.rules.cards import DRAWN, NUMBERS
from hoitoi.games.dominion.rules.supply import KINGDOM_PILES

GAME = hoitoi.catalog()["dominion"]
GAMES_A_KINGDOM = 20
MILITIA, SMITHY, WITCH = NUMBERS["militia"], NUMBERS["smithy"], NUMBERS["witch"]


def following(plan: Plan) -> Bot:
    bot = Heuristic(0)
    bot.plans = [plan]
    return bot


def share(plan: Plan, rival: Plan, games: int, seed: int) -> float:
    """Of two-player games, with a tie as a half."""
    draw, bots, won = random.Random(seed), [following(plan), following(rival)], 0.0
    needed = {*plan[0], *rival[0]}
    others = [card for card in DRAWN["base"] if card not in {*needed, WITCH}]
    for number in range(games):
        if number % GAMES_A_KINGDOM == 0:
            kingdom = [*needed, *draw.sample(others, KINGDOM_PILES - len(needed))]
            setup = GAME.set_up(2, None, {"edition": "both", "kingdom": names(kingdom)})
        state, seat = setup.start(seeded(draw.getrandbits(60))), number % 2
        play_out(state, bots[::-1] if seat else bots, 5000)
        winners = state.winners()
        won += (seat in winners) / len(winners)
    return won / games


def sparring_partners(plan: Plan, plans: list[Plan]) -> list[Plan]:
    """The plans built on one card: Witch where there is one, and otherwise Smithy and Militia."""
    cards = [WITCH] if WITCH in plan[0] else [SMITHY, MILITIA]
    return [rival for card in cards for rival in plans if rival[0] == [card]]


if __name__ == "__main__":
    games, seed = map(int, [*sys.argv[1:], "1"][:2])
    plans = load_plans()
    for plan in plans:
        shares = [share(plan, rival, games, seed) for rival in sparring_partners(plan, plans)]
        print(f"{sum(shares) / len(shares):6.1%}", *names(plan[0]))
