"""Says why a move is not among the legal ones. It uses only what the asked seat knows."""

from mypy_extensions import i64

from hoitoi.core.errors import IllegalMove
from hoitoi.games.birdsong.designs.menu import HIGHEST_COUNT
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
    FLOWER,
    FLOWERS,
    FUNCTION_CARDS,
    NUMBER_CARDS,
    Cards,
    count,
    holds,
    names_of,
    size,
)
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.sets import A_COUNT, NOTHING, SpecialSet
from hoitoi.games.birdsong.rules.variant import NO_PHRASE


def refusal(position: Position, seat: int, action: int) -> IllegalMove:
    if seat != position.asked:
        return position.illegal("not_your_turn")
    if action >= ACTIONS or not holds(position.variant.full_deck | BIRDS, cards_of(action)):
        return position.illegal("not_legal")
    return refusal_of_cards(position, verb_of(action), cards_of(action))


def refusal_of_cards(position: Position, verb: i64, cards: Cards) -> IllegalMove:
    """With NO_VERB, the cards are taken for what they most look like."""
    seat, variant = position.asked, position.variant
    if verb == OPEN or verb >= len(variant.verbs):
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
    special = variant.sets[verb - FIRST_SET] if verb >= FIRST_SET else None
    for binding in variant.sources_in(position.places[seat].bound):
        if cards & binding.bars_cards or (special and special.bit & binding.bars_sets):
            return position.illegal("bound", set=binding.name)
    if special is not None:
        return _as_set(position, special, cards)
    return _as_dance(position, cards) if verb == DANCE else _as_phrase(position, cards)


def _likeliest_verb(position: Position, cards: Cards) -> i64:
    for special in position.variant.sets:
        if special.is_made_by(cards):
            return special.verb
    return DANCE if cards & FUNCTION_CARDS & ~FLOWERS else SING


def _as_discard(position: Position, verb: i64, cards: Cards, owed: int) -> IllegalMove:
    if verb not in (DISCARD, NO_VERB) or size(cards) != owed:
        return position.illegal("must_discard", count=owed)
    return position.illegal("discard_order" if owed == 1 else "discard_protection")


def _as_set(position: Position, special: SpecialSet, cards: Cards) -> IllegalMove:
    if special.id in position.variant.banned or not special.on:
        return position.illegal("banned", set=special.name)
    if not position.variant.in_play & special.bit:
        return position.illegal("not_in_mode", set=special.name)
    hand = position.places[position.asked].hand
    if not (special.is_made_by(cards) if cards else special.is_in(hand)):
        return position.illegal("not_the_set", set=special.name, cards=names_of(special.example))
    if special.names == A_COUNT:
        return position.illegal("name_count", most=special.highest_named)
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
    variant, weather = position.variant, position.weather_of(position.asked)
    flower_worth = count(variant.worths, FLOWER)
    if cards & FUNCTION_CARDS & ~FLOWERS:
        return position.illegal("not_in_phrase")
    if birds + flowers == 0:
        return position.illegal("needs_base")
    if variant.swallows and cards == A_FLOWER:
        return position.illegal("swallows")
    if cards == A_FLOWER + variant.swallows and variant.room(2, 1, weather) == NO_PHRASE:
        return _against_the_count(position, flower_worth)
    room = variant.room(birds, flowers, weather)
    if room == NO_PHRASE:
        most = variant.reading.largest_flock
        if position.setup.options["phrase"] == "flock" and most > 1:
            return position.illegal("bases", most=most)
        return position.illegal("one_base")
    if size(cards & NUMBER_CARDS) > room:
        if birds > 1 and not room:
            return position.illegal("bare_flock")
        return position.illegal("overloaded", room=room)
    worth = birds * weather.bird_worth + flowers * flower_worth + variant.pips(cards)
    if worth > HIGHEST_COUNT:
        return position.illegal("too_high", most=HIGHEST_COUNT)
    return _against_the_count(position, worth)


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
