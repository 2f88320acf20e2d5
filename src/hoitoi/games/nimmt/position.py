"""Where every card lies. `rules.py` moves them, and `knowledge.py` says who sees them."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.state import State
from hoitoi.games.nimmt.cards import DECK, HAND, HIGHEST, NO_CARD, ROWS

MOST_SEATS: Final = 10
SEATS_IN: Final = [
    [seat for seat in range(MOST_SEATS) if bits >> seat & 1] for bits in range(1 << MOST_SEATS)
]
FIRST_SEAT: Final = [seats[0] if seats else -1 for seats in SEATS_IN]


@mypyc_attr(serializable=True)
class Position(State):
    limit: int
    rounds: int  # 0 plays to the limit
    highest: int
    draft: bool
    both_ends: bool

    phase: int  # the kind of move that is asked for
    asked: int  # a bit for each seat that is waited for
    turn: int
    hands: list[list[int]]  # each in rising order
    picks: list[int]  # each seat's committed card until it is placed, or NO_CARD
    rows: list[list[int]]
    ends: list[int]  # each row's last card
    piles: list[list[int]]
    stock: list[int]  # the unused cards; in a draft, those on offer
    history: list[int]  # the round's revealed cards, turn by turn and seat by seat

    # These two are replaced, never changed, so copies and events share them.
    totals: list[int]
    sheet: list[list[int]]  # the heads taken in each finished round

    def read_options(self) -> None:
        options = self.setup.options
        self.limit = options["limit"]
        self.rounds = options["rounds"] or 0
        self.highest = HAND * self.players + ROWS if options["deck"] == "tactics" else HIGHEST
        self.draft = options["draft"]
        self.both_ends = options["both_ends"]

    @property
    def mover(self) -> int:
        """The first seat that is waited for."""
        return FIRST_SEAT[self.asked]

    def ask(self, seats: int, phase: int) -> None:
        self.asked = seats
        self.phase = phase

    def lay_rows(self, rows: list[list[int]]) -> None:
        self.rows = rows
        self.ends = [cards[-1] if cards else NO_CARD for cards in rows]

    def whole_deck(self) -> list[int]:
        return DECK[: self.highest]

    def pieces(self) -> list[int]:
        places = [*self.hands, *self.rows, *self.piles, self.picks, self.stock]
        return [card for place in places for card in place if card != NO_CARD]

    def copy_from(self, other: "Position") -> None:
        self.limit = other.limit
        self.rounds = other.rounds
        self.highest = other.highest
        self.draft = other.draft
        self.both_ends = other.both_ends
        self.phase = other.phase
        self.asked = other.asked
        self.turn = other.turn
        self.hands = copied(other.hands)
        self.picks = other.picks.copy()
        self.rows = copied(other.rows)
        self.ends = other.ends.copy()
        self.piles = copied(other.piles)
        self.stock = other.stock.copy()
        self.history = other.history.copy()
        self.totals = other.totals
        self.sheet = other.sheet


def copied(lists: list[list[int]]) -> list[list[int]]:
    return [each.copy() for each in lists]
