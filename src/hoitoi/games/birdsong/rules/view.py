"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any

from hoitoi.games.birdsong.rules.actions import DUTIES, NO_VERB, action_of, cards_of, verb_of
from hoitoi.games.birdsong.rules.cards import (
    KINDS,
    NAMES,
    count,
    kinds_in,
    named,
    names_of,
    one,
    size,
)
from hoitoi.games.birdsong.rules.giveaways import giveaways
from hoitoi.games.birdsong.rules.moves import forced_move
from hoitoi.games.birdsong.rules.notation import VERBS, spell
from hoitoi.games.birdsong.rules.place import Place
from hoitoi.games.birdsong.rules.position import HAND, Position
from hoitoi.games.birdsong.rules.seasons import YEAR, bird_worth, season_names, seasons_named
from hoitoi.games.birdsong.rules.sets import SETS, sets_in


def observe(table: Position, seat: int | None) -> dict[str, Any]:
    asked = seat is not None and seat == table.asked and not table.is_over
    forced = forced_move(table) if asked else None
    places = table.places
    return {
        "phase": "discard" if table.places[table.asked].owed else "play",
        "round": table.round,
        "season": season_names(table.season())[0] if table.variant.seasons else None,
        "opener": table.opener,
        "mover": table.mover,
        "has_moved": table.has_moved,
        "count": table.count,
        "duty": DUTIES[table.duty],
        "limit": table.limit if table.variant.hand_limit else None,
        "perches": table.perches,
        "top": {
            "seat": table.top_seat,
            "verb": VERBS[verb_of(table.top)],
            "cards": names_of(cards_of(table.top)),
        },
        "last_verbs": [None if at.last_verb == NO_VERB else VERBS[at.last_verb] for at in places],
        "hand": None if seat is None else names_of(places[seat].hand),
        "hand_sizes": table.hand_sizes(),
        "known": [] if seat is None else names_of(places[seat].known),
        "forced": None if forced is None else spell(forced),
        "giveaways": {spell(move): seats for move, seats in giveaways(table).items()}
        if asked
        else {},
        "bird_worth": bird_worth(table.seasons_of(table.mover if seat is None else seat)),
        "owed": [place.owed for place in places],
        "bound": [_set_names(place.bound) for place in places],
        "own_seasons": [_by_turn(place.own_seasons) for place in places],
        "deck_size": table.deck_size,
        "dry": table.dry,
        "gone": {NAMES[kind]: count(table.gone, kind) for kind in range(KINDS)},
        "sets": _set_names(table.sets_in_play),
    }


def _set_names(bits: int) -> list[str]:
    return [special.name for special in sets_in(bits)] if bits else []


def _by_turn(own_seasons: int) -> list[list[str]]:
    return [season_names(own_seasons & YEAR), *_by_turn(own_seasons >> 4)] if own_seasons else []


def restore(table: Position, view: Mapping[str, Any], seat: int | None) -> None:
    table.round = view["round"]
    table.opener = view["opener"]
    table.mover = view["mover"]
    table.has_moved = view["has_moved"]
    table.count = view["count"]
    table.duty = DUTIES.index(view["duty"])
    table.limit = view["limit"] or HAND
    table.perches = view["perches"]
    table.top = action_of(VERBS.index(view["top"]["verb"]), named(view["top"]["cards"]))
    table.top_seat = view["top"]["seat"]
    table.places = [_place_in(view, each) for each in range(table.players)]
    owing = [each for each in table.everyone_from(table.mover) if table.places[each].owed]
    table.asked = owing[0] if owing else table.mover
    table.discarding = bool(owing)
    table.crowded = True
    table.dry = view["dry"]
    table.gone = sum([one(kind) * int(view["gone"][NAMES[kind]]) for kind in range(KINDS)])
    table.listed = None
    _deal_the_unseen(table, view, seat)


def _place_in(view: Mapping[str, Any], seat: int) -> Place:
    """With no cards yet."""
    place, verb, turns = Place(0), view["last_verbs"][seat], view["own_seasons"][seat]
    place.last_verb = VERBS.index(verb) if verb else NO_VERB
    place.owed = view["owed"][seat]
    place.bound = sum([each.bit for each in SETS if each.name in view["bound"][seat]])
    place.own_seasons = sum([seasons_named(turns[turn]) << 4 * turn for turn in range(len(turns))])
    return place


def _deal_the_unseen(table: Position, view: Mapping[str, Any], seat: int | None) -> None:
    unseen = table.variant.deck - table.gone
    if seat is not None:
        own = table.places[seat]
        own.hand = named(view["hand"])
        table.places[table.before(seat)].hand = own.known = named(view["known"])
        unseen -= own.hand + own.known
    table.deck = kinds_in(unseen)
    table.chance.shuffle(table.deck)
    table.deck_size = len(table.deck)
    for other, place in enumerate(table.places):
        place.size = view["hand_sizes"][other]
        place.hand += table.off_the_deck(place.size - size(place.hand))
