"""What cards are worth to their owner. Everything here follows from what that seat knows."""

from typing import Final

from hoitoi.games.dominion.bot import facts as cards
from hoitoi.games.dominion.bot.facts import (
    ACTIONS,
    CARDS,
    COINS,
    COPPER,
    CURSE,
    ESTATE,
    GARDENS,
    NO_CARD,
    NUMBERS,
    PROVINCE,
    is_action,
    is_terminal,
    is_treasure,
)
from hoitoi.games.dominion.rules.card import without
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

# What a card in hand adds to a turn, in tenths of a coin.
_WORTH: Final = {
    **{"copper": 10, "silver": 20, "gold": 30, "cellar": 6, "chapel": 17, "moat": 18},
    **{"chancellor": 20, "harbinger": 16, "merchant": 18, "vassal": 21, "village": 14},
    **{"woodcutter": 21, "workshop": 15, "bureaucrat": 16, "feast": 22, "militia": 29},
    **{"moneylender": 24, "poacher": 22, "remodel": 17, "smithy": 31, "spy": 15, "thief": 8},
    **{"throne_room": 19, "bandit": 32, "council_room": 35, "festival": 23, "laboratory": 27},
    **{"library": 30, "market": 25, "mine": 23, "sentry": 24, "witch": 40, "adventurer": 29},
    **{"artisan": 28},
}
WORTH: Final = [_WORTH.get(name, 0) for name in NUMBERS]
AVERAGE: Final = 13
DEAD_ACTION: Final = 3

# The least that a deck keeps in coins, if it is to go on buying.
LEAST_MONEY: Final = 6


def coins_in(hand: list[int]) -> int:
    return sum([COINS[card] for card in hand if is_treasure(card)])


def income(position: Position, me: Player) -> int:
    """The coins on all that it owns, Actions included."""
    return sum([COINS[card] * me.owned[card] for card in position.kingdom.piles])


def is_late(position: Position) -> bool:
    return position.supply[PROVINCE] <= position.players + 2 or position.empty_piles() >= 2


def is_junk(position: Position, me: Player, card: int, money: int) -> bool:
    """Whether a deck with that `income` is better off without the card."""
    if card == CURSE:
        return True
    if me.owned[GARDENS] or is_late(position):
        return False
    return card == ESTATE or (card == COPPER and money > LEAST_MONEY)


def worth(position: Position, me: Player, card: int) -> int:
    """Of a card that will be drawn some time."""
    if card == cards.WITCH and not position.supply[CURSE]:
        return WORTH[cards.MOAT]
    if card == cards.MONEYLENDER and me.owned[COPPER] < 3:
        return DEAD_ACTION
    if card == cards.CHAPEL and me.owned[CURSE] + me.owned[ESTATE] + me.owned[COPPER] // 2 < 2:
        return DEAD_ACTION
    return WORTH[card]


def worth_in_hand(position: Position, me: Player, hand: list[int], card: int, actions: int) -> int:
    """An Action for which no action will be left is nearly worthless."""
    value = worth(position, me, card)
    if not is_action(card):
        return value
    if not actions:
        return DEAD_ACTION
    rest = without(hand, [card])
    if card == cards.THRONE_ROOM:
        return value if any(is_action(other) and other != card for other in rest) else DEAD_ACTION
    if is_terminal(card):
        spare = actions + sum([ACTIONS[other] - 1 for other in rest if ACTIONS[other]])
        rivals = [other for other in rest if is_terminal(other)]
        if len([other for other in rivals if worth(position, me, other) >= value]) >= spare:
            return DEAD_ACTION
    return value


def least_useful(position: Position, me: Player, hand: list[int], actions: int) -> int:
    worst, lowest = NO_CARD, 1000
    for card in sorted(hand):
        value = worth_in_hand(position, me, hand, card, actions)
        if value < lowest:
            worst, lowest = card, value
    return worst


def mean_worth(position: Position, me: Player, counts: list[int]) -> int:
    total = sum([counts[card] * worth(position, me, card) for card in position.kingdom.piles])
    return total // max(1, sum(counts))


def discard_counts(me: Player) -> list[int]:
    return [me.seen_discard[card] + me.unseen_discard[card] for card in range(len(WORTH))]


def deck_counts(me: Player) -> list[int]:
    """Its owner can work out what a deck holds, though not the order."""
    counts = [0] * len(WORTH)
    for card in me.deck():
        counts[card] += 1
    return counts


def playing_order(position: Position, me: Player, card: int) -> int:
    """The highest is played first."""
    if card == cards.THRONE_ROOM:
        return 500
    if ACTIONS[card] > 1:
        return 400 + CARDS[card]
    if ACTIONS[card]:
        return 200 if card == cards.CELLAR else 300 + WORTH[card]
    if card == cards.CHAPEL:
        junk = [each for each in me.hand() if each != COPPER and is_junk(position, me, each, 0)]
        return worth(position, me, card) + 6 * len(junk)
    draws = 7 - me.hand_size + 1 if card == cards.LIBRARY else CARDS[card]
    value = 10 * draws if card == cards.LIBRARY else worth(position, me, card)
    # With actions to spare, drawing first may find something better to play.
    return value + 100 if position.actions > 1 and draws > 1 else value
