"""How near the end is, and whether the mover can bring it about and win."""

from typing import Final

from hoitoi.games.dominion.rules.card import CARDS, COLONY, COPPER, NO_CARD, PROVINCE, SCORES
from hoitoi.games.dominion.rules.moves import buyable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

NO_ENDING: Final = -10_000  # in place of a margin
FULL_PILE: Final = 8  # a larger one is no nearer to running out
MOST_BUYS: Final = 6  # that are planned at once


def last_cards(position: Position) -> int:
    """The Provinces that are left, or the Colonies if those are fewer."""
    if position.kingdom.has_pile(COLONY):
        return min(position.supply[PROVINCE], position.supply[COLONY])
    return position.supply[PROVINCE]


def is_ending(position: Position) -> bool:
    """Whether this turn is the last."""
    return not last_cards(position) or position.empty_piles() >= position.piles_to_end


def would_end(position: Position, card: int) -> bool:
    """Whether taking one more of the card makes this turn the last."""
    return position.supply[card] == 1 and ends_when_empty(position, card)


def ends_when_empty(position: Position, card: int) -> bool:
    return card in (PROVINCE, COLONY) or position.empty_piles() + 1 >= position.piles_to_end


def points_from(me: Player, card: int) -> int:
    """What gaining the card would add to the score."""
    if not me.kingdom.scorers:
        return CARDS[card].points
    richer = me.copy()
    richer.own(card, 1)
    return richer.points() - me.points()


def cards_to_pile_out(position: Position) -> int:
    """How many must yet be taken from the lowest piles, to end the game that way."""
    supply = position.supply
    low = sorted([supply[card] for card in position.kingdom.piles if supply[card] < FULL_PILE])
    total = 0
    for pile in range(position.piles_to_end):
        total += low[pile] if pile < len(low) else FULL_PILE
    return total


def chief_rival(position: Position, me: Player) -> Player:
    """The other seat with the most points; of equals, the last, which would win a tie."""
    rival = position.seats[1 if me.seat == 0 else 0]
    for other in position.seats:
        if other is not me and other is not rival and other.points() >= rival.points():
            rival = other
    return rival


def margin(me: Player, rival: Player) -> int:
    """In half points, if the game ended with `me`'s turn: a later seat would win a tie."""
    return 2 * (me.points() - rival.points()) - int(rival.seat > me.seat)


def best_ending(
    position: Position, coins: int, buys: int, gained: int = NO_CARD
) -> tuple[int, int]:
    """The mover's best `margin` by buys that end the game, and the first of them, if it takes any.

    `gained` is a card that it is about to get for nothing, and that `would_end` the game.
    """
    buys = min(buys, MOST_BUYS)
    if last_cards(position) > buys and gained == NO_CARD and cards_to_pile_out(position) > buys:
        return NO_ENDING, NO_CARD
    me = position.seats[position.mover]
    has_ended = gained != NO_CARD or is_ending(position)
    piles = 0 if has_ended else position.piles_to_end - position.empty_piles()
    total, first = _BuySearch(position, coins, buys, gained).best(0, coins, buys, piles)
    if total == NO_ENDING:
        return NO_ENDING, NO_CARD
    return margin(me, chief_rival(position, me)) + 2 * (total - me.points()), first


class _BuySearch:
    """Tries every number of each card that could score, or whose pile could be emptied."""

    def __init__(self, position: Position, coins: int, buys: int, gained: int) -> None:
        self.position = position
        buyer = self.buyer = position.seats[position.mover].copy()
        if gained != NO_CARD:
            buyer.own(gained, 1)
        counts_cards = any(buyer.owned[card] for card in position.kingdom.scorers)
        self.cards: list[int] = []
        for card in position.kingdom.listed(buyable(position, coins)):
            scores = CARDS[card].points > 0 or CARDS[card].hooks & SCORES != 0
            may_help = scores or (card == COPPER and counts_cards) or position.supply[card] <= buys
            if may_help and card != gained:
                self.cards.append(card)
        self.cards.sort(key=lambda card: -position.price(card))

    def best(self, at: int, coins: int, buys: int, piles: int) -> tuple[int, int]:
        """The most points, buying from `cards[at:]` and emptying `piles`; and the first buy."""
        if at == len(self.cards) or not buys:
            return NO_ENDING if piles > 0 else self.buyer.points(), NO_CARD
        card = self.cards[at]
        price, left = self.position.price(card), self.position.supply[card]
        most, first = self.best(at + 1, coins, buys, piles)
        for copies in range(1, min(buys, left) + 1):
            if copies * price > coins:
                break
            if copies == left:
                piles = 0 if card in (PROVINCE, COLONY) else piles - 1
            self.buyer.own(card, copies)
            total, _ = self.best(at + 1, coins - copies * price, buys - copies, piles)
            self.buyer.own(card, -copies)
            if total > most:
                most, first = total, card
        return most, first
