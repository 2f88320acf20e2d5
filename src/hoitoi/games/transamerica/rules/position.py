"""Where everything lies. `turn.py` moves it, and `view.py` says who sees it."""

from typing import Final, NamedTuple

from mypy_extensions import mypyc_attr

from hoitoi.core.state import State
from hoitoi.games.transamerica.rules.board import ALL_DECKS, LINES, SMALL_TABLE_DECKS, prices_with
from hoitoi.games.transamerica.rules.railway import Railway
from hoitoi.games.transamerica.rules.steiner import cheapest_tree

BUILDING_POINTS: Final = 2


class Count(NamedTuple):
    """A round as it was scored."""

    markers: list[int]
    tracks: list[int]
    hands: list[list[int]]
    missing: list[list[int]]  # by seat: the lines that it paid for


@mypyc_attr(serializable=True)
class Position(State):
    supply: int
    finish_turn: bool
    full_pass: bool
    marker_counts: bool
    survivors_win: bool

    railway: Railway
    placing: bool  # markers, before any track
    mover: int
    budget: int  # the mover's building points
    passes: int  # turns in a row without a track
    end_mark: int

    # These are replaced, never changed, so copies and events share them.
    hands: list[list[int]]  # a city of each region
    undealt: list[int]
    complete: list[int]  # the seats that have joined their cities
    totals: list[int]
    sheet: list[list[int]]  # the points lost in each finished round
    last_count: Count | None

    def read_options(self) -> None:
        options = self.setup.options
        self.supply = options["tracks"] or LINES
        self.finish_turn = options["finish_turn"]
        self.full_pass = options["full_pass"]
        self.marker_counts = options["marker_counts"]
        self.survivors_win = options["winner"] == "survivors"

    def decks(self) -> list[list[int]]:
        """The cards in use, by region."""
        small = self.players <= 3 and self.setup.options["small_table"]
        return SMALL_TABLE_DECKS if small else ALL_DECKS

    def round(self) -> int:
        return len(self.sheet) + (0 if self.is_over else 1)

    def opener(self) -> int:
        return (self.round() - 1) % self.players

    def has_built(self) -> bool:
        """In this turn."""
        return self.budget < BUILDING_POINTS

    def deal_from(self, decks: list[list[int]]) -> None:
        self.hands = [[deck[seat] for deck in decks] for seat in range(self.players)]
        self.undealt = [card for deck in decks for card in deck[self.players :]]

    def goals(self, seat: int) -> list[int]:
        """The points that the seat has to join."""
        hand = self.hands[seat]
        return [self.railway.markers[seat], *hand] if self.marker_counts else hand

    def missing(self, points: list[int]) -> list[int]:
        """The cheapest empty lines that would join the points."""
        apart = self.railway.one_of_each_network(points)
        return cheapest_tree(apart, prices_with(self.railway.tracks))

    def winners_with(self, totals: list[int]) -> list[int]:
        """Who wins a game that ends on these totals. If nobody survives, the most points do."""
        least = min(max(totals), self.end_mark + 1) if self.survivors_win else max(totals)
        return [seat for seat, total in enumerate(totals) if total >= least]

    def pieces(self) -> list[int]:
        return [card for cards in [*self.hands, self.undealt] for card in cards]

    def copy_from(self, other: "Position") -> None:
        self.supply = other.supply
        self.finish_turn = other.finish_turn
        self.full_pass = other.full_pass
        self.marker_counts = other.marker_counts
        self.survivors_win = other.survivors_win
        self.railway = other.railway.copy()
        self.placing = other.placing
        self.mover = other.mover
        self.budget = other.budget
        self.passes = other.passes
        self.end_mark = other.end_mark
        self.hands = other.hands
        self.undealt = other.undealt
        self.complete = other.complete
        self.totals = other.totals
        self.sheet = other.sheet
        self.last_count = other.last_count
