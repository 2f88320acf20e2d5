"""How often a bot beats the first release's `search:quick`, or the heuristic, with seats rotated.

python -m bench.bots [GAME ...] [--against heuristic] [--bot NAME] [--games N] [--seed S] [--jobs N]

The default seed is kept for the manual's tables. Tune on any other.
"""

import argparse
import multiprocessing
import os
import sys
import time
from functools import partial
from typing import Any, NamedTuple

import hoitoi
from bench.released import Released
from hoitoi.bots.match import Match as Playing
from hoitoi.bots.names import bot_for
from hoitoi.core.bot import Bot
from hoitoi.core.chance import derive_seed, seeded
from hoitoi.core.game import Setup
from hoitoi.core.guide import share_of_win
from hoitoi.lab.intervals import wilson

MOST_MOVES = 20_000
RELEASED = "released"


class Match(NamedTuple):
    game: str
    preset: str | None = None
    options: dict[str, Any] | None = None

    def set_up(self) -> Setup:
        return hoitoi.catalog()[self.game].set_up(None, self.preset, self.options)

    def __str__(self) -> str:
        return " ".join([self.game, *(f"{k}={v}" for k, v in (self.options or {}).items())])


# Any other game plays `Match(game)`.
UNUSUAL = [
    Match("pandemic", "published", {"epidemics": 4}),
    Match("pandemic", "published", {"epidemics": 5, "hands": "open"}),
]


class Contest(NamedTuple):
    match: Match
    bot: str  # for one seat's whole team
    against: str
    seed: int


class Outcome(NamedTuple):
    share: float  # of the win
    searches: int
    seconds: float
    released_searches: int
    released_seconds: float


def play(contest: Contest, number: int) -> Outcome:
    setup, seed = contest.match.set_up(), contest.seed
    state, seat = setup.start(seeded(derive_seed(seed, number))), number % setup.players
    ours = [at for at in range(setup.players) if state.team(at) == state.team(seat)]

    def seated(at: int) -> Bot:
        name, own_seed = (
            contest.bot if at in ours else contest.against,
            derive_seed(seed, number, at),
        )
        return Released(own_seed) if name == RELEASED else bot_for(setup.game, name, own_seed)

    bots, seconds = [seated(at) for at in range(setup.players)], 0.0
    game = Playing(state, bots)
    while not state.is_over and len(game.actions) < MOST_MOVES:
        began = time.process_time()
        game.ask()
        seconds += time.process_time() - began if game.seat in ours else 0.0
        game.make()
    released = [bot for bot in bots if isinstance(bot, Released)]
    return Outcome(
        share_of_win(state, seat) if state.is_over else 0.0,
        sum(getattr(bots[at], "searches", 0) for at in ours),
        seconds,
        sum(bot.searches for bot in released),
        sum(bot.seconds for bot in released),
    )


def summary(contest: Contest, outcomes: list[Outcome]) -> str:
    games, total = len(outcomes), Outcome(*map(sum, zip(*outcomes, strict=True)))
    low, high = wilson(total.share, games)
    line = f"{contest.match}, {contest.bot} against {contest.against}: "
    line += f"{total.share / games:.1%} of {games} ({low:.1%} to {high:.1%})"
    for who, searches, seconds in ((contest.bot, *total[1:3]), (RELEASED, *total[3:])):
        if searches and seconds:
            line += f"; {who} takes {1000 * seconds / searches:.0f} ms a searched move"
            line += f", and {seconds / games:.1f} s a game"
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="GAME")
    parser.add_argument("--bot", default="search:quick")
    parser.add_argument("--against", default=RELEASED)
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2027)
    parser.add_argument("--jobs", type=int, default=os.cpu_count())
    asked = parser.parse_args()
    if unknown := set(asked.ids) - set(hoitoi.catalog()):
        parser.error(f"there is no game called {', '.join(sorted(unknown))}")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as the commands do
    with multiprocessing.Pool(asked.jobs) as pool:
        for id in asked.ids or hoitoi.catalog():
            for match in [each for each in UNUSUAL if each.game == id] or [Match(id)]:
                contest, outcomes = Contest(match, asked.bot, asked.against, asked.seed), []
                for outcome in pool.imap(partial(play, contest), range(asked.games)):
                    outcomes.append(outcome)
                    if len(outcomes) % 20 == 0 and len(outcomes) < asked.games:
                        print(
                            f"  so far, {summary(contest, outcomes)}", file=sys.stderr, flush=True
                        )
                print(summary(contest, outcomes), flush=True)


if __name__ == "__main__":
    main()
