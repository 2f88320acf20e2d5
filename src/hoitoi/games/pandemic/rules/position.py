"""Where everything lies. `turn.py` moves it, and `view.py` says who sees it."""

from typing import Final, Literal

from mypy_extensions import mypyc_attr

from hoitoi.core.bits import bit, has, members, set_of, size_of
from hoitoi.core.state import State
from hoitoi.games.pandemic.rules.actions import TOPICS
from hoitoi.games.pandemic.rules.board import CITIES, COLOURS
from hoitoi.games.pandemic.rules.cards import (
    CITY_CARDS,
    EPIDEMIC,
    EVENT_CARDS,
    FORESEEN,
    IMMUNITY,
    NO_CARD,
    SILENT_NIGHT,
)
from hoitoi.games.pandemic.rules.layers import Layer
from hoitoi.games.pandemic.rules.roles import Role

CUBES: Final = 24  # of each colour
FULL: Final = 3  # the cubes of a colour that a city can hold
DRAWN: Final = 2  # the cards that a turn draws
LABS: Final = 6
MOST_OUTBREAKS: Final = 8
SPECTATOR: Final = -1  # as a viewer
RATES: Final = [2, 2, 2, 3, 3, 4, 4]

Phase = Literal[
    "actions", "epidemic", "between", "infect", "discard", "forecast", "request", "wait"
]
# The steps of a turn, each of which is a window for events.
ACTING: Final = 0
IN_EPIDEMIC: Final = 1
BETWEEN: Final = 2
INFECTING: Final = 3
# A window that holds up a step.
DISCARDING: Final = 4
# Questions to one seat, which hold up a window.
ARRANGING: Final = 5
ANSWERING: Final = 6
WAITING: Final = 7
PHASE_NAMES: Final[list[Phase]] = [
    "actions",
    "epidemic",
    "between",
    "infect",
    "discard",
    "forecast",
    "request",
    "wait",
]


@mypyc_attr(serializable=True)
class Position(State):
    hand_limit: int
    engineer_flight: bool
    last_cube_loses: bool
    last_card_loses: bool
    open_hands: bool
    consent: bool
    rising_rate: bool
    every_card: int  # all player cards but the epidemics
    piles: list[int]  # the sizes of the set-up's piles, from the top, each with its epidemic

    roles: list[Role]  # never changed, so copies share it

    pawns: list[int]
    labs: int
    cubes: list[int]  # for each city, two bits a colour
    supply: list[int]
    cured: int  # a bit a colour
    outbreaks: int
    epidemics: int  # begun so far
    ending: str  # "won", or what ran out; empty during play

    hands: list[int]
    shown: int  # the cards in closed hands that everyone has seen
    stored: int  # the planner's event
    spent: int  # the events that the planner has played, which are out of the game
    deck: list[int]  # both decks have their top card last
    discards: list[int]
    drawn_epidemics: int  # not yet begun
    infection_deck: list[int]
    infection_discards: list[int]
    immune: int
    silent_night: bool
    # One list for everyone with open hands; else each seat's, then the spectator's. They are
    # replaced, never changed, so copies share them.
    layers: list[list[Layer]]

    turn: int
    current: int
    step: int
    window: int  # the step, or DISCARDING
    phase: int  # the window, or a question
    mover: int
    actions_left: int
    jetted: bool
    turned: int  # the infection step's cards so far
    request: int  # while ANSWERING: the action, and whose it is
    requester: int
    declined: int  # four bits a seat, one a topic; until an action is spent or the window changes
    waited: int  # a bit a seat, for as long
    decliners: int  # a bit a seat, for the turn: no rule reads it, but bots take the hint

    def read_options(self) -> None:
        options = self.setup.options
        hands = options["hands"]
        self.hand_limit = options["hand_limit"]
        self.engineer_flight = options["engineer_flight"]
        self.last_cube_loses = options["cube_loss"] == "last_placed"
        self.last_card_loses = options["deck_loss"] == "emptied"
        self.open_hands = options["epidemics"] == 4 if hands == "by_level" else hands == "open"
        self.consent = options["consent"]
        self.rising_rate = options["rate"] == "rising"
        self.every_card = CITY_CARDS | EVENT_CARDS if options["events"] else CITY_CARDS
        piles: int = options["epidemics"]
        cards = size_of(self.every_card) - self.players * self.hand_at_start()
        self.piles = [cards // piles + (2 if pile < cards % piles else 1) for pile in range(piles)]

    def stack_deck(self, cards: list[int], piles: list[tuple[int, bool]]) -> None:
        """Cut shuffled cards into piles, and slip an epidemic into each that holds one."""
        deck: list[int] = []
        used = 0
        for size, has_epidemic in piles:
            pile = cards[used : used + (size - 1 if has_epidemic else size)]
            used += len(pile)
            if has_epidemic:
                pile.insert(self.chance.pick(size), EPIDEMIC)
            deck += pile
        deck.reverse()
        self.deck = deck

    def share_layers(self, known: list[Layer]) -> None:
        self.layers = [known] * (1 if self.open_hands else self.players + 1)

    def settle(self) -> None:
        """Open the window that is due, and wait for the seat that closes it."""
        window, self.mover = self.step, self.current
        if window in (ACTING, INFECTING):
            for seat in range(self.players):
                if size_of(self.hands[seat]) > self.hand_limit:
                    window, self.mover = DISCARDING, seat
        if window != self.window:
            self.forget_answers()
        self.window = self.phase = window

    def forget_answers(self) -> None:
        self.declined = self.waited = 0

    def is_held_up(self) -> bool:
        """Whether a question to one seat has stopped all others."""
        return self.phase > DISCARDING

    def is_start_of_turn(self) -> bool:
        return self.actions_left == self.roles[self.current].actions

    def seat_of(self, role: str) -> int:
        """-1 if nobody has the role."""
        for seat in range(self.players):
            if self.roles[seat].name == role:
                return seat
        return -1

    def role_names(self) -> list[str]:
        return [role.name for role in self.roles]

    def may_jet(self, seat: int) -> bool:
        return self.roles[seat].flies_from_labs and self.engineer_flight and not self.jetted

    def end(self, ending: str) -> None:
        self.ending = ending
        self.is_over = True

    # The board

    def cubes_at(self, city: int, colour: int) -> int:
        return self.cubes[city] >> 2 * colour & FULL

    def add_cubes(self, city: int, colour: int, cubes: int) -> None:
        """From the supply, or back to it if the count is negative."""
        self.cubes[city] += cubes << 2 * colour
        self.supply[colour] -= cubes

    def is_cured(self, colour: int) -> bool:
        return has(self.cured, colour)

    def is_eradicated(self, colour: int) -> bool:
        return self.is_cured(colour) and self.supply[colour] == CUBES

    def has_lab(self, city: int) -> bool:
        return has(self.labs, city)

    def has_spare_lab(self) -> bool:
        return size_of(self.labs) < LABS

    def occupied(self) -> int:
        return set_of(self.pawns)

    def protected(self, colour: int) -> int:
        """The cities in which no cube of the colour can be placed."""
        return self._protected(self.is_cured(colour))

    def quarantined(self) -> int:
        """The cities that are protected even from an uncured disease."""
        return self._protected(False)

    def _protected(self, cured: bool) -> int:
        cities = 0
        for seat in range(self.players):
            cities |= self.roles[seat].protects(self.pawns[seat], cured)
        return cities

    def skips_infection(self) -> bool:
        return self.silent_night and self.step == INFECTING and self.turned == 0

    def rate(self) -> int:
        return RATES[self.epidemics if self.rising_rate else 0]

    # The cards

    def holds(self, seat: int, card: int) -> bool:
        return has(self.hands[seat], card)

    def known_hand(self, seat: int, viewer: int) -> int:
        hand = self.hands[seat]
        return hand if self.open_hands or seat == viewer else hand & self.shown

    def who_sees(self, seat: int) -> list[int] | None:
        """The audience of an event that shows the seat's cards. None is everyone."""
        return None if self.open_hands else [seat]

    def shareable(self, giver: int) -> int:
        """The cards that could pass from the seat, were they in its hand."""
        return CITY_CARDS if self.roles[giver].gives_any_card else bit(self.pawns[giver])

    def givable(self, giver: int) -> int:
        return self.hands[giver] & self.shareable(giver)

    def events_of(self, seat: int) -> int:
        events = self.hands[seat] & EVENT_CARDS
        if self.stored != NO_CARD and self.roles[seat].stores_events:
            return events | bit(self.stored)
        return events

    def playable_events(self) -> int:
        """The events that could be played in this window, by whoever holds them."""
        events = bit(IMMUNITY) if self.step == IN_EPIDEMIC else EVENT_CARDS
        if self.silent_night:
            events &= ~bit(SILENT_NIGHT)
        if not self.infection_discards:
            events &= ~bit(IMMUNITY)
        return events

    def top_infections(self) -> list[int]:
        """What a forecast shows, the next card first."""
        return self.infection_deck[: -FORESEEN - 1 : -1]

    def has_declined(self, seat: int, topic: int) -> bool:
        return has(self.declined, TOPICS * seat + topic)

    def hand_at_start(self) -> int:
        return 6 - self.players

    def piles_left(self) -> list[tuple[int, bool]]:
        """From the top: each pile's cards, and whether its epidemic is still among them."""
        sizes, seen = self.piles, self.epidemics + self.drawn_epidemics
        drawn = sum(sizes) - len(self.deck)
        piles: list[tuple[int, bool]] = []
        for pile, size in enumerate(sizes):
            if drawn < size:
                piles.append((size - max(0, drawn), pile >= seen))
            drawn -= size
        return piles

    def spare_cards(self) -> int:
        """The player cards that can be drawn without losing the game."""
        return len(self.deck) - (1 if self.last_card_loses else 0)

    def turns_left(self) -> int:
        """The turns whose actions can still be played, this one included if it has not drawn."""
        if self.ending == "cards":
            return 0
        return 1 + self.spare_cards() // DRAWN

    def pieces(self) -> list[int]:
        cards = [*self.deck, *self.discards, *[EPIDEMIC] * self.drawn_epidemics]
        for held in [*self.hands, self.spent, 0 if self.stored == NO_CARD else bit(self.stored)]:
            cards += members(held)
        infections = [*self.infection_deck, *self.infection_discards, *members(self.immune)]
        cards += [100 + card for card in infections]
        sick = [city for city in range(CITIES) if self.cubes[city]]
        for colour in range(COLOURS):
            placed = sum([self.cubes_at(city, colour) for city in sick])
            cards += [200 + colour] * (placed + self.supply[colour])
        return cards

    def copy_from(self, other: "Position") -> None:
        self.hand_limit = other.hand_limit
        self.engineer_flight = other.engineer_flight
        self.last_cube_loses = other.last_cube_loses
        self.last_card_loses = other.last_card_loses
        self.open_hands = other.open_hands
        self.consent = other.consent
        self.rising_rate = other.rising_rate
        self.every_card = other.every_card
        self.piles = other.piles
        self.roles = other.roles
        self.pawns = other.pawns.copy()
        self.labs = other.labs
        self.cubes = other.cubes.copy()
        self.supply = other.supply.copy()
        self.cured = other.cured
        self.outbreaks = other.outbreaks
        self.epidemics = other.epidemics
        self.ending = other.ending
        self.hands = other.hands.copy()
        self.shown = other.shown
        self.stored = other.stored
        self.spent = other.spent
        self.deck = other.deck.copy()
        self.discards = other.discards.copy()
        self.drawn_epidemics = other.drawn_epidemics
        self.infection_deck = other.infection_deck.copy()
        self.infection_discards = other.infection_discards.copy()
        self.immune = other.immune
        self.silent_night = other.silent_night
        self.layers = other.layers
        self.turn = other.turn
        self.current = other.current
        self.step = other.step
        self.window = other.window
        self.phase = other.phase
        self.mover = other.mover
        self.actions_left = other.actions_left
        self.jetted = other.jetted
        self.turned = other.turned
        self.request = other.request
        self.requester = other.requester
        self.declined = other.declined
        self.waited = other.waited
        self.decliners = other.decliners
