"""The adapters' actions and observations, which are permanent."""

from typing import ClassVar, Final, cast, final

from mypy_extensions import i64

from hoitoi.core.bits import bit, lowest, size_of, without_lowest
from hoitoi.core.state import State
from hoitoi.encoding.actions import DECLINE, DONE, Encoding
from hoitoi.encoding.observation import NONE, Observation
from hoitoi.games.pandemic.rules.board import CITIES, COLOUR_NAMES, COLOURS
from hoitoi.games.pandemic.rules.cards import (
    CARD_NAMES,
    EPIDEMIC,
    EVENT_CARDS,
    EVENT_NAMES,
    FORESEEN,
    NO_CARD,
    of_colour,
)
from hoitoi.games.pandemic.rules.notation import VERBS, VOCABULARY, first_word, words_of
from hoitoi.games.pandemic.rules.position import (
    ANSWERING,
    ARRANGING,
    CUBES,
    FULL,
    MOST_OUTBREAKS,
    SPECTATOR,
    Position,
)
from hoitoi.games.pandemic.rules.view import is_event_possible, known_layers

ROLES: Final = [
    *("medic", "engineer", "researcher", "dispatcher"),
    *("scientist", "planner", "specialist"),
]
ACTIONS: Final = [
    *(DONE, DECLINE, *[verb for verb in VERBS if verb not in EVENT_NAMES], "propose"),
    *(*CARD_NAMES[:EPIDEMIC], *COLOUR_NAMES, *ROLES),
]
OF_WORD: Final = [ACTIONS.index(word) if word in ACTIONS else NONE for word in VOCABULARY]
CARDS: Final = EPIDEMIC  # all the others come before it
EVENTS: Final = CARDS - CITIES
PHASES: Final = 8


@final
class PandemicEncoding(Encoding):
    actions: ClassVar[list[str]] = ACTIONS
    longest_move: ClassVar[int] = 8
    cooperative: ClassVar[bool] = True

    def action(self, state: State, seat: i64, move: i64, step: i64) -> i64:
        if step == 0:
            return OF_WORD[first_word(move)]
        words = words_of(cast(Position, state), seat, move)
        return OF_WORD[words[step]] if step < len(words) else 0

    def may_interrupt(self, state: State) -> i64:
        position = cast(Position, state)
        seats: i64 = 0
        if not position.is_held_up() and is_event_possible(position):
            for seat in range(position.players):
                known = position.known_hand(seat, SPECTATOR)
                stores = position.stored != NO_CARD and position.roles[seat].stores_events
                if known != position.hands[seat] or known & EVENT_CARDS or stores:
                    seats |= bit(seat)
        return seats

    def observe(self, state: State, seat: i64, out: Observation) -> None:
        position = cast(Position, state)
        out.one("phase", PHASES, position.phase)
        out.one("step", PHASES, position.step)
        out.one_seat("current", position.current)
        out.one_seat("mover", position.mover)
        out.field("progress", 3)
        out.put(0, position.actions_left, 4)
        out.mark(1 if position.jetted else NONE)
        out.put(2, position.turned, 4)
        _players(out, position, seat)
        _diseases(out, position)
        _decks(out, position, seat)
        is_asked = position.phase == ANSWERING
        out.one_seat("requester", position.requester if is_asked else NONE)
        out.field("request", len(ACTIONS))
        if is_asked:
            words = words_of(position, position.requester, position.request)
            out.count([OF_WORD[word] for word in words], 1)


def _players(out: Observation, position: Position, seat: i64) -> None:
    players = out.players
    hands = [position.known_hand(out.seat_at(place), seat) for place in range(players)]
    out.table("roles", players, len(ROLES))
    for other, role in enumerate(position.roles):
        out.mark(out.place_of(other) * len(ROLES) + ROLES.index(role.name))
    out.table("pawns", players, CITIES)
    for other, city in enumerate(position.pawns):
        out.mark(out.place_of(other) * CITIES + city)
    out.table("hands", players, CARDS)
    for place, hand in enumerate(hands):
        out.mark_each(hand, place * CARDS)
    out.table("colours", players, COLOURS)
    for place, hand in enumerate(hands):
        for colour in range(COLOURS):
            out.put(place * COLOURS + colour, size_of(of_colour(hand, colour)), 5)
    out.by_seat("hand_sizes", [size_of(hand) for hand in position.hands], 7)
    out.one("stored", EVENTS, NONE if position.stored == NO_CARD else position.stored - CITIES)
    out.field("discards", CARDS)
    for card in position.discards:
        out.mark(NONE if card == EPIDEMIC else card)
    out.members("spent", EVENTS, position.spent >> CITIES)


def _diseases(out: Observation, position: Position) -> None:
    out.members("labs", CITIES, position.labs)
    out.members("quarantined", CITIES, position.quarantined())
    out.table("cubes", COLOURS, CITIES)
    for city, cubes in enumerate(position.cubes):
        for colour in range(COLOURS if cubes else 0):
            out.put(colour * CITIES + city, position.cubes_at(city, colour), FULL)
    out.field("supply", COLOURS)
    for colour, left in enumerate(position.supply):
        out.put(colour, left, CUBES)
    out.members("cured", COLOURS, position.cured)
    out.field("eradicated", COLOURS)
    for colour in range(COLOURS):
        out.mark(colour if position.is_eradicated(colour) else NONE)
    out.number("outbreaks", position.outbreaks, MOST_OUTBREAKS)
    out.field("epidemics", 2)
    out.put(0, position.epidemics, 6)
    out.put(1, position.drawn_epidemics, 2)
    out.number("rate", position.rate(), 4)
    out.flag("silent_night", position.silent_night)


def _decks(out: Observation, position: Position, seat: i64) -> None:
    out.number("deck", len(position.deck), 50)
    out.field("pile", 2)
    for cards, has_epidemic in position.piles_left()[:1]:
        out.put(0, cards, 10)
        out.mark(1 if has_epidemic else NONE)
    _infection_places(out, position, seat)
    out.counts("infection_discards", CITIES, position.infection_discards, 1)
    out.field("forecast", CITIES)
    if position.phase == ARRANGING and (position.open_hands or seat == position.mover):
        for place, city in enumerate(position.top_infections()):
            out.put(city, FORESEEN - place, FORESEEN)


def _infection_places(out: Observation, position: Position, seat: i64) -> None:
    """How near the top each card can lie, and how far from it: 1 / place, or 0 if not there."""
    out.table("infection_places", 2, CITIES)
    size: i64 = len(position.infection_deck)
    placed: i64 = 0
    for width, low, layer in known_layers(position, seat):  # the narrowest, which say most, first
        cards: i64 = layer & ~placed
        placed |= cards
        while cards:
            out.put(lowest(cards), 1, size - low - width + 1)
            out.put(CITIES + lowest(cards), 1, size - low)
            cards = without_lowest(cards)
