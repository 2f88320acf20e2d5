"""An action int is a kind plus fields: a target, a pawn, a card, and a choice among many."""

from itertools import permutations
from typing import Final

from hoitoi.games.pandemic.rules.board import PER_COLOUR
from hoitoi.games.pandemic.rules.cards import FORESEEN, SILENT_NIGHT

# The turn's four actions. The first six move a pawn.
WALK: Final = 0
FLY: Final = 1
CHARTER: Final = 2
SHUTTLE: Final = 3
SEND: Final = 4  # the dispatcher's, to another pawn
JET: Final = 5  # the engineer's flight
TREAT: Final = 6
BUILD: Final = 7
CURE: Final = 8
GIVE: Final = 9
TAKE: Final = 10
ASK: Final = 11
RETRIEVE: Final = 12
PASS: Final = 13
# Events, in the order of their cards.
PLAY_SILENT_NIGHT: Final = 14
PLAY_AIRLIFT: Final = 15
PLAY_IMMUNITY: Final = 16
PLAY_FORECAST: Final = 17
PLAY_FREE_LAB: Final = 18
# The rest.
CONTINUE: Final = 19
DISCARD: Final = 20
ARRANGE: Final = 21
ACCEPT: Final = 22
DECLINE: Final = 23
WAIT: Final = 24

NO_ACTION: Final = -1
NO_CITY: Final = -1

KIND: Final = 31
TARGET: Final = 1 << 5  # a city, a colour or a card
PAWN: Final = 1 << 11  # the seat whose pawn moves, or with which a card is shared
EXTRA: Final = 1 << 13  # the card that pays for a jet; or the city that loses its lab, plus one
PROPOSE: Final = 1 << 19  # asks first, although the rules would not require it
CHOICE: Final = 1 << 20  # a cure's cards as twelve bits, or a forecast's place in ORDERS

ORDERS: Final = [list(order) for order in permutations(range(FORESEEN))]

# What can be put to another seat, for the rule that a refusal stands.
TO_MOVE: Final = 0
TO_GIVE: Final = 1
TO_TAKE: Final = 2
TO_AIRLIFT: Final = 3
TOPIC_NAMES: Final = ["move", "give", "take", "airlift"]
TOPICS: Final = 4


def target_of(action: int) -> int:
    return action >> 5 & 63


def pawn_of(action: int) -> int:
    return action >> 11 & 3


def extra_of(action: int) -> int:
    return action >> 13 & 63


def choice_of(action: int) -> int:
    return action >> 20


def old_lab_of(action: int) -> int:
    """The city from which a new lab is taken; NO_CITY if it comes from the supply."""
    return extra_of(action) - 1


def cure_cards_of(action: int) -> int:
    return choice_of(action) << target_of(action) * PER_COLOUR


def is_action(kind: int) -> bool:
    return kind <= PASS


def is_journey(kind: int) -> bool:
    return kind <= JET


def is_event(kind: int) -> bool:
    return PLAY_SILENT_NIGHT <= kind <= PLAY_FREE_LAB


def card_played_by(kind: int) -> int:
    return kind - PLAY_SILENT_NIGHT + SILENT_NIGHT


def names_pawn(kind: int) -> bool:
    return is_journey(kind) or GIVE <= kind <= ASK or kind == PLAY_AIRLIFT


def partner_of(seat: int, action: int) -> int:
    """The other seat whose pawn or hand the action touches; -1 if there is none."""
    pawn = pawn_of(action)
    return pawn if pawn != seat and names_pawn(action & KIND) else -1


def topic_of(kind: int) -> int:
    if is_journey(kind):
        return TO_MOVE
    if kind == PLAY_AIRLIFT:
        return TO_AIRLIFT
    return TO_GIVE if kind == GIVE else TO_TAKE
