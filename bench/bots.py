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
from hoitoi.core.game import Setup
from hoitoi.lab.intervals import wilson

MOST_MOVES = 20_000
SEARCH, HEURISTIC = "search", "heuristic"


class Match(NamedTuple):
    game: str
    against: str = HEURISTIC
    players: int | None = None
    preset: str | None = None
    options: dict[str, Any] | None = None
    games: int = 300

    def set_up(self) -> Setup:
        return hoitoi.catalog()[self.game].set_up(self.players, self.preset, self.options)

    def seats(self) -> list[str]:
        """`search` plays the first seat's whole team."""
        state = self.set_up().start(seeded(0))
        teams = [state.team(seat) for seat in range(state.players)]
        return [SEARCH if team == teams[0] else self.against for team in teams]


# Any other game plays `Match(game)`.
UNUSUAL = [
    Match("birdsong", games=2000),
    Match("court", games=1000),
    Match("dominion", HEURISTIC, 2, options={"kingdom": "random"}),
    Match("dominion", "buys:province/gold/silver", 2, options={"kingdom": "random"}),
    Match("pandemic", preset="published", options={"epidemics": 4}),
]


def matches_of(game: str) -> list[Match]:
    return [match for match in UNUSUAL if match.game == game] or [Match(game)]


class Outcome(NamedTuple):
    won: bool  # alone or with its team; a tie is no win
    searches: int
    seconds: float


def play(match: Match, budget: str, seed: int, number: int) -> Outcome:
    setup, seats = match.set_up(), match.seats()
    game, players = setup.game, setup.players
    names = [seats[(seat - number) % players] for seat in range(players)]
    bots = [
        bot_for(game, f"search:{budget}" if name == SEARCH else name, derive_seed(seed, number, at))
        for at, name in enumerate(names)
    ]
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
    others = match.against if match.against in match.seats() else "the game"
    return (
        f"{match.game} against {others}: {wins / games:.1%} of {games} "
        f"({low:.1%} to {high:.1%}), "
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
    if unknown := set(asked.ids) - set(hoitoi.catalog()):
        parser.error(f"there is no game called {', '.join(sorted(unknown))}")
    with multiprocessing.Pool(asked.jobs) as pool:
        for match in (each for id in asked.ids or hoitoi.catalog() for each in matches_of(id)):
            outcomes: list[Outcome] = []
            games = asked.games or match.games
            for outcome in pool.imap(partial(play, match, asked.budget, asked.seed), range(games)):
                outcomes.append(outcome)
                if len(outcomes) % 20 == 0 and len(outcomes) < games:
                    print(f"  so far, {summary(match, outcomes)}", file=sys.stderr, flush=True)
            print(summary(match, outcomes), flush=True)


if __name__ == "__main__":
    main()
