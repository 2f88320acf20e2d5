"""Where every card lies, and the small steps from which turns and special sets are made."""

from typing import Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.state import State
from hoitoi.games.birdsong.actions import DUTIES, OPEN
from hoitoi.games.birdsong.cards import (
    A_BIRD,
    EACH_FUNCTION,
    EACH_NUMBER,
    Cards,
    kinds_in,
    names_of,
    one,
    size,
    without,
)
from hoitoi.games.birdsong.seasons import YEAR, season_names
from hoitoi.games.birdsong.variant import Variant

HAND: Final = 8
LOWEST_LIMIT: Final = 4
HIGHEST_LIMIT: Final = 12


@mypyc_attr(serializable=True)
class Position(State):
    variant: Variant
    sets_in_play: i64  # a bit for each special set

    deck: list[int]  # never changed after the deal, so copies share it
    deck_size: i64  # the cards not yet drawn are the first this many
    dry: bool  # a draw has failed, so there are no more
    gone: Cards  # played and discarded

    opener: i64
    round: i64
    mover: i64  # whose turn it is
    asked: i64  # the mover, or a seat that has to discard
    has_moved: bool  # the mover's move is made, and only its discards remain
    discarding: bool  # some seat may owe a discard
    count: i64
    duty: i64
    limit: i64
    perches: i64  # in a row
    top: i64  # the action that put the cards on show
    top_seat: i64

    # One a seat
    hands: list[Cards]
    sizes: list[int]  # of the hands
    owed: list[int]  # how many cards it has to discard
    bound: list[int]  # a bit for each special set that binds its next turn
    own_seasons: list[int]  # four bits for each coming turn on which it leaves the table's season
    known: list[Cards]  # cards that it passed, and which their taker must still hold
    last_verbs: list[int]

    listed: list[int] | None  # the asked seat's moves, once worked out

    def after(self, seat: i64) -> i64:
        return 0 if seat + 1 == self.players else seat + 1

    def before(self, seat: i64) -> i64:
        return seat - 1 if seat else self.players - 1

    def everyone_from(self, first: i64) -> list[int]:
        return [(first + step) % self.players for step in range(self.players)]

    def season(self) -> i64:
        """The table's."""
        return 1 << (self.round - 1) % 4 if self.variant.seasons else 0

    def seasons_of(self, seat: i64) -> i64:
        return self.own_seasons[seat] & YEAR or self.season()

    def spend(self, seat: i64, cards: Cards) -> None:
        self.hands[seat] -= cards
        self.sizes[seat] -= size(cards)
        self.gone += cards
        giver = self.after(seat)
        if self.known[giver]:
            self.known[giver] = without(self.known[giver], cards)

    def draw(self, seats: list[int], each: i64) -> None:
        """They all draw, in that order; or, if the deck cannot cover it, nobody ever does again."""
        if self.dry:
            return
        if self.deck_size < each * len(seats):
            self.dry = True
            self.tell("dry", {})
            return
        for seat in seats:
            drawn: Cards = 0
            for _ in range(each):
                self.deck_size -= 1
                drawn += one(self.deck[self.deck_size])
            self.hands[seat] += drawn
            self.sizes[seat] += each
            if self.events is not None:
                self.tell("drawn", {"seat": seat, "cards": names_of(drawn)}, [seat])
        if self.events is not None:
            self.tell("draw", {"seats": seats, "each": each})

    def owe(self, seat: i64, cards: i64) -> None:
        """The seat is to discard that many more, once all the draws are made."""
        self.owed[seat] += cards
        self.discarding = True

    def reset_count(self, count: i64) -> None:
        self.count = count
        self.duty = self.variant.duty_after(OPEN)
        if self.events is not None:
            self.tell("count", {"count": count, "duty": DUTIES[self.duty]})

    def move_limit(self, change: i64) -> None:
        limit = max(LOWEST_LIMIT, min(HIGHEST_LIMIT, int(self.limit + change)))
        if self.variant.hand_limit and limit != self.limit:
            self.limit = limit
            self.tell("limit", {"limit": limit})

    def follow(self, seat: i64, seasons: i64, turns: i64) -> None:
        """On its next turns the seat follows these seasons, whatever it was to follow before."""
        self.own_seasons[seat] = sum([seasons << 4 * turn for turn in range(turns)])
        if self.events is not None:
            self.tell("follow", {"seat": seat, "seasons": season_names(seasons), "turns": turns})

    def pass_cards(self) -> None:
        """All at once, each seat passes a random card, if it has one, to the seat before it."""
        passed = [self._random_card(hand) for hand in self.hands]
        for seat in range(self.players):
            given, taken = passed[seat], passed[self.after(seat)]
            self.hands[seat] += taken - given
            self.sizes[seat] = size(self.hands[seat])
            # What the taker passed on may be any card, unless it came straight back.
            lost = taken if self.players == 2 else A_BIRD + EACH_NUMBER + EACH_FUNCTION
            self.known[seat] = without(self.known[seat], lost) + given
            if self.events is not None and given:
                self.tell("given", {"seat": seat, "cards": names_of(given)}, [seat])
            if self.events is not None and taken:
                self.tell("drawn", {"seat": seat, "cards": names_of(taken)}, [seat])
        if self.events is not None:
            self.tell("pass", {"hand_sizes": self.sizes.copy()})

    def _random_card(self, hand: Cards) -> Cards:
        return one(kinds_in(hand)[self.chance.pick(size(hand))]) if hand else 0

    def pieces(self) -> list[int]:
        held = [kind for cards in [*self.hands, self.gone] for kind in kinds_in(cards)]
        return held + self.deck[: self.deck_size]

    def copy_from(self, other: "Position") -> None:
        self.variant = other.variant
        self.sets_in_play = other.sets_in_play
        self.deck = other.deck
        self.deck_size = other.deck_size
        self.dry = other.dry
        self.gone = other.gone
        self.opener = other.opener
        self.round = other.round
        self.mover = other.mover
        self.asked = other.asked
        self.has_moved = other.has_moved
        self.discarding = other.discarding
        self.count = other.count
        self.duty = other.duty
        self.limit = other.limit
        self.perches = other.perches
        self.top = other.top
        self.top_seat = other.top_seat
        self.hands = other.hands.copy()
        self.sizes = other.sizes.copy()
        self.owed = other.owed.copy()
        self.bound = other.bound.copy()
        self.own_seasons = other.own_seasons.copy()
        self.known = other.known.copy()
        self.last_verbs = other.last_verbs.copy()
        self.listed = other.listed
