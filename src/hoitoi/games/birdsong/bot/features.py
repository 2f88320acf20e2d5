"""What the two networks read: of a move, and of a hand that another seat might hold."""

from typing import Final, final

from mypy_extensions import i64

from hoitoi.games.birdsong.rules.actions import (
    CHANT,
    DANCE,
    DISCARD,
    FIRST_SET,
    PERCH,
    SING,
    cards_of,
    detail_of,
    verb_of,
)
from hoitoi.games.birdsong.rules.cards import (
    A_MOON,
    A_WIND,
    BIRD,
    FLOWER,
    FUNCTION_CARDS,
    KINDS,
    MYRIAD,
    NUMBER_CARDS,
    TEN,
    Cards,
    count,
    size,
)
from hoitoi.games.birdsong.rules.position import Position

SETS_LEARNT: Final = 6
HEAVEN_AND_EARTH: Final = FIRST_SET


@final
class Features:
    """Gives each fact a run of features, one for each of its values."""

    def __init__(self) -> None:
        self.found: list[int] = []
        self.width: i64 = 0

    def note(self, value: i64, most: i64) -> None:
        self.found.append(self.width + max(0, min(value, most)))
        self.width += most + 1


def move_features(position: Position, move: i64) -> Features:
    seat, verb, cards, detail = position.asked, verb_of(move), cards_of(move), detail_of(move)
    facts, left = Features(), position.places[seat].hand - cards
    scale = _scale(position)
    _note_hand(facts, left, scale)

    to_meet, duty = position.count, position.duty
    if verb in (SING, CHANT):
        to_meet, duty = detail, position.variant.duty_after(verb)
    elif verb == HEAVEN_AND_EARTH:
        to_meet, duty = detail, CHANT
    facts.note(min(to_meet, 13) + (0 if duty == SING else 14), 27)
    facts.note(_reach(left) - to_meet + 3, 6)

    wind, moon = verb == DANCE and cards == A_WIND, verb == DANCE and cards == A_MOON
    facts.note(DISCARD + 1 if wind else PERCH if moon else verb, FIRST_SET + SETS_LEARNT - 1)
    facts.note((position.round - 1) % 4 * 4 + (seat - position.opener) % 4, 15)
    facts.note(position.perches, 3)

    weather, other = position.weather_of(seat), seat
    fewest = 9 * scale
    for _ in range(i64(3)):
        other = position.after(other)
        place = position.places[other]
        held, how = place.size, i64(1 if place.last_verb == PERCH else 0)
        if wind and other == detail:
            held, how = held - weather.wind_discards, how + 2
        elif moon and other == detail:
            held, how = held + weather.moon_draws, how + 4
        facts.note(held, 8 * scale)
        facts.note(how, 5)
        fewest = min(fewest, held)
    facts.note(fewest, 6 * scale)
    return facts


def _scale(position: Position) -> i64:
    """Of the numbers of cards that are told apart."""
    return 2 if position.variant.has_large_hands else 1


def _note_hand(facts: Features, hand: Cards, scale: i64) -> None:
    facts.note(size(hand), 8 * scale)
    facts.note(count(hand, BIRD), 6 * scale)
    for kind in range(i64(TEN), i64(KINDS)):
        facts.note(count(hand, kind), 2 * scale)
    facts.note(size(hand & NUMBER_CARDS), 4 * scale)


def _reach(hand: Cards) -> i64:
    """Roughly the highest phrase in the hand, in no season."""
    first: i64 = 0
    second: i64 = 0
    for kind in range(i64(TEN), i64(MYRIAD + 1)):
        if many := count(hand, kind):
            first, second = kind, kind if many > 1 else first
    if count(hand, FLOWER):
        return 1 + first + second
    return max(min(count(hand, BIRD), 5), 1 + first) if count(hand, BIRD) else 0


def hand_features(position: Position, seat: i64, other: i64, hand: Cards) -> Features:
    """A hand that the other might hold, and what the seat has seen of the other's play."""
    facts, place = Features(), position.places[other]
    _note_hand(facts, hand, _scale(position))
    facts.note(place.last_verb + 1, FIRST_SET + SETS_LEARNT)
    facts.note(round_of_last_turn(position, other), 8)
    facts.note((position.mover - other) % 4 + (4 if met_this_count(position, other) else 0), 7)
    facts.note(min(position.count, 11) + (0 if position.duty == SING else 12), 23)
    # The opener was dealt the most birds.
    own_birds = count(position.places[seat].hand, BIRD) if position.round == 1 else 0
    role: i64 = 1 if other == position.opener else 2 if seat == position.opener else 0
    facts.note(min(own_birds // _scale(position), 6) + 7 * role, 20)
    played = cards_of(position.top) if other == position.top_seat else 0
    facts.note(count(played, BIRD), 5)
    facts.note(position.variant.pips(played), 5)
    facts.note(1 if count(played, FLOWER) else 2 if played & FUNCTION_CARDS else 0, 2)
    return facts


def met_this_count(position: Position, seat: i64) -> bool:
    """Whether the count and the duty have stood since before the seat's last turn."""
    while position.places[seat].last_verb in (PERCH, DANCE):
        seat = position.after(seat)
        if seat == (position.after(position.mover) if position.has_moved else position.mover):
            return True
    return False


def round_of_last_turn(position: Position, seat: i64) -> i64:
    if seat == position.mover and position.has_moved:
        return position.round
    seats = position.players
    is_earlier = (seat - position.opener) % seats < (position.mover - position.opener) % seats
    return position.round if is_earlier else position.round - 1
