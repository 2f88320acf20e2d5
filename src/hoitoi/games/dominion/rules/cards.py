"""The 39 cards. `cards.csv` has their costs, types and plain bonuses; `effects.py` the rest.

A card is its row number. Records hold these numbers, so the order is permanent.
"""

from typing import Final

from hoitoi.core.bits import set_of
from hoitoi.core.data import read_csv

NO_CARD: Final = -1
COPPER: Final = 0
SILVER: Final = 1
GOLD: Final = 2
ESTATE: Final = 3
DUCHY: Final = 4
PROVINCE: Final = 5
CURSE: Final = 6
CELLAR: Final = 7
CHAPEL: Final = 8
MOAT: Final = 9
CHANCELLOR: Final = 10
HARBINGER: Final = 11
MERCHANT: Final = 12
VASSAL: Final = 13
VILLAGE: Final = 14
WOODCUTTER: Final = 15
WORKSHOP: Final = 16
BUREAUCRAT: Final = 17
FEAST: Final = 18
GARDENS: Final = 19
MILITIA: Final = 20
MONEYLENDER: Final = 21
POACHER: Final = 22
REMODEL: Final = 23
SMITHY: Final = 24
SPY: Final = 25
THIEF: Final = 26
THRONE_ROOM: Final = 27
BANDIT: Final = 28
COUNCIL_ROOM: Final = 29
FESTIVAL: Final = 30
LABORATORY: Final = 31
LIBRARY: Final = 32
MARKET: Final = 33
MINE: Final = 34
SENTRY: Final = 35
WITCH: Final = 36
ADVENTURER: Final = 37
ARTISAN: Final = 38
KINDS: Final = 39

_ROWS: Final = read_csv("hoitoi.games.dominion", "cards.csv")


def _column(name: str) -> bytes:
    return bytes([int(row[name]) for row in _ROWS])


def _of_type(name: str) -> bytes:
    return bytes([name in row["types"].split() for row in _ROWS])


NAMES: Final[list[str]] = [row["name"] for row in _ROWS]
NUMBERS: Final = {name: card for card, name in enumerate(NAMES)}
EDITION: Final[list[str]] = [row["edition"] for row in _ROWS]
COST: Final = _column("cost")
CARDS: Final = _column("cards")
ACTIONS: Final = _column("actions")
BUYS: Final = _column("buys")
COINS: Final = _column("coins")
POINTS: Final = [int(row["points"]) for row in _ROWS]
IS_ATTACK: Final = _of_type("attack")
IS_VICTORY: Final = _of_type("victory")
_IS_BASIC: Final = bytes([edition == "basic" for edition in EDITION])
_IS_ACTION: Final = _of_type("action")
_IS_TREASURE: Final = _of_type("treasure")

BASIC_CARDS: Final = [card for card in range(KINDS) if _IS_BASIC[card]]
KINGDOM_CARDS: Final = [card for card in range(KINDS) if not _IS_BASIC[card]]
TREASURES: Final = [card for card in range(KINDS) if _IS_TREASURE[card]]

# As bit sets, to compare with the kinds in a hand.
TREASURE_KINDS: Final = set_of(TREASURES)
ACTION_KINDS: Final = set_of([card for card in range(KINDS) if _IS_ACTION[card]])
_DEAREST: Final = max(COST)
_COSTING_UP_TO: Final = [
    set_of([card for card in range(KINDS) if COST[card] <= coins]) for coins in range(_DEAREST + 1)
]

_NO_CARDS: Final = bytearray(KINDS)


def no_cards() -> bytearray:
    """A count of each kind."""
    return _NO_CARDS[:]


def costing_up_to(coins: int) -> int:
    """As a bit set."""
    return _COSTING_UP_TO[min(coins, _DEAREST)]


def is_basic(card: int) -> bool:
    """Whether its pile is in every game."""
    return _IS_BASIC[card] == 1


def is_treasure(card: int) -> bool:
    return _IS_TREASURE[card] == 1


def is_action(card: int) -> bool:
    return _IS_ACTION[card] == 1


def is_terminal(card: int) -> bool:
    """An Action that gives no action back."""
    return is_action(card) and ACTIONS[card] == 0 and card != THRONE_ROOM


def names(cards: list[int]) -> list[str]:
    return [NAMES[card] for card in cards]


def name_of(card: int) -> str | None:
    return None if card == NO_CARD else NAMES[card]


def count(cards: list[int], card: int) -> int:
    # Compiled, this loop is several times quicker than `list.count` or `in`.
    found = 0
    for each in cards:
        if each == card:
            found += 1
    return found


def without(cards: list[int], removed: list[int]) -> list[int]:
    left = cards.copy()
    for card in removed:
        left.remove(card)
    return left
