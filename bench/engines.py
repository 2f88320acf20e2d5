"""Each engine against OpenSpiel's C++ games, and against its own uncompiled source.

python bench/engines.py [GAME ...] [--compiled-only]

All is CPU time on one core. The rounds alternate between ours and the peers, and each figure is
the best of its rounds, so that a busy moment slows neither side alone.
"""

import json
import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from typing import Any

import pyspiel

import hoitoi
from hoitoi._build import GUARD
from hoitoi.core.state import State

SECONDS = 0.2
ROUNDS = 5
MOST_MOVES = 2000  # calls made at random can keep Tichu from ending
POSITIONS = 20
PEERS = ("hearts", "dou_dizhu")
PEER = {"tichu": "dou_dizhu"}  # `hearts` for the rest

Work = Callable[[], int]  # does a little, and says how much


def driven(game: str, players: int, seeds: Iterator[int], draw: Callable[[], float]) -> int:
    state = hoitoi.new(game, players, next(seeds))
    for moves in range(MOST_MOVES):
        if state.is_over:
            return moves
        seat = state.actors()[0]
        legal = state.legal(seat)
        state.apply(seat, legal[int(draw() * len(legal))])
    return MOST_MOVES


def peer_driven(game: Any, draw: Callable[[], float]) -> int:
    """The fewest calls that will do, given that every chance move of these games is even.

    The deal is set-up: it takes time, and is no move.
    """
    state, moves = game.new_initial_state(), 0
    while (player := state.current_player()) != -4:  # OpenSpiel's number for the end
        legal = state.legal_actions()
        state.apply_action(legal[int(draw() * len(legal))])
        moves += player >= 0
    return moves


def played_out(game: str, players: int, seeds: Iterator[int]) -> int:
    return hoitoi.new(game, players, next(seeds)).playout(next(seeds))


def halfway(game: str, players: int, seed: int) -> State:
    """Halfway through a game between heuristics."""
    state, bot, past = hoitoi.new(game, players, seed), hoitoi.bot("heuristic", seed), []
    while not state.is_over:
        past.append(state.clone())
        seat = state.actors()[0]
        state.apply(seat, bot.choose(state, seat))
    return past[len(past) // 2]


def peer_halfway(game: Any, chance: random.Random) -> Any:
    state, past = game.new_initial_state(), []
    while not state.is_terminal():
        if not state.is_chance_node():
            past.append(state.clone())
        state.apply_action(chance.choice(state.legal_actions()))
    return past[len(past) // 2]


def cloned(states: list[Any]) -> int:
    for state in states:
        state.clone()
    return len(states)


def sampled(states: list[State]) -> int:
    for seed, state in enumerate(states):
        state.sample(0, seed)
    return len(states)


def our_work(game: str) -> dict[str, Work]:
    players = hoitoi.catalog()[game].default_players
    states = [halfway(game, players, seed) for seed in range(POSITIONS if GUARD.compiled else 3)]
    return {
        f"{game} driven": partial(driven, game, players, count(), random.Random(1).random),
        f"{game} playout": partial(played_out, game, players, count()),
        f"{game} clone": partial(cloned, states * 5),
        f"{game} sample": partial(sampled, states),
    }


def peers_work() -> dict[str, Work]:
    chance, hearts = random.Random(1), pyspiel.load_game("hearts")
    states = [peer_halfway(hearts, chance) for _ in range(POSITIONS)]
    works: dict[str, Work] = {"hearts clone": partial(cloned, states * 5)}
    for peer in PEERS:
        works[f"{peer} driven"] = partial(peer_driven, pyspiel.load_game(peer), chance.random)
    return works


def rate(work: Work) -> float:
    done, started = 0, time.process_time()
    while (spent := time.process_time() - started) < SECONDS:
        done += work()
    return done / spent


def measure(games: list[str]) -> dict[str, float]:
    works = peers_work() if GUARD.compiled else {}
    for game in games:
        works.update(our_work(game))
    return best_rates(works)


def best_rates(works: dict[str, Work]) -> dict[str, float]:
    rounds = [{name: rate(work) for name, work in works.items()} for _ in range(ROUNDS)]
    return {name: max(each[name] for each in rounds) for name in works}


def against_peers(games: list[str], rates: dict[str, float]) -> None:
    for peer in PEERS:
        print(f"{peer}: {rates[f'{peer} driven']:,.0f} moves a second driven from Python")
    print(f"hearts: {1e6 / rates['hearts clone']:.2f} µs a clone\n")
    print(f"{'':14}{'driven/s':>11}{'×peer':>7}", end="")
    print(f"{'clone µs':>10}{'×hearts':>8}{'playout/s':>12}{'sample µs':>11}")
    for game in games:
        moves, clones = rates[f"{game} driven"], rates[f"{game} clone"]
        peer_moves = rates[f"{PEER.get(game, 'hearts')} driven"]
        print(
            f"{game:14}{moves:11,.0f}{moves / peer_moves:7.2f}"
            f"{1e6 / clones:10.2f}{rates['hearts clone'] / clones:8.2f}"
            f"{rates[f'{game} playout']:12,.0f}{1e6 / rates[f'{game} sample']:11.1f}"
        )


def against_source(games: list[str], rates: dict[str, float]) -> None:
    command, pure = [sys.executable, __file__, "--json", *games], {"HOITOI_PURE": "1"}
    slow = json.loads(subprocess.check_output(command, env={**os.environ, **pure}))
    ways = ("driven", "clone", "playout", "sample")
    print(f"\n{'compiled against uncompiled':28}" + "".join(f"{way:>9}" for way in ways))
    for game in games:
        gains = [rates[f"{game} {way}"] / slow[f"{game} {way}"] for way in ways]
        print(f"{game:28}" + "".join(f"{gain:8.1f}×" for gain in gains))


def main(words: list[str]) -> None:
    games = [word for word in words if not word.startswith("--")] or list(hoitoi.catalog())
    if "--json" in words:
        print(json.dumps(measure(games)))
        return
    if not GUARD.compiled or set(games) & set(GUARD.stale_games):
        sys.exit(f"There is nothing to compare: hoitoi is {GUARD.summary}.")
    rates = measure(games)
    against_peers(games, rates)
    if "--compiled-only" not in words:
        against_source(games, rates)


if __name__ == "__main__":
    main(sys.argv[1:])
