"""Says why a move is not among the legal ones. It uses only what the asked seat knows."""

from mypy_extensions import i64

from hoitoi.core.errors import IllegalMove
from hoitoi.games.birdsong.rules.actions import (
    CHANT,
    DANCE,
    DISCARD,
    FIRST_SET,
    NO_VERB,
    OPEN,
    PERCH,
    SING,
)
from hoitoi.games.birdsong.rules.cards import (
    A_FLOWER,
    BIRD,
    FLOWER,
    FLOWERS,
    FUNCTION_CARDS,
    NUMBER_CARDS,
    Cards,
    count,
    holds,
    pips,
    size,
)
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.seasons import bird_worth
from hoitoi.games.birdsong.rules.sets import NOTHING, SETS, SpecialSet, sets_in
from hoitoi.games.birdsong.rules.variant import NO_PHRASE


def refusal(table: Position, verb: i64, cards: Cards) -> IllegalMove:
    """With NO_VERB, the cards are taken for what they most look like."""
    seat = table.asked
    if verb == OPEN or verb >= FIRST_SET + len(SETS):
        return table.illegal("not_legal")
    if not holds(table.places[seat].hand, cards):
        return table.illegal("not_held")
    if table.places[seat].owed:
        return _as_discard(table, verb, cards, table.places[seat].owed)
    if verb == DISCARD:
        return table.illegal("no_discard")
    if verb == PERCH:
        return table.illegal("perch_alone" if cards or table.variant.perch_any_time else "can_play")
    if not cards and verb < FIRST_SET:
        return table.illegal("no_cards")

    if verb == NO_VERB:
        verb = _likeliest_verb(table, cards)
    special = SETS[verb - FIRST_SET] if verb >= FIRST_SET else None
    for binding in sets_in(table.places[seat].bound):
        if cards & binding.bars_cards or (special and special.name in binding.bars_sets):
            return table.illegal("bound", set=binding.name)
    if special is not None:
        return _as_set(table, special, cards)
    return _as_dance(table, cards) if verb == DANCE else _as_phrase(table, cards)


def _likeliest_verb(table: Position, cards: Cards) -> i64:
    for special in SETS:
        if cards in special.ways(cards):
            return special.verb
    return DANCE if cards & FUNCTION_CARDS & ~FLOWERS else SING


def _as_discard(table: Position, verb: i64, cards: Cards, owed: int) -> IllegalMove:
    if verb not in (DISCARD, NO_VERB) or size(cards) != owed:
        return table.illegal("must_discard", count=owed)
    return table.illegal("discard_order" if owed == 1 else "discard_protection")


def _as_set(table: Position, special: SpecialSet, cards: Cards) -> IllegalMove:
    if special.name in table.variant.banned:
        return table.illegal("banned", set=special.name)
    if not table.sets_in_play & special.bit:
        return table.illegal("not_in_mode", set=special.name)
    ways = special.ways(cards or table.places[table.asked].hand)
    if not (cards in ways if cards else ways):
        return table.illegal("not_the_set", set=special.name)
    return table.illegal("names_nothing" if special.names == NOTHING else f"name_{special.names}")


def _as_dance(table: Position, cards: Cards) -> IllegalMove:
    function = cards & FUNCTION_CARDS
    if size(function) != 1 or cards & NUMBER_CARDS:
        return table.illegal("not_a_dance")
    if cards != function + table.variant.swallows:
        return table.illegal("swallows" if table.variant.swallows else "not_a_dance")
    return table.illegal("names_nothing" if function == A_FLOWER else "name_seat")


def _as_phrase(table: Position, cards: Cards) -> IllegalMove:
    birds, flowers, seasons = (
        count(cards, BIRD),
        count(cards, FLOWER),
        table.seasons_of(table.asked),
    )
    if cards & FUNCTION_CARDS & ~FLOWERS:
        return table.illegal("not_in_phrase")
    if birds + flowers == 0:
        return table.illegal("needs_base")
    if table.variant.swallows and cards == A_FLOWER:
        return table.illegal("swallows")
    if cards == A_FLOWER + table.variant.swallows and table.variant.room(2, 1, 0) == NO_PHRASE:
        return _against_the_count(table, 1)
    room = table.variant.room(birds, flowers, seasons)
    if room == NO_PHRASE:
        return table.illegal("bases", reading=table.setup.options["phrase"])
    if size(cards & NUMBER_CARDS) > room:
        return table.illegal("overloaded", room=room) if room else table.illegal("bare_flock")
    return _against_the_count(table, birds * bird_worth(seasons) + flowers + pips(cards))


def _against_the_count(table: Position, worth: i64) -> IllegalMove:
    if table.duty == SING and worth != table.count:
        key = "must_sing"
    elif table.duty == CHANT and worth <= table.count:
        key = "must_chant"
    elif worth < table.count:
        key = "too_low"
    else:
        key = "is_sung" if worth == table.count else "is_chanted"
    return table.illegal(key, worth=worth, count=table.count)
