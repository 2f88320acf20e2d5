"""How often `search` beats the heuristics, one game at a time, with the seats rotated.

python bench/bots.py [GAME ...] [--games N] [--seed S] [--budget PLAYOUTS] [--jobs N]

The default seed is kept for the manual's table. Tune on any other.
"""

import argparse
import multiprocessing
import os
import sys
import time
from functools import partial
from typing import Any, NamedTuple

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.bots.names import bot_for
from hoitoi.bots.search import SearchBot
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.lab.intervals import wilson

MOST_MOVES = 20_000
SEARCH, HEURISTIC = "search", "heuristic"
ALONE = [SEARCH, HEURISTIC, HEURISTIC, HEURISTIC]


class Match(NamedTuple):
    game: str
    seats: list[str]
    target: float
    preset: str | None = None
    options: dict[str, Any] | None = None
    games: int = 300


MATCHES = [
    Match("nimmt", ALONE, 0.5),
    Match("tichu", [SEARCH, HEURISTIC] * 2, 0.65),
    Match("court", ALONE, 0.35, games=1000),
    Match("dominion", [SEARCH, HEURISTIC], 0.65, None, {"kingdom": "random"}),
    Match("dominion", [SEARCH, "buys:province/gold/silver"], 0.9, None, {"kingdom": "random"}),
    Match("transamerica", ALONE, 0.4),
    Match("birdsong", ALONE, 0.35, games=2000),
    Match("pandemic", [SEARCH] * 4, 0.5, "published", {"epidemics": 4}),
]


class Outcome(NamedTuple):
    won: bool  # alone or with its team; a tie is no win
    searches: int
    seconds: float


def play(match: Match, budget: str, seed: int, number: int) -> Outcome:
    game, players = hoitoi.catalog()[match.game], len(match.seats)
    names = [match.seats[(seat - number) % players] for seat in range(players)]
    bots = [
        bot_for(game, f"search:{budget}" if name == SEARCH else name, derive_seed(seed, number, at))
        for at, name in enumerate(names)
    ]
    setup = game.set_up(players, match.preset, match.options)
    state, started = setup.start(seeded(derive_seed(seed, number))), time.process_time()
    play_out(state, bots, MOST_MOVES)
    winners = state.result().winners if state.is_over else []
    won = {state.team(seat) for seat in winners} == {state.team(names.index(SEARCH))}
    searches = sum(bot.searches for bot in bots if isinstance(bot, SearchBot))
    return Outcome(won, searches, time.process_time() - started)


def summary(match: Match, outcomes: list[Outcome]) -> str:
    games = len(outcomes)
    wins, searches, seconds = (sum(column) for column in zip(*outcomes, strict=True))
    low, high = wilson(wins, games)
    others = next((name for name in match.seats if name != SEARCH), "the game")
    return (
        f"{match.game} against {others}: {wins / games:.1%} of {games} "
        f"({low:.1%} to {high:.1%}; target {match.target:.0%}), "
        f"{1000 * seconds / max(1, searches):.0f} ms a searched move, "
        f"{searches / games:.0f} such moves a game, {seconds / 60:.1f} CPU-minutes"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME")
    parser.add_argument("--games", type=int, help="by default 300, or more where they are cheap")
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--budget", default="quick")
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    if unknown := set(asked.ids) - {match.game for match in MATCHES}:
        parser.error(f"there is no match for {', '.join(sorted(unknown))}")
    with multiprocessing.Pool(asked.jobs) as pool:
        for match in MATCHES:
            if asked.ids and match.game not in asked.ids:
                continue
            outcomes: list[Outcome] = []
            games = asked.games or match.games
            for outcome in pool.imap(partial(play, match, asked.budget, asked.seed), range(games)):
                outcomes.append(outcome)
                if len(outcomes) % 20 == 0 and len(outcomes) < games:
                    print(f"  so far, {summary(match, outcomes)}", file=sys.stderr, flush=True)
            print(summary(match, outcomes), flush=True)


if __name__ == "__main__":
    main()
