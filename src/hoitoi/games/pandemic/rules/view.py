"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any, Final, Literal, TypedDict

from hoitoi.core.bits import bit, members, set_of, size_of
from hoitoi.games.pandemic.rules import actions as act
from hoitoi.games.pandemic.rules import layers, notation
from hoitoi.games.pandemic.rules.board import (
    CITIES,
    CITY_NAMES,
    COLOUR_NAMES,
    COLOURS,
    COLOURS_NAMED,
    EVERY_CITY,
    Colour,
)
from hoitoi.games.pandemic.rules.cards import (
    CARD_NAMES,
    CARDS,
    NO_CARD,
    cards_named,
    names_in,
    names_of,
)
from hoitoi.games.pandemic.rules.layers import Layer
from hoitoi.games.pandemic.rules.moves import route
from hoitoi.games.pandemic.rules.position import (
    ANSWERING,
    ARRANGING,
    CUBES,
    FULL,
    MOST_OUTBREAKS,
    PHASE_NAMES,
    SPECTATOR,
    Phase,
    Position,
)
from hoitoi.games.pandemic.rules.roles import roles_named


class OpenRequest(TypedDict):
    seat: int
    move: str


class Pile(TypedDict):
    cards: int
    epidemic: bool


class KnownLayer(TypedDict):
    first: int
    last: int
    cards: list[str]


Fare = Literal["none", "start", "end", "named"]


class Route(TypedDict):
    """A way to move other than on foot, for one action. None stands for every city."""

    way: str
    starts: list[str] | None
    ends: list[str] | None
    fare: Fare  # the card that it costs: that of either city, or one that the move names


class View(TypedDict):
    turn: int
    current: int
    step: Phase
    phase: Phase
    mover: int
    actions_left: int
    jetted: bool
    turned: int
    request: OpenRequest | None
    declined: list[list[int | str]]
    decliners: list[int]
    waited: list[int]
    event_possible: bool
    ending: str | None
    roles: list[str]
    cure_sizes: list[int]
    pawns: list[str]
    labs: list[str]
    routes: list[Route]
    cubes: dict[str, dict[str, int]]
    most_cubes: int
    supply: dict[str, int]
    cured: list[Colour]
    eradicated: list[Colour]
    quarantined: list[str]
    outbreaks: int
    most_outbreaks: int
    epidemics: int
    drawn_epidemics: int
    rate: int
    silent_night: bool
    skips_infection: bool
    open_hands: bool
    hands: list[list[str]]
    hand_sizes: list[int]
    shown: list[str]
    stored: str | None
    storers: list[int]
    spent: list[str]
    deck: int
    piles: list[Pile]
    turns_left: int
    discards: list[str]
    infection_deck: int
    layers: list[KnownLayer]
    forecast: list[str] | None
    infection_discards: list[str]
    immune: list[str]


FARES: Final[dict[int, Fare]] = {
    act.FLY: "end",
    act.CHARTER: "start",
    act.SHUTTLE: "none",
    act.SEND: "none",
    act.JET: "named",
}


def known_layers(position: Position, viewer: int) -> list[Layer]:
    return layers.current(
        position.layers[0 if position.open_hands else viewer], position.infection_deck
    )


def is_event_possible(position: Position) -> bool:
    """Whether the public facts leave room for anyone to play an event in this window."""
    known = 0 if position.stored == NO_CARD else bit(position.stored)
    hidden = False
    for seat in range(position.players):
        hand = position.known_hand(seat, SPECTATOR)
        known |= hand
        hidden = hidden or hand != position.hands[seat]
    if hidden:
        known |= position.every_card & ~(set_of(position.discards) | position.spent)
    return known & position.playable_events() != 0


def observe(position: Position, seat: int | None) -> View:
    viewer, seats = SPECTATOR if seat is None else seat, range(position.players)
    sees_forecast = position.phase == ARRANGING and (
        position.open_hands or viewer == position.mover
    )
    return {
        "turn": position.turn,
        "current": position.current,
        "step": PHASE_NAMES[position.step],
        "phase": PHASE_NAMES[position.phase],
        "mover": position.mover,
        "actions_left": position.actions_left,
        "jetted": position.jetted,
        "turned": position.turned,
        "request": _request(position) if position.phase == ANSWERING else None,
        "declined": [
            [each // act.TOPICS, act.TOPIC_NAMES[each % act.TOPICS]]
            for each in members(position.declined)
        ],
        "decliners": members(position.decliners),
        "waited": members(position.waited),
        "event_possible": is_event_possible(position),
        "ending": position.ending or None,
        "roles": position.role_names(),
        "cure_sizes": [role.cure_size for role in position.roles],
        "pawns": names_of(position.pawns),
        "labs": names_in(position.labs),
        "routes": [] if seat is None else _routes(position, seat),
        "cubes": {
            CITY_NAMES[city]: _cubes(position, city)
            for city in range(CITIES)
            if position.cubes[city]
        },
        "most_cubes": FULL,
        "supply": dict(zip(COLOUR_NAMES, position.supply, strict=True)),
        "cured": [COLOUR_NAMES[colour] for colour in members(position.cured)],
        "eradicated": [
            COLOUR_NAMES[each] for each in range(COLOURS) if position.is_eradicated(each)
        ],
        "quarantined": names_in(position.quarantined()),
        "outbreaks": position.outbreaks,
        "most_outbreaks": MOST_OUTBREAKS,
        "epidemics": position.epidemics,
        "drawn_epidemics": position.drawn_epidemics,
        "rate": position.rate(),
        "silent_night": position.silent_night,
        "skips_infection": position.skips_infection(),
        "open_hands": position.open_hands,
        "hands": [names_in(position.known_hand(each, viewer)) for each in seats],
        "hand_sizes": [size_of(hand) for hand in position.hands],
        "shown": names_in(position.shown & sum(position.hands)),
        "stored": None if position.stored == NO_CARD else CARD_NAMES[position.stored],
        "storers": [each for each in seats if position.roles[each].stores_events],
        "spent": names_in(position.spent),
        "deck": len(position.deck),
        "piles": [{"cards": cards, "epidemic": left} for cards, left in position.piles_left()],
        "turns_left": position.turns_left(),
        "discards": names_of(position.discards),
        "infection_deck": len(position.infection_deck),
        "layers": _describe_layers(known_layers(position, viewer), len(position.infection_deck)),
        "forecast": names_of(position.top_infections()) if sees_forecast else None,
        "infection_discards": names_of(position.infection_discards),
        "immune": names_in(position.immune),
    }


def _cubes(position: Position, city: int) -> dict[str, int]:
    counts = [position.cubes_at(city, colour) for colour in range(COLOURS)]
    return {COLOUR_NAMES[colour]: count for colour, count in enumerate(counts) if count}


def _routes(position: Position, seat: int) -> list[Route]:
    routes: list[Route] = []
    for way, fare in FARES.items():
        starts, ends = route(position, seat, way)
        if starts and ends:
            verb = notation.VERBS[way]
            routes.append(Route(way=verb, starts=_some(starts), ends=_some(ends), fare=fare))
    return routes


def _some(cities: int) -> list[str] | None:
    return None if cities == EVERY_CITY else names_in(cities)


def _set_named(names: list[str]) -> int:
    return set_of(cards_named(names))


def _request(position: Position) -> OpenRequest:
    return {
        "seat": position.requester,
        "move": notation.spell(position, position.requester, position.request),
    }


def _describe_layers(known: list[Layer], size: int) -> list[KnownLayer]:
    """From the top, whose place is 1."""
    places = sorted([(size - low - width + 1, size - low, cards) for width, low, cards in known])
    return [
        {"first": first, "last": last, "cards": names_in(cards)} for first, last, cards in places
    ]


def restore(position: Position, view: Mapping[str, Any]) -> None:
    position.read_options()
    position.roles = roles_named(view["roles"])
    _restore_board(position, view)
    _restore_player_cards(position, view)
    _restore_infection_cards(position, view)
    _restore_turn(position, view)


def _restore_board(position: Position, view: Mapping[str, Any]) -> None:
    position.pawns = cards_named(view["pawns"])
    position.labs = _set_named(view["labs"])
    position.cubes = [0] * CITIES
    position.supply = [CUBES] * COLOURS
    for city, cubes in view["cubes"].items():
        for colour, count in cubes.items():
            position.add_cubes(CARDS[city], COLOURS_NAMED[colour], count)
    position.cured = set_of([COLOURS_NAMED[colour] for colour in view["cured"]])
    position.outbreaks = view["outbreaks"]
    position.epidemics = view["epidemics"]
    position.ending = view["ending"] or ""


def _restore_player_cards(position: Position, view: Mapping[str, Any]) -> None:
    position.hands = [_set_named(hand) for hand in view["hands"]]
    position.shown = _set_named(view["shown"])
    position.stored = CARDS.get(view["stored"] or "", NO_CARD)
    position.spent = _set_named(view["spent"])
    position.discards = cards_named(view["discards"])
    position.drawn_epidemics = view["drawn_epidemics"]

    seen = sum(position.hands) | position.spent | set_of(position.discards)
    unseen = [card for card in members(position.every_card & ~seen) if card != position.stored]
    position.chance.shuffle(unseen)
    for seat in range(position.players):
        for _ in range(view["hand_sizes"][seat] - len(view["hands"][seat])):
            position.hands[seat] |= bit(unseen.pop())
    position.stack_deck(unseen, [(pile["cards"], pile["epidemic"]) for pile in view["piles"]])


def _restore_infection_cards(position: Position, view: Mapping[str, Any]) -> None:
    size: int = view["infection_deck"]
    known: list[Layer] = [
        (layer["last"] - layer["first"] + 1, size - layer["last"], _set_named(layer["cards"]))
        for layer in view["layers"]
    ]
    position.infection_deck = layers.deal(known, size, position.chance)
    position.share_layers(known)
    position.infection_discards = cards_named(view["infection_discards"])
    position.immune = _set_named(view["immune"])
    position.silent_night = view["silent_night"]


def _restore_turn(position: Position, view: Mapping[str, Any]) -> None:
    position.turn = view["turn"]
    position.current = view["current"]
    position.step = position.window = PHASE_NAMES.index(view["step"])
    position.settle()
    position.phase = PHASE_NAMES.index(view["phase"])
    position.mover = view["mover"]
    position.actions_left = view["actions_left"]
    position.jetted = view["jetted"]
    position.turned = view["turned"]
    position.declined = set_of(
        [act.TOPICS * seat + act.TOPIC_NAMES.index(topic) for seat, topic in view["declined"]]
    )
    position.decliners = set_of(view["decliners"])
    position.waited = set_of(view["waited"])
    position.request, position.requester = act.NO_ACTION, -1
    if request := view["request"]:
        position.requester = request["seat"]
        action = notation.read(position, position.requester, request["move"].split())
        assert action is not None
        position.request = action
