"""The cards of the base set, which the network knows by number."""

from typing import Final

from hoitoi.games.dominion.rules.cards import DRAWN, NUMBERS
from hoitoi.games.dominion.rules.kingdom import Kingdom

KINDS: Final[int] = DRAWN["base"].stop  # with the seven basic cards

ARTISAN: Final = NUMBERS["artisan"]
CELLAR: Final = NUMBERS["cellar"]
CHAPEL: Final = NUMBERS["chapel"]
FEAST: Final = NUMBERS["feast"]
GARDENS: Final = NUMBERS["gardens"]
LIBRARY: Final = NUMBERS["library"]
MERCHANT: Final = NUMBERS["merchant"]
MINE: Final = NUMBERS["mine"]
MONEYLENDER: Final = NUMBERS["moneylender"]
REMODEL: Final = NUMBERS["remodel"]
THRONE_ROOM: Final = NUMBERS["throne_room"]
VASSAL: Final = NUMBERS["vassal"]
WORKSHOP: Final = NUMBERS["workshop"]


def is_base_set(kingdom: Kingdom) -> bool:
    return kingdom.piles[-1] < KINDS
