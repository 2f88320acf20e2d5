"""Says why a move is not among the legal ones. It uses only what the asked seat knows."""

from mypy_extensions import i64

from hoitoi.core.errors import IllegalMove
from hoitoi.games.birdsong.rules.actions import (
    ACTIONS,
    CHANT,
    DANCE,
    DISCARD,
    FIRST_SET,
    NO_VERB,
    OPEN,
    PERCH,
    SING,
    cards_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_FLOWER,
    BIRD,
    BIRDS,
    DECK,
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


def refusal(position: Position, seat: int, action: int) -> IllegalMove:
    if seat != position.asked:
        return position.illegal("not_your_turn")
    if action >= ACTIONS or not holds(DECK | BIRDS, cards_of(action)):
        return position.illegal("not_legal")
    return refusal_of_cards(position, verb_of(action), cards_of(action))


def refusal_of_cards(position: Position, verb: i64, cards: Cards) -> IllegalMove:
    """With NO_VERB, the cards are taken for what they most look like."""
    seat = position.asked
    if verb == OPEN or verb >= FIRST_SET + len(SETS):
        return position.illegal("not_legal")
    if not holds(position.places[seat].hand, cards):
        return position.illegal("not_held")
    if position.places[seat].owed:
        return _as_discard(position, verb, cards, position.places[seat].owed)
    if verb == DISCARD:
        return position.illegal("no_discard")
    if verb == PERCH:
        return position.illegal(
            "perch_alone" if cards or position.variant.perch_any_time else "can_play"
        )
    if not cards and verb < FIRST_SET:
        return position.illegal("no_cards")

    if verb == NO_VERB:
        verb = _likeliest_verb(position, cards)
    special = SETS[verb - FIRST_SET] if verb >= FIRST_SET else None
    for binding in sets_in(position.places[seat].bound):
        if cards & binding.bars_cards or (special and special.name in binding.bars_sets):
            return position.illegal("bound", set=binding.name)
    if special is not None:
        return _as_set(position, special, cards)
    return _as_dance(position, cards) if verb == DANCE else _as_phrase(position, cards)


def _likeliest_verb(position: Position, cards: Cards) -> i64:
    for special in SETS:
        if cards in special.ways(cards):
            return special.verb
    return DANCE if cards & FUNCTION_CARDS & ~FLOWERS else SING


def _as_discard(position: Position, verb: i64, cards: Cards, owed: int) -> IllegalMove:
    if verb not in (DISCARD, NO_VERB) or size(cards) != owed:
        return position.illegal("must_discard", count=owed)
    return position.illegal("discard_order" if owed == 1 else "discard_protection")


def _as_set(position: Position, special: SpecialSet, cards: Cards) -> IllegalMove:
    if special.name in position.variant.banned:
        return position.illegal("banned", set=special.name)
    if not position.sets_in_play & special.bit:
        return position.illegal("not_in_mode", set=special.name)
    ways = special.ways(cards or position.places[position.asked].hand)
    if not (cards in ways if cards else ways):
        return position.illegal("not_the_set", set=special.name)
    return position.illegal(
        "names_nothing" if special.names == NOTHING else f"name_{special.names}"
    )


def _as_dance(position: Position, cards: Cards) -> IllegalMove:
    function = cards & FUNCTION_CARDS
    if size(function) != 1 or cards & NUMBER_CARDS:
        return position.illegal("not_a_dance")
    if cards != function + position.variant.swallows:
        return position.illegal("swallows" if position.variant.swallows else "not_a_dance")
    return position.illegal("names_nothing" if function == A_FLOWER else "name_seat")


def _as_phrase(position: Position, cards: Cards) -> IllegalMove:
    birds, flowers = count(cards, BIRD), count(cards, FLOWER)
    seasons = position.seasons_of(position.asked)
    if cards & FUNCTION_CARDS & ~FLOWERS:
        return position.illegal("not_in_phrase")
    if birds + flowers == 0:
        return position.illegal("needs_base")
    if position.variant.swallows and cards == A_FLOWER:
        return position.illegal("swallows")
    if (
        cards == A_FLOWER + position.variant.swallows
        and position.variant.room(2, 1, 0) == NO_PHRASE
    ):
        return _against_the_count(position, 1)
    room = position.variant.room(birds, flowers, seasons)
    if room == NO_PHRASE:
        return position.illegal("bases", reading=position.setup.options["phrase"])
    if size(cards & NUMBER_CARDS) > room:
        return position.illegal("overloaded", room=room) if room else position.illegal("bare_flock")
    return _against_the_count(position, birds * bird_worth(seasons) + flowers + pips(cards))


def _against_the_count(position: Position, worth: i64) -> IllegalMove:
    if position.duty == SING and worth != position.count:
        key = "must_sing"
    elif position.duty == CHANT and worth <= position.count:
        key = "must_chant"
    elif worth < position.count:
        key = "too_low"
    else:
        key = "is_sung" if worth == position.count else "is_chanted"
    return position.illegal(key, worth=worth, count=position.count)
