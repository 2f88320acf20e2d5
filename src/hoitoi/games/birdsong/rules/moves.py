"""Lists the moves of the seat that is asked. `refusals.py` only explains why others are missing."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.birdsong.designs.menu import HIGHEST_COUNT
from hoitoi.games.birdsong.rules.actions import CHANT, DANCE, DISCARD, PERCH, SING, action_of
from hoitoi.games.birdsong.rules.cards import (
    A_BIRD,
    A_FLOWER,
    BIRD,
    BIRDS,
    FLOWER,
    FUNCTION_CARDS,
    MOON,
    MYRIAD,
    NUMBER_CARDS,
    TEN,
    WIND,
    Cards,
    choices,
    count,
    holds,
    one,
    size,
)
from hoitoi.games.birdsong.rules.position import Position
from hoitoi.games.birdsong.rules.seasons import Weather
from hoitoi.games.birdsong.rules.variant import NO_PHRASE

PERCHING: Final = int(action_of(PERCH, 0))
DISCARDING_A_BIRD: Final = int(action_of(DISCARD, A_BIRD))


def legal_moves(position: Position) -> list[int]:
    """Not a copy: it is kept until the next move."""
    moves = position.listed
    if moves is None:
        seat = position.asked
        place = position.places[seat]
        moves = _discards(place.hand, place.owed) if place.owed else _turns(position, seat)
        position.listed = moves
    return moves


def forced_move(position: Position) -> int | None:
    """The only move, where making it shows that there was no other.

    A board may make such a move by itself. Were it to do so with any only move, its promptness
    would tell the others what the hand lacks.
    """
    moves = legal_moves(position)
    if len(moves) > 1:
        return None
    stuck = moves[0] == PERCHING and not position.variant.perch_any_time
    place = position.places[position.asked]
    whole_hand = place.owed == place.size
    return moves[0] if stuck or whole_hand or moves[0] == DISCARDING_A_BIRD else None


def wait_can_tell(position: Position) -> bool:
    """Whether the others learn something of the asked seat's hand if no forced move comes."""
    owed = position.places[position.asked].owed
    return owed == 1 if owed else not position.variant.perch_any_time


def has_phrase(position: Position, hand: Cards, seasons: i64) -> bool:
    """Whether such a hand could sing or chant now."""
    moves: list[int] = []
    _add_phrases(moves, position, hand, position.variant.weather[seasons])
    return len(moves) > 0


def _turns(position: Position, seat: i64) -> list[int]:
    """Sing, chant or dance, with what nothing bars; or else perch."""
    place, variant = position.places[seat], position.variant
    hand, sets = place.hand, variant.in_play
    if place.bound:
        for binding in variant.sources_in(place.bound):
            hand &= ~binding.bars_cards
            sets &= ~binding.bars_sets
    moves: list[int] = []
    _add_phrases(moves, position, hand, position.weather_of(seat))
    if hand & FUNCTION_CARDS:
        _add_single_dances(moves, position, hand, seat)
    for special in variant.sets:
        if sets & special.bit and special.may_be_in(hand):
            for cards in special.ways(hand):
                for detail in special.details(position.players, seat):
                    moves.append(action_of(special.verb, cards, detail))
    if not moves or variant.perch_any_time:
        moves.append(PERCHING)
    return moves


def _add_phrases(moves: list[int], position: Position, hand: Cards, weather: Weather) -> None:
    variant = position.variant
    for flowers in range(count(hand, FLOWER) + 1):
        for birds in range(i64(0 if flowers else 1), count(hand, BIRD) + 1):
            room = variant.room(birds, flowers, weather)
            if room == NO_PHRASE:
                break
            worth = birds * weather.bird_worth + flowers * count(variant.worths, FLOWER)
            if worth + room * variant.highest_pips >= position.count:
                _add_loads(
                    moves, position, hand, birds * A_BIRD + flowers * A_FLOWER, worth, room, TEN
                )


def _add_loads(
    moves: list[int],
    position: Position,
    hand: Cards,
    cards: Cards,
    worth: i64,
    room: i64,
    least: i64,
) -> None:
    """Adds the phrase if it meets the duty, then those with more number cards from `least` up."""
    if worth > HIGHEST_COUNT:
        return
    verb: i64 = SING if worth == position.count else CHANT
    if worth >= position.count and verb & position.duty:
        cost = cards + position.variant.swallows if cards == A_FLOWER else cards
        if holds(hand, cost):
            moves.append(action_of(verb, cost, worth))
    if room and (worth < position.count or position.duty & CHANT):
        spare, variant = hand - cards, position.variant
        # A lower card could not reach the count.
        enough = position.count - worth - (room - 1) * variant.highest_pips
        for kind in range(least, i64(MYRIAD + 1)):
            pips = count(variant.worths, kind)
            if count(spare, kind) and pips >= enough:
                _add_loads(moves, position, hand, cards + one(kind), worth + pips, room - 1, kind)


def _add_single_dances(moves: list[int], position: Position, hand: Cards, seat: i64) -> None:
    swallows = position.variant.swallows
    if holds(hand, A_FLOWER + swallows):
        moves.append(action_of(DANCE, A_FLOWER + swallows))
    for kind in range(i64(WIND), i64(MOON + 1)):
        if holds(hand, one(kind) + swallows):
            for target in range(position.players):
                if target != seat:
                    moves.append(action_of(DANCE, one(kind) + swallows, target))


def _discards(hand: Cards, owed: i64) -> list[int]:
    if owed == 1:
        return [action_of(DISCARD, cards) for cards in _in_order(hand, 1)]
    # Protection: the first of several is a free choice.
    ways = {free + rest for free in choices(hand, 1) for rest in _in_order(hand - free, owed - 1)}
    return [action_of(DISCARD, cards) for cards in sorted(ways)]


def _in_order(hand: Cards, owed: i64) -> list[Cards]:
    """Birds go first, then number cards, then function cards."""
    birds, numbers = hand & BIRDS, hand & NUMBER_CARDS
    if size(birds) >= owed:
        return [owed * A_BIRD]
    if size(birds + numbers) >= owed:
        return [birds + cards for cards in choices(numbers, owed - size(birds))]
    rest = choices(hand & FUNCTION_CARDS, owed - size(birds + numbers))
    return [birds + numbers + cards for cards in rest]
