"""Where every card lies. `turn.py` moves them, and `view.py` says who sees them."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import members, size_of
from hoitoi.core.state import State
from hoitoi.games.tichu.rules.combinations import DRAGON_RANK, NOTHING, rank_of

SEATS: Final = 4
NOBODY: Final = -1
FIRST_CARDS: Final = 8
HAND: Final = 14
TICHU_STAKE: Final = 100
GRAND_STAKE: Final = 200

# The phases of a round, in their order.
GRAND: Final = 0
EXCHANGE: Final = 1
LEAD: Final = 2
FOLLOW: Final = 3
COLLECTING: Final = 4
LAST_DRAGON: Final = 5  # the Dragon has ended the round, and its trick is still to be given away
OVER: Final = 6


def after(seat: int, steps: int = 1) -> int:
    return (seat + steps) % SEATS


def before(seat: int) -> int:
    return after(seat, SEATS - 1)


def partner_of(seat: int) -> int:
    return after(seat, 2)


def others_of(seat: int) -> list[int]:
    """In the order of play, which is also that of a seat's three gifts."""
    return [after(seat), partner_of(seat), before(seat)]


def steps_between(seat: int, later: int) -> int:
    return (later - seat) % SEATS


def no_gifts() -> list[list[int]]:
    return [[0] * SEATS for _ in range(SEATS)]


@mypyc_attr(serializable=True)
class Position(State):
    target: int
    dodge_on_lead: bool
    play_on_ties: bool

    phase: int
    mover: int  # the seat that is awaited; while several are, the first
    opener: int  # who held the Mah Jong when play began
    top: int  # the combination to beat
    owner: int  # who played it
    wish: int  # a rank, or 0

    hands: list[int]
    piles: list[int]
    trick: int
    aside: int  # the Dog, once it is played
    history: list[tuple[int, int]]  # each seat and action since the exchange
    played_by: list[int]  # each seat's cards in it

    # The rest are replaced, never changed, so copies share them.
    undecided: list[int]  # the seats that have yet to answer Grand Tichu, or to give
    undealt: list[int]  # each seat's last six cards
    gifts: list[list[int]]  # by giver and taker: a card, or 0 until it is given
    stakes: list[int]  # what each seat has called
    out: list[int]
    totals: list[int]
    sheet: list[list[int]]  # both teams' scores in each finished round
    bonuses: list[list[int]]  # what each seat's call won or lost in each finished round
    left: list[int]  # the hands when the last round ended

    def read_options(self) -> None:
        options = self.setup.options
        self.target = options["target"]
        self.dodge_on_lead = options["wish_dodge"] == "any_bomb"
        self.play_on_ties = options["tie"] == "play_on"

    def size(self, seat: int) -> int:
        return size_of(self.hands[seat])

    def sizes(self) -> list[int]:
        return [self.size(seat) for seat in range(SEATS)]

    def played(self) -> int:
        piles = self.piles
        return self.trick | self.aside | piles[0] | piles[1] | piles[2] | piles[3]

    def play_has_begun(self) -> bool:
        return self.phase >= LEAD

    def is_to_give(self, seat: int) -> bool:
        return self.phase == EXCHANGE and seat in self.undecided

    def may_call(self, seat: int) -> bool:
        """Once a round, and before the seat's first play."""
        if self.stakes[seat] or self.phase > COLLECTING:
            return False
        return not self.play_has_begun() or self.size(seat) == HAND

    def who_may_call(self) -> list[bool]:
        return [self.may_call(seat) for seat in range(SEATS)]

    def has_passed(self, seat: int) -> bool:
        """Since the top play."""
        if self.top == NOTHING or seat == self.owner or not self.hands[seat]:
            return False
        if self.phase == FOLLOW:
            return steps_between(self.owner, seat) < steps_between(self.owner, self.mover)
        return self.phase == COLLECTING

    def dragon_is_on_top(self) -> bool:
        return rank_of(self.top) == DRAGON_RANK

    def going_out_ends_round(self, seat: int) -> bool:
        """A round ends when both seats of a team are out."""
        return not self.hands[partner_of(seat)]

    def first_with_cards(self, seat: int) -> int:
        """This seat, or the next after it that is not out."""
        while not self.hands[seat]:
            seat = after(seat)
        return seat

    def pieces(self) -> list[int]:
        places = [*self.hands, *self.piles, *self.undealt, self.trick, self.aside]
        if self.phase == EXCHANGE:
            places += [card for given in self.gifts for card in given]
        return [number for cards in places for number in members(cards)]

    def team(self, seat: int) -> int:
        return seat % 2

    def copy_from(self, other: "Position") -> None:
        self.target = other.target
        self.dodge_on_lead = other.dodge_on_lead
        self.play_on_ties = other.play_on_ties
        self.phase = other.phase
        self.mover = other.mover
        self.opener = other.opener
        self.top = other.top
        self.owner = other.owner
        self.wish = other.wish
        self.hands = other.hands.copy()
        self.piles = other.piles.copy()
        self.trick = other.trick
        self.aside = other.aside
        self.history = other.history.copy()
        self.played_by = other.played_by.copy()
        self.undecided = other.undecided
        self.undealt = other.undealt
        self.gifts = other.gifts
        self.stakes = other.stakes
        self.out = other.out
        self.totals = other.totals
        self.sheet = other.sheet
        self.bonuses = other.bonuses
        self.left = other.left


def copy_of(position: Position) -> Position:
    copy = position.clone()
    assert isinstance(copy, Position)
    return copy
