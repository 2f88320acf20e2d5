"""How near the end is, and whether the mover can bring it about and win."""

from typing import Final

from hoitoi.games.dominion.bot.facts import (
    COPPER,
    COST,
    GARDENS,
    NO_CARD,
    POINTS,
    PROVINCE,
)
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

NO_ENDING: Final = -10_000  # in place of a margin
FULL_PILE: Final = 8  # a larger one is no nearer to running out
MOST_BUYS: Final = 6  # that are planned at once


def is_ending(position: Position) -> bool:
    """Whether this turn is the last."""
    return not position.supply[PROVINCE] or position.empty_piles() >= position.piles_to_end


def would_end(position: Position, card: int) -> bool:
    """Whether taking one more of the card makes this turn the last."""
    return position.supply[card] == 1 and ends_when_empty(position, card)


def ends_when_empty(position: Position, card: int) -> bool:
    return card == PROVINCE or position.empty_piles() + 1 >= position.piles_to_end


def points_from(me: Player, card: int) -> int:
    """What the card would itself be worth, once gained."""
    return (me.size + 1) // 10 if card == GARDENS else POINTS[card]


def cards_to_pile_out(position: Position) -> int:
    """How many must yet be taken from the lowest piles, to end the game that way."""
    low = sorted(
        [
            position.supply[card]
            for card in position.kingdom.piles
            if position.supply[card] < FULL_PILE
        ]
    )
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
    if (
        position.supply[PROVINCE] > buys
        and gained == NO_CARD
        and cards_to_pile_out(position) > buys
    ):
        return NO_ENDING, NO_CARD
    me = position.seats[position.mover]
    piles = (
        0
        if gained != NO_CARD or is_ending(position)
        else position.piles_to_end - position.empty_piles()
    )
    search = _BuySearch(position, me, buys, gained)
    points, gardens, size = me.points(), me.owned[GARDENS], me.size
    points -= gardens * (size // 10)
    if gained != NO_CARD:
        points, gardens, size = points + POINTS[gained], gardens + int(gained == GARDENS), size + 1
    total, first = search.best(0, coins, buys, piles, points, gardens, size)
    if total == NO_ENDING:
        return NO_ENDING, NO_CARD
    return margin(me, chief_rival(position, me)) + 2 * (total - me.points()), first


class _BuySearch:
    """Tries every number of each card that could score, or whose pile could be emptied."""

    def __init__(self, position: Position, me: Player, buys: int, gone: int) -> None:
        self.supply = position.supply
        self.cards: list[int] = []
        for card in position.kingdom.piles:
            scores = POINTS[card] > 0 or card == GARDENS or (card == COPPER and me.owned[GARDENS])
            if card != gone and position.supply[card] and (scores or position.supply[card] <= buys):
                self.cards.append(card)
        self.cards.sort(key=lambda card: -COST[card])

    def best(
        self, at: int, coins: int, buys: int, piles: int, points: int, gardens: int, size: int
    ) -> tuple[int, int]:
        """The most points, buying from `cards[at:]` and emptying `piles`; and the first buy."""
        if at == len(self.cards) or not buys:
            return NO_ENDING if piles > 0 else points + gardens * (size // 10), NO_CARD
        card = self.cards[at]
        most, first = self.best(at + 1, coins, buys, piles, points, gardens, size)
        for copies in range(1, min(buys, self.supply[card]) + 1):
            coins -= COST[card]
            if coins < 0:
                break
            points += POINTS[card]
            gardens += int(card == GARDENS)
            if copies == self.supply[card]:
                piles = 0 if card == PROVINCE else piles - 1
            total, _ = self.best(
                at + 1, coins, buys - copies, piles, points, gardens, size + copies
            )
            if total > most:
                most, first = total, card
        return most, first
