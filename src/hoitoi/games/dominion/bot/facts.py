"""The cards and the question, as the bots read them."""

from typing import Final

from hoitoi.games.dominion.rules import card as definitions
from hoitoi.games.dominion.rules import cards
from hoitoi.games.dominion.rules.actions import GAIN
from hoitoi.games.dominion.rules.card import ACTION, ATTACK, TREASURE, VICTORY
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position
from hoitoi.games.dominion.rules.zones import BUYING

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

NUMBERS: Final = cards.NUMBERS
NAMES: Final = list(NUMBERS)
COST: Final = [card.cost for card in definitions.CARDS]
CARDS: Final = [card.cards for card in definitions.CARDS]
ACTIONS: Final = [card.actions for card in definitions.CARDS]
BUYS: Final = [card.buys for card in definitions.CARDS]
COINS: Final = [card.coins for card in definitions.CARDS]
POINTS: Final = [card.points for card in definitions.CARDS]
IS_ATTACK: Final = [card.types & ATTACK for card in definitions.CARDS]
IS_VICTORY: Final = [card.types & VICTORY for card in definitions.CARDS]


def is_basic(card: int) -> bool:
    return card <= CURSE


def is_treasure(card: int) -> bool:
    return definitions.CARDS[card].types & TREASURE != 0


def is_action(card: int) -> bool:
    return definitions.CARDS[card].types & ACTION != 0


def is_terminal(card: int) -> bool:
    return is_action(card) and ACTIONS[card] == 0 and card != THRONE_ROOM


def asker_of(position: Position) -> int:
    return NO_CARD if position.question is None else position.question.run.card


def is_gaining(position: Position) -> bool:
    return position.question is not None and position.question.verb == GAIN


def limit_of(position: Position) -> int:
    return 0 if position.question is None else position.question.cost


def target_of(position: Position) -> int:
    return position.mover if position.question is None else position.question.target


def money_of(me: Player) -> int:
    kingdom = me.kingdom
    return sum([me.owned[card] * kingdom.coins[card] for card in kingdom.listed(kingdom.treasures)])


def spendable(position: Position) -> int:
    me, coins = position.seats[position.mover], position.coins
    if position.phase == BUYING:
        return coins
    for card in position.kingdom.plain_treasures:
        coins += me.held[card] * position.kingdom.coins[card]
    return coins + (position.runs_this_turn(MERCHANT) if me.holds(SILVER) else 0)
