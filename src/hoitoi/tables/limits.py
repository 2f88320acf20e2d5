"""Every limit that the table service sets. A test compares them with docs/hosts/limits.md.

Sizes are fixed. Amounts and rates are in `TableLimits`, which `--limit-scale` multiplies.
"""

import math
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

# Sizes

LONGEST_BOT_NAME = 25_000  # room for the longest strategy, which has a refusal of its own
LONGEST_NAME = 40
LONGEST_LINE = 500  # of chat

# One table

LONGEST_GAME = 60_000  # moves, with those of a record that it was played on from
MOST_MOVES = 10_000  # by bots, since a person last moved
MOST_ENTRIES = 50_000  # in its log: moves, undos, changes of seat and chat
MOST_LISTED = 20_000  # legal moves in an update
MOST_LINES = 5000  # of chat
MOST_CLAIMS = 10  # to seats, unanswered
MOST_PLAYOUTS = 2000  # of a search bot, for one move
SHORTEST_CLOCK = 1
LONGEST_CLOCK = 30 * 24 * 3600

# One player

MOST_SAVED_RULES = 100
MOST_PLAYTEST_GAMES = 20_000

# Memory

MOVES_KEPT = 300_000  # in the tables that stay in memory with nobody connected
IDLE_SECONDS = 300  # after which such a table leaves it

# Seconds

LONGEST_WORK = 20  # of a bot's move, a hint, an upload's check or a piece of a review
HOST_AWAITED_SECONDS = 60  # at a rematch, before someone else can be its host


class Rate(NamedTuple):
    """So many at once, and after those so many a second."""

    burst: float
    per_second: float


@dataclass(frozen=True)
class TableLimits:
    lines_per_player: Rate = Rate(100, 2)
    work_per_player: Rate = Rate(500, 10)
    tables_per_player: int = 500
    tables_in_all: int = 10_000
    reviews_per_player: int = 12  # parts; too few to fill all of the reviewer's places
    reviews_in_all: int = 1000
    playtests_per_player: int = 3
    playtests_in_all: int = 50

    def scaled(self, scale: float) -> Self:
        def times(limit: Rate | int) -> Any:
            if isinstance(limit, Rate):
                return Rate(math.ceil(limit.burst * scale), limit.per_second * scale)
            return math.ceil(limit * scale)

        return replace(self, **{name: times(limit) for name, limit in vars(self).items()})
