"""Where every card lies, and the small steps from which turns and special sets are made."""

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.state import State
from hoitoi.games.birdsong.designs.menu import HIGHEST_COUNT
from hoitoi.games.birdsong.rules.actions import DUTIES, OPEN
from hoitoi.games.birdsong.rules.cards import (
    A_BIRD,
    EACH_FUNCTION,
    EACH_NUMBER,
    Cards,
    kind_at,
    kinds_in,
    names_of,
    one,
    size,
    without,
)
from hoitoi.games.birdsong.rules.events import (
    Count,
    Draw,
    Follow,
    Limit,
    Nothing,
    Pass,
    Passed,
    SomeCards,
)
from hoitoi.games.birdsong.rules.place import Place
from hoitoi.games.birdsong.rules.seasons import (
    SPRING,
    YEAR,
    Weather,
    names_by_turn,
    packed_turns,
    season_names,
)
from hoitoi.games.birdsong.rules.variant import Variant


@mypyc_attr(serializable=True)
class Position(State):
    variant: Variant
    deal: i64  # of the match, from 1
    results: list[list[int]]  # each finished deal's scores; replaced, so copies share it

    deck: list[int]  # never changed after the deal, so copies share it
    deck_size: i64  # the cards not yet drawn are the first this many
    dry: bool  # a draw has failed, so there are no more
    gone: Cards  # played and discarded

    opener: i64
    round: i64
    turns: i64  # taken in this deal
    mover: i64  # whose turn it is
    asked: i64  # the mover, or a seat that has to discard
    has_moved: bool  # the mover's move is made, and only its discards remain
    count: i64
    duty: i64
    limit: i64
    perches: i64  # in a row
    top: i64  # the action that put the cards on show
    top_seat: i64

    places: list[Place]  # one a seat
    listed: list[int] | None  # the asked seat's moves, once worked out

    def after(self, seat: i64) -> i64:
        return 0 if seat + 1 == self.players else seat + 1

    def before(self, seat: i64) -> i64:
        return seat - 1 if seat else self.players - 1

    def everyone_from(self, first: i64) -> list[int]:
        return [(first + step) % self.players for step in range(self.players)]

    def next_asked(self) -> i64:
        """The first from the mover who owes a discard, or else the mover."""
        seat = self.mover
        for _ in self.places:
            if self.places[seat].owed:
                break
            seat = self.after(seat)
        return seat

    def season(self) -> i64:
        """The table's."""
        return self.season_in(self.round)

    def season_in(self, round: i64) -> i64:
        first: i64 = SPRING
        return first << ((round - 1) & 3) if self.variant.seasons else 0

    def seasons_of(self, seat: i64) -> i64:
        return self.places[seat].own_seasons & YEAR or self.season()

    def weather_of(self, seat: i64) -> Weather:
        return self.variant.weather[self.seasons_of(seat)]

    def totals(self) -> list[int]:
        """Of the deals that are finished."""
        totals = [0] * self.players
        for scores in self.results:
            for seat, score in enumerate(scores):
                totals[seat] += score
        return totals

    def hand_sizes(self) -> list[int]:
        return [place.size for place in self.places]

    def excess(self, seat: i64) -> i64:
        """How many cards the seat holds over the hand limit."""
        return max(self.places[seat].size - self.limit, 0) if self.variant.hand_limit else 0

    def spend(self, seat: i64, cards: Cards) -> None:
        place, giver = self.places[seat], self.places[self.after(seat)]
        place.hand -= cards
        place.size = size(place.hand)
        self.gone += cards
        if giver.known:
            giver.known = without(giver.known, cards)

    def draw(self, seats: list[int], each: i64) -> None:
        """They all draw, in that order; or, if the deck cannot cover it, nobody ever does again."""
        if self.deck_size < each * len(seats) and not self.dry:
            self.dry = True
            self.tell("dry", Nothing())
        if self.dry or each == 0:
            return
        for seat in seats:
            place, drawn = self.places[seat], self.off_the_deck(each)
            place.hand += drawn
            place.size += each
            self.tell_alone("drawn", seat, drawn)
        if self.events is not None:
            self.tell("draw", Draw(seats=seats, each=each))

    def tell_alone(self, event: str, seat: i64, cards: Cards) -> None:
        if self.events is not None and cards:
            self.tell(event, SomeCards(seat=seat, cards=names_of(cards)), [seat])

    def off_the_deck(self, cards: i64) -> Cards:
        drawn: Cards = 0
        for _ in range(cards):
            self.deck_size -= 1
            drawn += one(self.deck[self.deck_size])
        return drawn

    def owe(self, seat: i64, cards: i64) -> None:
        """The seat is to discard that many more, once all the draws are made."""
        self.places[seat].owed += cards

    def reset_count(self, count: i64) -> None:
        self.set_count(count, self.variant.duty_after(OPEN))

    def set_count(self, count: i64, duty: i64) -> None:
        self.count = max(i64(1), min(count, i64(HIGHEST_COUNT)))
        self.duty = duty
        if self.events is not None:
            self.tell("count", Count(count=self.count, duty=DUTIES[duty]))

    def move_limit(self, change: i64) -> None:
        limit = max(self.variant.lowest_limit, min(self.variant.highest_limit, self.limit + change))
        if self.variant.hand_limit and limit != self.limit:
            self.limit = limit
            if self.events is not None:
                self.tell("limit", Limit(limit=limit))

    def follow(self, seat: i64, seasons: i64, turns: i64) -> None:
        """On its next turns the seat follows these seasons, whatever it was to follow before."""
        own = self.places[seat].own_seasons = packed_turns([int(seasons)] * turns)
        if self.events is not None:
            names, by_turn = season_names(seasons), names_by_turn(own)
            self.tell("follow", Follow(seat=seat, seasons=names, turns=turns, own_seasons=by_turn))

    def pass_cards(self) -> None:
        """All at once, each seat passes a random card, if it has one, to the seat before it."""
        if self.variant.cards_kept and 0 in self.hand_sizes():
            return  # somebody would lose a last card
        passed = [self._random_card(place.hand) for place in self.places]
        for seat, place in enumerate(self.places):
            given, taken = passed[seat], passed[self.after(seat)]
            place.hand += taken - given
            place.size = size(place.hand)
            # What the taker passed on may be any card, unless it came straight back.
            lost = taken if self.players == 2 else A_BIRD + EACH_NUMBER + EACH_FUNCTION
            place.known = without(place.known, lost) + given
            self.tell_alone("given", seat, given)
            self.tell_alone("drawn", seat, taken)
        if self.events is not None:
            givers = [seat for seat, card in enumerate(passed) if card]
            routes = [Passed(giver=seat, taker=self.before(seat)) for seat in givers]
            self.tell("pass", Pass(passed=routes, hand_sizes=self.hand_sizes()))

    def _random_card(self, hand: Cards) -> Cards:
        return one(kind_at(hand, self.chance.pick(size(hand)))) if hand else 0

    def pieces(self) -> list[int]:
        held = [kind for place in self.places for kind in kinds_in(place.hand)]
        return held + kinds_in(self.gone) + self.deck[: self.deck_size]

    def copy_from(self, other: "Position") -> None:
        self.variant = other.variant
        self.deal = other.deal
        self.results = other.results
        self.turns = other.turns
        self.deck = other.deck
        self.deck_size = other.deck_size
        self.dry = other.dry
        self.gone = other.gone
        self.opener = other.opener
        self.round = other.round
        self.mover = other.mover
        self.asked = other.asked
        self.has_moved = other.has_moved
        self.count = other.count
        self.duty = other.duty
        self.limit = other.limit
        self.perches = other.perches
        self.top = other.top
        self.top_seat = other.top_seat
        self.places = [place.copy() for place in other.places]
        self.listed = other.listed
