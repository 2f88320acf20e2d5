"""Player cards. A city's card is the city's number, and a hand is a bit for each card."""

from typing import Final

from hoitoi.core.bits import members
from hoitoi.games.pandemic.rules.board import CITY_NAMES, EVERY_CITY, PER_COLOUR

SILENT_NIGHT: Final = 48
AIRLIFT: Final = 49
IMMUNITY: Final = 50
FORECAST: Final = 51
FREE_LAB: Final = 52
EPIDEMIC: Final = 53
NO_CARD: Final = -1

EVENT_NAMES: Final = ["silent_night", "airlift", "immunity", "forecast", "free_lab"]
CARD_NAMES: Final = [*CITY_NAMES, *EVENT_NAMES, "epidemic"]
CARDS: Final = {name: card for card, name in enumerate(CARD_NAMES)}

CITY_CARDS: Final = EVERY_CITY
EVENT_CARDS: Final = (1 << EPIDEMIC) - 1 - CITY_CARDS
ONE_COLOUR: Final = (1 << PER_COLOUR) - 1

FORESEEN: Final = 6  # the infection cards that a forecast shows


def of_colour(hand: int, colour: int) -> int:
    """The hand's cards of one colour, as twelve bits."""
    return hand >> colour * PER_COLOUR & ONE_COLOUR


def names_of(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def names_in(cards: int) -> list[str]:
    return names_of(members(cards))


def cards_named(names: list[str]) -> list[int]:
    return [CARDS[name] for name in names]
