"""What a seat knows, and a full position drawn from that knowledge."""

import json
from collections.abc import Mapping
from typing import Any, Literal, TypedDict

from hoitoi.games.birdsong.designs.shape import Design
from hoitoi.games.birdsong.rules.actions import (
    DUTIES,
    DUTY_NAMED,
    NO_VERB,
    Duty,
    action_of,
    cards_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    KINDS,
    NAMES,
    Name,
    count,
    heap_of,
    kinds_in,
    named,
    names_of,
    size,
)
from hoitoi.games.birdsong.rules.giveaways import giveaways
from hoitoi.games.birdsong.rules.moves import forced_move
from hoitoi.games.birdsong.rules.notation import spell
from hoitoi.games.birdsong.rules.place import Place
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.seasons import (
    Season,
    names_by_turn,
    packed_turns,
    season_names,
    seasons_named,
)
from hoitoi.games.birdsong.rules.variant import Variant


class Pile(TypedDict):
    seat: int
    verb: str
    cards: list[Name]


class View(TypedDict):
    phase: Literal["play", "discard"]
    deal: int
    deals: int
    results: list[list[int]]
    totals: list[int]
    round: int
    turns: int
    season: Season | None
    opener: int
    mover: int
    has_moved: bool
    count: int
    duty: Duty
    limit: int | None
    perches: int
    top: Pile
    last_verbs: list[str | None]
    hand: list[Name] | None
    hand_sizes: list[int]
    over_limit: bool
    known: list[Name]
    known_holder: int | None
    forced: str | None
    giveaways: dict[str, list[int]]
    bird_worth: int
    owed: list[int]
    discarded: list[int]
    bound: list[list[str]]
    own_seasons: list[list[list[Season]]]
    deck_size: int
    dry: bool
    gone: dict[Name, int]
    kinds: list[Name]
    sets: list[str]
    rules: list[str]
    extras: list[str]
    design: Design | None


def observe(position: Position, seat: int | None) -> View:
    asked = seat is not None and seat == position.asked and not position.is_over
    forced = forced_move(position) if asked else None
    losing = giveaways(position) if asked else {}
    places, variant, verbs = position.places, position.variant, position.variant.verbs
    return {
        "phase": "discard" if places[position.asked].owed else "play",
        "deal": position.deal,
        "deals": variant.deals,
        "results": [scores.copy() for scores in position.results],
        "totals": position.totals(),
        "round": position.round,
        "turns": position.turns,
        "season": season_names(position.season())[0] if variant.seasons else None,
        "opener": position.opener,
        "mover": position.mover,
        "has_moved": position.has_moved,
        "count": position.count,
        "duty": DUTIES[position.duty],
        "limit": position.limit if variant.hand_limit else None,
        "perches": position.perches,
        "top": {
            "seat": position.top_seat,
            "verb": verbs[verb_of(position.top)],
            "cards": names_of(cards_of(position.top)),
        },
        "last_verbs": [None if at.last_verb == NO_VERB else verbs[at.last_verb] for at in places],
        "hand": None if seat is None else names_of(places[seat].hand),
        "hand_sizes": position.hand_sizes(),
        "over_limit": seat is not None and position.has_moved and position.excess(seat) > 0,
        "known": [] if seat is None else names_of(places[seat].known),
        "known_holder": None if seat is None else position.before(seat),
        "forced": None if forced is None else spell(variant, forced),
        "giveaways": {spell(variant, move): seats for move, seats in losing.items()},
        "bird_worth": position.weather_of(position.mover if seat is None else seat).bird_worth,
        "owed": [place.owed for place in places],
        "discarded": [place.discarded for place in places],
        "bound": [variant.ids_of(place.bound) for place in places],
        "own_seasons": [names_by_turn(place.own_seasons) for place in places],
        "deck_size": position.deck_size,
        "dry": position.dry,
        "gone": {NAMES[kind]: count(position.gone, kind) for kind in range(KINDS)},
        "kinds": [NAMES[kind] for kind in range(KINDS) if count(variant.deck, kind)],
        "sets": variant.ids_of(variant.in_play),
        "rules": [rule.id for rule in variant.rules],
        "extras": variant.extras.copy(),
        "design": json.loads(variant.written) if variant.written else None,
    }


def restore(position: Position, view: Mapping[str, Any], seat: int | None) -> None:
    variant = position.variant
    position.deal = view["deal"]
    position.results = [list(scores) for scores in view["results"]]
    position.round = view["round"]
    position.turns = view["turns"]
    position.opener = view["opener"]
    position.mover = view["mover"]
    position.has_moved = view["has_moved"]
    position.count = view["count"]
    position.duty = DUTY_NAMED[view["duty"]]
    position.limit = view["limit"] or variant.first_limit
    position.perches = view["perches"]
    position.top = action_of(variant.verbs.index(view["top"]["verb"]), named(view["top"]["cards"]))
    position.top_seat = view["top"]["seat"]
    position.places = [_place_in(variant, view, each) for each in range(position.players)]
    position.asked = position.next_asked()
    position.dry = view["dry"]
    position.gone = heap_of(view["gone"])
    position.listed = None
    _deal_the_unseen(position, view, seat)


def _place_in(variant: Variant, view: Mapping[str, Any], seat: int) -> Place:
    """With no cards yet."""
    place, verb, turns = Place(0), view["last_verbs"][seat], view["own_seasons"][seat]
    place.last_verb = variant.verbs.index(verb) if verb else NO_VERB
    place.owed = view["owed"][seat]
    place.discarded = view["discarded"][seat]
    place.bound = sum([each.bit for each in variant.sources if each.id in view["bound"][seat]])
    place.own_seasons = packed_turns([seasons_named(names) for names in turns])
    return place


def _deal_the_unseen(position: Position, view: Mapping[str, Any], seat: int | None) -> None:
    unseen = position.variant.deck - position.gone
    if seat is not None:
        own = position.places[seat]
        own.hand = named(view["hand"])
        position.places[position.before(seat)].hand = own.known = named(view["known"])
        unseen -= own.hand + own.known
    position.deck = kinds_in(unseen)
    position.chance.shuffle(position.deck)
    position.deck_size = len(position.deck)
    for other, place in enumerate(position.places):
        place.size = view["hand_sizes"][other]
        place.hand += position.off_the_deck(place.size - size(place.hand))
