"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any, Final

from hoitoi.games.pandemic import actions as act
from hoitoi.games.pandemic import layers, notation
from hoitoi.games.pandemic.board import (
    CITIES,
    CITY_NAMES,
    COLOUR_NAMES,
    COLOURS,
    members_of,
    set_of,
    size_of,
)
from hoitoi.games.pandemic.cards import (
    CARD_NAMES,
    CARDS,
    NO_CARD,
    ROLE_NAMES,
    cards_named,
    names_of,
)
from hoitoi.games.pandemic.layers import Layer
from hoitoi.games.pandemic.position import ANSWERING, ARRANGING, FULL, PHASE_NAMES, Position


def _describe_cubes(cubes: int) -> dict[str, int]:
    counts = [cubes >> 2 * colour & FULL for colour in range(COLOURS)]
    return {COLOUR_NAMES[colour]: count for colour, count in enumerate(counts) if count}


CUBES_IN_WORDS: Final = [_describe_cubes(cubes) for cubes in range(1 << 2 * COLOURS)]


def known_layers(table: Position, viewer: int) -> list[Layer]:
    """The spectator is -1."""
    return layers.current(table.layers[0 if table.open_hands else viewer], table.infection_deck)


def is_event_possible(table: Position) -> bool:
    """Whether the public facts leave room for anyone to play an event in this window."""
    known = 0 if table.stored == NO_CARD else 1 << table.stored
    hidden = False
    for seat in range(table.players):
        hand = table.known_hand(seat, -1)
        known |= hand
        hidden = hidden or hand != table.hands[seat]
    if hidden:
        known |= table.every_card & ~(set_of(table.discards) | table.spent)
    return known & table.playable_events() != 0


def observe(table: Position, seat: int | None) -> dict[str, Any]:
    viewer, seats = -1 if seat is None else seat, range(table.players)
    sees_forecast = table.phase == ARRANGING and (table.open_hands or viewer == table.mover)
    return {
        "turn": table.turn,
        "current": table.current,
        "step": PHASE_NAMES[table.step],
        "phase": PHASE_NAMES[table.phase],
        "mover": table.mover,
        "actions_left": table.actions_left,
        "jetted": table.jetted,
        "turned": table.turned,
        "request": _request(table) if table.phase == ANSWERING else None,
        "declined": [[bit // 4, act.TOPIC_NAMES[bit % 4]] for bit in members_of(table.declined)],
        "decliners": members_of(table.decliners),
        "waited": members_of(table.waited),
        "event_possible": is_event_possible(table),
        "ending": table.ending or None,
        "roles": [ROLE_NAMES[role] for role in table.roles],
        "pawns": names_of(table.pawns),
        "labs": _named(table.labs),
        "cubes": {
            CITY_NAMES[city]: CUBES_IN_WORDS[cubes].copy()
            for city, cubes in enumerate(table.cubes)
            if cubes
        },
        "supply": dict(zip(COLOUR_NAMES, table.supply, strict=True)),
        "cured": [COLOUR_NAMES[colour] for colour in members_of(table.cured)],
        "eradicated": [COLOUR_NAMES[each] for each in range(COLOURS) if table.is_eradicated(each)],
        "quarantined": _named(table.quarantined()),
        "outbreaks": table.outbreaks,
        "epidemics": table.epidemics,
        "drawn_epidemics": table.drawn_epidemics,
        "rate": table.rate(),
        "silent_night": table.silent_night,
        "open_hands": table.open_hands,
        "hands": [_named(table.known_hand(each, viewer)) for each in seats],
        "hand_sizes": [size_of(hand) for hand in table.hands],
        "shown": _named(table.shown & sum(table.hands)),
        "stored": None if table.stored == NO_CARD else CARD_NAMES[table.stored],
        "spent": _named(table.spent),
        "deck": len(table.deck),
        "piles": [{"cards": cards, "epidemic": left} for cards, left in table.piles_left()],
        "turns_left": table.turns_left(),
        "discards": names_of(table.discards),
        "infection_deck": len(table.infection_deck),
        "layers": _describe_layers(known_layers(table, viewer), len(table.infection_deck)),
        "forecast": names_of(table.top_infections()) if sees_forecast else None,
        "infection_discards": names_of(table.infection_discards),
        "immune": _named(table.immune),
    }


def _named(cards: int) -> list[str]:
    return _names_in(cards).copy() if cards else []


@lru_cache(maxsize=512)
def _names_in(cards: int) -> list[str]:
    return names_of(members_of(cards))


def _set_named(names: list[str]) -> int:
    return set_of(cards_named(names))


def _request(table: Position) -> dict[str, Any]:
    return {"seat": table.requester, "move": notation.spell(table, table.requester, table.request)}


def _describe_layers(known: list[Layer], size: int) -> list[dict[str, Any]]:
    """From the top, whose place is 1."""
    places = sorted([(size - low - width + 1, size - low, cards) for width, low, cards in known])
    return [{"first": first, "last": last, "cards": _named(cards)} for first, last, cards in places]


def restore(table: Position, view: Mapping[str, Any]) -> None:
    table.read_options()
    table.take_roles([ROLE_NAMES.index(name) for name in view["roles"]])
    _restore_board(table, view)
    _restore_player_cards(table, view)
    _restore_infection_cards(table, view)
    _restore_turn(table, view)


def _restore_board(table: Position, view: Mapping[str, Any]) -> None:
    table.pawns = cards_named(view["pawns"])
    table.labs = _set_named(view["labs"])
    table.cubes = [0] * CITIES
    for city, cubes in view["cubes"].items():
        for colour, count in cubes.items():
            table.cubes[CARDS[city]] += count << 2 * COLOUR_NAMES.index(colour)
    table.supply = [view["supply"][colour] for colour in COLOUR_NAMES]
    table.cured = set_of([COLOUR_NAMES.index(colour) for colour in view["cured"]])
    table.outbreaks = view["outbreaks"]
    table.epidemics = view["epidemics"]
    table.ending = view["ending"] or ""


def _restore_player_cards(table: Position, view: Mapping[str, Any]) -> None:
    table.hands = [_set_named(hand) for hand in view["hands"]]
    table.shown = _set_named(view["shown"])
    table.stored = CARDS.get(view["stored"] or "", NO_CARD)
    table.spent = _set_named(view["spent"])
    table.discards = cards_named(view["discards"])
    table.drawn_epidemics = view["drawn_epidemics"]

    seen = sum(table.hands) | table.spent | set_of(table.discards)
    unseen = [card for card in members_of(table.every_card & ~seen) if card != table.stored]
    table.chance.shuffle(unseen)
    for seat in range(table.players):
        for _ in range(view["hand_sizes"][seat] - len(view["hands"][seat])):
            table.hands[seat] |= 1 << unseen.pop()
    table.stack_deck(unseen, [(pile["cards"], pile["epidemic"]) for pile in view["piles"]])


def _restore_infection_cards(table: Position, view: Mapping[str, Any]) -> None:
    size: int = view["infection_deck"]
    known: list[Layer] = [
        (layer["last"] - layer["first"] + 1, size - layer["last"], _set_named(layer["cards"]))
        for layer in view["layers"]
    ]
    table.infection_deck = layers.deal(known, size, table.chance)
    table.share_layers(known)
    table.infection_discards = cards_named(view["infection_discards"])
    table.immune = _set_named(view["immune"])
    table.silent_night = view["silent_night"]


def _restore_turn(table: Position, view: Mapping[str, Any]) -> None:
    table.turn = view["turn"]
    table.current = view["current"]
    table.step = table.window = PHASE_NAMES.index(view["step"])
    table.settle()
    table.phase = PHASE_NAMES.index(view["phase"])
    table.mover = view["mover"]
    table.actions_left = view["actions_left"]
    table.jetted = view["jetted"]
    table.turned = view["turned"]
    table.declined = set_of(
        [4 * seat + act.TOPIC_NAMES.index(topic) for seat, topic in view["declined"]]
    )
    table.decliners = set_of(view["decliners"])
    table.waited = set_of(view["waited"])
    table.request, table.requester = act.NO_ACTION, -1
    if request := view["request"]:
        table.requester = request["seat"]
        action = notation.read(table, table.requester, request["move"].split())
        assert action is not None
        table.request = action
