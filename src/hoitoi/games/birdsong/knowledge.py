"""What a seat knows, and a full position drawn from that knowledge."""

from collections.abc import Mapping
from typing import Any

from hoitoi.games.birdsong.actions import DUTIES, NO_VERB, action_of, cards_of, verb_of
from hoitoi.games.birdsong.cards import (
    KINDS,
    NAMES,
    count,
    kinds_in,
    named,
    names_of,
    one,
    size,
)
from hoitoi.games.birdsong.legal import forced_move
from hoitoi.games.birdsong.notation import VERBS, spell
from hoitoi.games.birdsong.position import HAND, Position
from hoitoi.games.birdsong.seasons import YEAR, season_names, seasons_named
from hoitoi.games.birdsong.sets import SETS, sets_in, sets_in_play
from hoitoi.games.birdsong.variant import Variant


def observe(table: Position, seat: int | None) -> dict[str, Any]:
    asked = seat is not None and seat == table.asked and not table.is_over
    forced = forced_move(table) if asked else None
    return {
        "phase": "discard" if table.owed[table.asked] else "play",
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
        "last_verbs": [None if verb == NO_VERB else VERBS[verb] for verb in table.last_verbs],
        "hand": None if seat is None else names_of(table.hands[seat]),
        "hand_sizes": table.sizes.copy(),
        "known": [] if seat is None else names_of(table.known[seat]),
        "forced": None if forced is None else spell(forced),
        "owed": table.owed.copy(),
        "bound": [_set_names(bits) for bits in table.bound],
        "own_seasons": [_by_turn(seasons) for seasons in table.own_seasons],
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
    table.variant = Variant(table.setup.options)
    table.sets_in_play = sets_in_play(table.variant, table.setup.revision)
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
    table.last_verbs = [VERBS.index(verb) if verb else NO_VERB for verb in view["last_verbs"]]
    table.owed = list(view["owed"])
    owing = [each for each in table.everyone_from(table.mover) if table.owed[each]]
    table.asked = owing[0] if owing else table.mover
    table.discarding = bool(owing)
    table.bound = [sum([each.bit for each in SETS if each.name in by]) for by in view["bound"]]
    table.own_seasons = [
        sum([seasons_named(turns[turn]) << 4 * turn for turn in range(len(turns))])
        for turns in view["own_seasons"]
    ]
    table.dry = view["dry"]
    table.gone = sum([one(kind) * int(view["gone"][NAMES[kind]]) for kind in range(KINDS)])
    table.listed = None
    _deal_the_unseen(table, view, seat)


def _deal_the_unseen(table: Position, view: Mapping[str, Any], seat: int | None) -> None:
    table.hands = [0] * table.players
    table.sizes = list(view["hand_sizes"])
    table.known = [0] * table.players
    if seat is not None:
        table.hands[seat] = named(view["hand"])
        table.hands[table.before(seat)] = table.known[seat] = named(view["known"])
    deck = table.deck = kinds_in(table.variant.deck - table.gone - sum(table.hands))
    table.chance.shuffle(deck)
    for other in range(table.players):
        hand = table.hands[other]
        for _ in range(table.sizes[other] - size(hand)):
            hand += one(deck.pop())
        table.hands[other] = hand
    table.deck_size = len(deck)
