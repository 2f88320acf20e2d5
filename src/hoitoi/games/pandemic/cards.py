"""Player cards and roles. A city's card is the city's number, and a hand is a bit for each card."""

from typing import Final

from hoitoi.games.pandemic.board import CITIES, CITY_NAMES, PER_COLOUR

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

CITY_CARDS: Final = (1 << CITIES) - 1
EVENT_CARDS: Final = (1 << EPIDEMIC) - 1 - CITY_CARDS
ONE_COLOUR: Final = (1 << PER_COLOUR) - 1

MEDIC: Final = 0
ENGINEER: Final = 1
RESEARCHER: Final = 2
DISPATCHER: Final = 3
SCIENTIST: Final = 4
PLANNER: Final = 5
SPECIALIST: Final = 6

ROLE_NAMES: Final = [
    *("medic", "engineer", "researcher", "dispatcher", "scientist"),
    *("planner", "specialist"),
]
POOLS: Final = {"five": 5, "seven": 7}


def of_colour(hand: int, colour: int) -> int:
    """The hand's cards of one colour, as twelve bits."""
    return hand >> colour * PER_COLOUR & ONE_COLOUR


def names_of(cards: list[int]) -> list[str]:
    return [CARD_NAMES[card] for card in cards]


def cards_named(names: list[str]) -> list[int]:
    return [CARDS[name] for name in names]
