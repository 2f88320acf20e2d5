"""The cards of the base set, for which the heuristic has plans of their own."""

from typing import Final

from hoitoi.games.dominion.rules.cards import DRAWN, NUMBERS
from hoitoi.games.dominion.rules.kingdom import Kingdom

KINDS: Final[int] = DRAWN["base"].stop  # with the seven basic cards

GARDENS: Final = NUMBERS["gardens"]
MERCHANT: Final = NUMBERS["merchant"]


def is_base_set(kingdom: Kingdom) -> bool:
    return kingdom.piles[-1] < KINDS
