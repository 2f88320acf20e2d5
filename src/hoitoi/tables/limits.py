"""Every limit that a server sets. A test compares them with docs/hosts/limits.md.

Sizes are fixed (nesting is in _nesting.py). Amounts and rates are in `Limits`, which
`hoitoi serve --limit-scale` multiplies.
"""

import math
from typing import NamedTuple

# Sizes

LARGEST_MESSAGE = 128 * 1024  # bytes of a request's body, or of a websocket message
LARGEST_UPLOAD = 8 * 1024 * 1024  # bytes of a body that holds a record or a log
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

# Memory

MOVES_KEPT = 300_000  # in the tables that stay in memory with nobody connected
IDLE_SECONDS = 300  # after which such a table leaves it

# Seconds

LONGEST_WORK = 20  # of a bot's move, a hint, an upload's check or a piece of a review
HOST_AWAITED_SECONDS = 60  # at a rematch, before someone else can be its host
HELLO_SECONDS = 30  # for a websocket's first message
REQUEST_SECONDS = 60  # to send a request; a connection is dropped within twice this

BYTES_A_REQUEST = 16 * 1024  # of an answer count as one more request


class Rate(NamedTuple):
    """So many at once, and after those so many a second."""

    burst: float
    per_second: float


WRONG_PASSWORDS = Rate(20, 0.1)  # for an address, at any scale
RECOVERY_REQUESTS = Rate(20, 0.02)  # likewise


class Limits(NamedTuple):
    """A household, a tunnel or a test suite is one address, so an address is allowed a crowd."""

    requests_per_address: Rate = Rate(10_000, 1000)
    players_per_address: Rate = Rate(5000, 5)
    tables_per_address: Rate = Rate(2000, 20)
    messages_per_connection: Rate = Rate(2000, 200)
    lines_per_player: Rate = Rate(100, 2)
    work_per_player: Rate = Rate(500, 10)
    tables_per_player: int = 500
    tables_in_all: int = 10_000
    connections_per_player: int = 500
    connections_per_address: int = 5000
    connections_in_all: int = 10_000
    uploads_per_address: int = 20
    uploads_in_all: int = 50
    jobs_per_player: int = 500
    jobs_in_all: int = 5000
    reviews_per_player: int = 12  # parts; too few to fill all of the reviewer's places
    reviews_in_all: int = 1000
    workers: int = 4

    def scaled(self, scale: float) -> "Limits":
        def times(limit: Rate | int) -> Rate | int:
            if isinstance(limit, Rate):
                return Rate(math.ceil(limit.burst * scale), limit.per_second * scale)
            return math.ceil(limit * scale)

        return Limits._make(times(getattr(self, name)) for name in self._fields)


USUAL = Limits()
