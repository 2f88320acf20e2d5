"""Where every card lies. `rules.py` moves them, and `knowledge.py` says who sees them."""

from typing import Final

from mypy_extensions import mypyc_attr

from hoitoi.core.state import State
from hoitoi.games.tichu.rules.cards import count, each_card, names_of, number_of
from hoitoi.games.tichu.rules.moves import HAND, SEATS

GRAND: Final = 0
EXCHANGE: Final = 1
LEAD: Final = 2
FOLLOW: Final = 3
COLLECTING: Final = 4
LAST_DRAGON: Final = 5  # the Dragon has ended the round, and its trick is still to be given away
OVER: Final = 6
PHASE_NAMES: Final = ["grand", "exchange", "lead", "follow", "collect", "last_dragon", "over"]

EVERYONE: Final = 15
NOBODY: Final = -1
TICHU_STAKE: Final = 100
GRAND_STAKE: Final = 200


def after(seat: int, steps: int = 1) -> int:
    return (seat + steps) & 3


def partner_of(seat: int) -> int:
    return seat ^ 2


def gift_slot(giver: int, taker: int) -> int:
    """Where `Position.gifts` keeps the card from one seat to another."""
    return 3 * giver + ((taker - giver) & 3) - 1


@mypyc_attr(serializable=True)
class Position(State):
    target: int
    dodge_on_lead: bool
    play_on_ties: bool

    phase: int
    undecided: int  # a bit for each seat that has yet to answer Grand Tichu, or to give
    mover: int  # the seat that is awaited; while several are, the first
    opener: int  # who held the Mah Jong when play began
    top: int  # the combination to beat
    owner: int  # who played it
    wish: int  # a rank, or 0

    hands: list[int]
    piles: list[int]
    trick: int
    aside: int  # the Dog, once it is played
    history: list[int]  # the round's moves since the exchange: a seat, its action, a seat, ...

    # The rest are replaced, never changed, so copies share them.
    undealt: list[int]  # each seat's last six cards
    gifts: list[int]  # see `gift_slot`; 0 until committed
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
        return count(self.hands[seat])

    def played(self) -> int:
        piles = self.piles
        return self.trick | self.aside | piles[0] | piles[1] | piles[2] | piles[3]

    def is_undecided(self, seat: int) -> bool:
        return self.undecided >> seat & 1 == 1

    def may_call(self, seat: int) -> bool:
        if self.stakes[seat] or self.phase > COLLECTING:
            return False
        return self.phase < LEAD or self.size(seat) == HAND

    def has_passed(self, seat: int) -> bool:
        """Since the top play."""
        if self.top == 0 or self.phase > COLLECTING or seat == self.owner or not self.hands[seat]:
            return False
        return self.phase == COLLECTING or (seat - self.owner) & 3 < (self.mover - self.owner) & 3

    def first_with_cards(self, seat: int) -> int:
        """This seat, or the next after it that is not out."""
        while not self.hands[seat]:
            seat = after(seat)
        return seat

    def require_cards(self, seat: int, cards: int) -> None:
        missing = cards & ~self.hands[seat]
        if missing:
            raise self.illegal("not_in_hand", cards=names_of(missing))

    def pieces(self) -> list[int]:
        places = [*self.hands, *self.piles, *self.undealt, self.trick, self.aside]
        if self.phase == EXCHANGE:
            places += self.gifts
        return [number_of(card) for cards in places if cards for card in each_card(cards)]

    def team(self, seat: int) -> int:
        return seat & 1

    def scores(self) -> list[int]:
        return [self.totals[self.team(seat)] for seat in range(SEATS)]

    def copy_from(self, other: "Position") -> None:
        self.target = other.target
        self.dodge_on_lead = other.dodge_on_lead
        self.play_on_ties = other.play_on_ties
        self.phase = other.phase
        self.undecided = other.undecided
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
        self.undealt = other.undealt
        self.gifts = other.gifts
        self.stakes = other.stakes
        self.out = other.out
        self.totals = other.totals
        self.sheet = other.sheet
        self.bonuses = other.bonuses
        self.left = other.left
