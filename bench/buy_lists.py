"""Looks for a plain buy list that beats Dominion's bots, on each recommended base kingdom.

python -m bench.buy_lists [KINGDOM ...] [--generations N] [--games N] [--seed S] [--jobs N]

A list is evolved against `policy`, and then meets `search:quick` on fresh deals.
"""

import argparse
import multiprocessing
import os
import random
from functools import partial
from typing import NamedTuple

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.core.chance import derive_seed
from hoitoi.core.guide import share_of_win
from hoitoi.games.dominion.rules.card import CARDS
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.supply import RECOMMENDED
from hoitoi.lab.intervals import wilson

BASE_KINGDOMS = [
    name
    for name, cards in RECOMMENDED.items()
    if all(CARDS[NUMBERS[card]].set == "base" for card in cards)
]
MUTANTS, SURVIVORS = 12, 4
TRIAL_GAMES = 40  # for each list in each generation; a survivor's results add up
MOST_MOVES = 5000


class Entry(NamedTuple):
    card: str
    most: int = 99  # that the seat may own
    provinces: int = 8  # it is bought once so few are left

    def __str__(self) -> str:
        return f"{self.card}={self.most}@{self.provinces}".replace("=99", "").removesuffix("@8")


BuyList = tuple[Entry, ...]
MONEY = (Entry("province"), Entry("duchy", 99, 4), Entry("estate", 99, 2), Entry("gold"))


def as_bot(entries: BuyList) -> str:
    return "buys:" + "/".join(map(str, entries))


def wins(kingdom: str, entries: BuyList, rival: str, seeds: range) -> float:
    won = 0.0
    for seed in seeds:
        state, seat = hoitoi.new("dominion", 2, seed, kingdom=kingdom, edition="both"), seed % 2
        bots = [hoitoi.bot(as_bot(entries)), hoitoi.bot(rival, seed)]
        play_out(state, bots[::-1] if seat else bots, MOST_MOVES)
        won += share_of_win(state, seat) if state.is_over else 0.0
    return won


def mutated(entries: BuyList, cards: list[str], draw: random.Random) -> BuyList:
    changed = list(entries)
    place = draw.randrange(1, len(changed))
    entry = changed.pop(place)
    match draw.randrange(6):
        case 0 | 1:
            changed.insert(place, entry)
            new = Entry(draw.choice(cards), draw.choice([1, 1, 2, 3, 5, 10]))
            changed.insert(draw.randint(1, len(changed)), new)
        case 2:
            changed.insert(draw.randint(1, len(changed)), entry)
        case 3:
            changed.insert(place, entry._replace(most=draw.choice([1, 2, 3, 4, 6, 99])))
        case 4:
            changed.insert(place, entry._replace(provinces=draw.randint(1, 8)))
    return tuple(changed) if len(changed) > 2 else entries


def evolved(kingdom: str, generations: int, seed: int) -> BuyList:
    """From money with two copies of each card in turn."""
    draw, cards = random.Random(derive_seed(seed, kingdom)), RECOMMENDED[kingdom]
    living: list[BuyList] = [(*MONEY, Entry(card, 2), Entry("silver")) for card in cards]
    results: dict[BuyList, list[float]] = {}  # the wins of each trial
    for _ in range(generations):
        first = draw.getrandbits(40)
        trials = {
            each: wins(kingdom, each, "policy", range(first, first + TRIAL_GAMES))
            for each in living
        }
        for each, won in trials.items():
            results.setdefault(each, []).append(won)
        # One lucky trial must not outrank a list that has done well many times.
        usual = sum(trials.values()) / len(trials)
        living.sort(key=lambda each: -(sum(results[each]) + usual) / (len(results[each]) + 1))
        del living[SURVIVORS:]
        living += [mutated(draw.choice(living), cards, draw) for _ in range(MUTANTS)]
        living = list(dict.fromkeys(living))
    return max(living[:SURVIVORS], key=lambda each: len(results[each]) * sum(results[each]))


def report(asked: argparse.Namespace, kingdom: str) -> str:
    best = evolved(kingdom, asked.generations, asked.seed)
    line = f"{kingdom}, {as_bot(best)}"
    for rival, games in (("policy", 10 * asked.games), ("search:quick", asked.games)):
        won = wins(kingdom, best, rival, range(asked.seed, asked.seed + games))
        low, high = wilson(won, games)
        line += f"\n  against {rival}: {won / games:.1%} of {games} ({low:.1%} to {high:.1%})"
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("kingdoms", nargs="*", metavar="KINGDOM")
    parser.add_argument("--generations", type=int, default=20)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    if unknown := set(asked.kingdoms) - set(RECOMMENDED):
        parser.error(f"there is no kingdom called {', '.join(sorted(unknown))}")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the commands do
    with multiprocessing.Pool(asked.jobs) as pool:
        for line in pool.imap(partial(report, asked), asked.kingdoms or BASE_KINGDOMS):
            print(line, flush=True)


if __name__ == "__main__":
    main()
