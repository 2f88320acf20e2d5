"""What a strategy's conditions can ask about, such as `pile.province` or `deck.money`."""

from typing import Final

from hoitoi.core.errors import quote
from hoitoi.core.names import squeezed
from hoitoi.games.dominion.bot.buy_lists.typed_names import card_names, nearest, refuse
from hoitoi.games.dominion.bot.endgame import last_cards
from hoitoi.games.dominion.bot.readings import money_of
from hoitoi.games.dominion.bot.traits import is_action, is_terminal
from hoitoi.games.dominion.rules.card import TREASURE
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

# A measure is one of these three plus a card, or one of those after them.
KINDS: Final[int] = len(NUMBERS)
PILE: Final = 0
DECK: Final = KINDS
RIVAL: Final = 2 * KINDS
SIZE: Final = 3 * KINDS
MONEY: Final = SIZE + 1
TREASURES: Final = SIZE + 2
ACTIONS: Final = SIZE + 3
TERMINALS: Final = SIZE + 4
TURN: Final = SIZE + 5
COINS: Final = SIZE + 6
BUYS: Final = SIZE + 7
EMPTY_PILES: Final = SIZE + 8
LEAD: Final = SIZE + 9
PLAYERS: Final = SIZE + 10
GAINS_TO_END: Final = SIZE + 11

MEASURES: Final = {
    **{
        f"{word}.{name}": first + card
        for word, first in (("pile", PILE), ("deck", DECK), ("rival", RIVAL))
        for name, card in NUMBERS.items()
    },
    "deck.size": SIZE,
    "deck.money": MONEY,
    "deck.treasures": TREASURES,
    "deck.actions": ACTIONS,
    "deck.terminals": TERMINALS,
    "turn": TURN,
    "coins": COINS,
    "buys": BUYS,
    "empty_piles": EMPTY_PILES,
    "lead": LEAD,
    "players": PLAYERS,
    "gains_to_end": GAINS_TO_END,
}


def read_measure(word: str) -> int:
    if word in MEASURES:
        return MEASURES[word]
    where, _, card = word.partition(".")
    known = f"{where}.{card_names().get(squeezed(card))}"
    if known not in MEASURES:
        raise refuse("unknown_measure", text=quote(word), nearest=nearest(word, MEASURES))
    return MEASURES[known]


def measured(measure: int, position: Position, me: Player, coins: int) -> int:
    if measure < DECK:
        return position.supply[measure - PILE]
    if measure < RIVAL:
        return me.owned[measure - DECK]
    if measure < SIZE:
        return max([other.owned[measure - RIVAL] for other in position.others()])
    if measure == SIZE:
        return me.size
    if measure == MONEY:
        return money_of(me)
    if measure == TURN:
        return position.turn()
    if measure == COINS:
        return coins
    if measure == BUYS:
        return position.buys
    if measure == EMPTY_PILES:
        return position.empty_piles()
    if measure == LEAD:
        return me.points() - max([other.points() for other in position.others()])
    if measure == PLAYERS:
        return position.players
    if measure == GAINS_TO_END:
        return _gains_to_end(position)
    total = 0
    for card in position.kingdom.piles:
        if me.owned[card] and _is_counted(position, card, measure):
            total += me.owned[card]
    return total


def _is_counted(position: Position, card: int, measure: int) -> bool:
    if measure == TREASURES:
        return position.kingdom.is_a(card, TREASURE)
    return is_action(card) if measure == ACTIONS else is_terminal(card)


def _gains_to_end(position: Position) -> int:
    """The fewest cards that must yet leave the supply: Provinces, Colonies or the lowest piles."""
    left = sorted([position.supply[card] for card in position.kingdom.piles])
    return min(last_cards(position), sum(left[: position.piles_to_end]))
