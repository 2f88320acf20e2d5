"""Where every card lies. `turn.py` moves them, and `view.py` says who sees them."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.bits import lowest
from hoitoi.core.state import State
from hoitoi.games.nimmt.rules.cards import DECK, HAND, HIGHEST, NO_CARD
from hoitoi.games.nimmt.rules.rows import ROWS, nearest_rows

# The phases. Each asks for the kind of move that has its name.
PLAY: Final = 0
DRAFT: Final = 128
TAKE: Final = 256
PLACE: Final = 384


@mypyc_attr(serializable=True)
class Position(State):
    limit: int
    rounds: int  # 0 plays to the limit
    highest: int
    draft: bool
    both_ends: bool

    phase: int
    asked: i64  # the set of seats that are waited for
    turn: int
    hands: list[list[int]]  # each in rising order
    picks: list[int]  # each seat's committed card until it is placed, or NO_CARD
    rows: list[list[int]]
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
        return lowest(self.asked)

    def round(self) -> int:
        return len(self.sheet) + (0 if self.is_over else 1)

    def ask(self, seats: i64, phase: int) -> None:
        self.asked = seats
        self.phase = phase

    def rows_for(self, card: int) -> i64:
        """The set of rows to which the card may go."""
        return nearest_rows(card, self.rows, self.both_ends)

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
        self.piles = copied(other.piles)
        self.stock = other.stock.copy()
        self.history = other.history.copy()
        self.totals = other.totals
        self.sheet = other.sheet


def copied(lists: list[list[int]]) -> list[list[int]]:
    return [each.copy() for each in lists]
