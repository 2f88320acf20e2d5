"""Follows a plan that suits the kingdom, and minds how the game ends."""

from typing import Final, SupportsIndex

from mypy_extensions import i64, mypyc_attr

from hoitoi.games.dominion.bot.buy_lists.strategy import Rule
from hoitoi.games.dominion.bot.card_play import CardPlayer
from hoitoi.games.dominion.bot.endgame import (
    chief_rival,
    ends_when_empty,
    is_ending,
    margin,
    points_from,
)
from hoitoi.games.dominion.bot.plans import load_plans, rules_for
from hoitoi.games.dominion.bot.readings import is_gaining
from hoitoi.games.dominion.rules.card import CURSE, NO_CARD
from hoitoi.games.dominion.rules.moves import buyable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

# From this turn on it ends the game even at a loss, or two such bots might never finish.
FORCE_END_TURN: Final = 40


@mypyc_attr(serializable=True)
class Heuristic(CardPlayer):
    def __init__(self, seed: SupportsIndex | None) -> None:
        super().__init__(seed)
        self.plans = load_plans()
        self.piles: list[int] = []  # those for which `rules` were chosen
        self.rules: list[Rule] = []

    def wanted(self, position: Position, me: Player, kinds: i64, coins: int) -> int:
        piles = position.kingdom.piles
        if piles is not self.piles:
            if piles != self.piles:
                self.rules = rules_for(position.kingdom, self.plans)
            self.piles = piles
        for rule in self.rules:
            if rule.applies(position, me, kinds, coins) and not _loses(position, me, rule.card):
                return rule.card
        return NO_CARD

    def to_buy(self, position: Position, me: Player) -> int:
        if is_ending(position):
            return _most_points(position, me, position.coins)
        kinds = buyable(position, position.coins)
        for card in position.kingdom.piles:
            is_low = position.supply[card] <= position.buys and position.kingdom.among(kinds, card)
            if is_low and _wins_by_emptying(position, me, card):
                return card
        card = self.wanted(position, me, kinds, position.coins)
        if card == NO_CARD and position.turn() >= FORCE_END_TURN:
            return _lowest_pile(position, kinds)
        return card


def _lowest_pile(position: Position, kinds: i64) -> int:
    """Robbed decks may have no other way to end the game."""
    best, fewest = NO_CARD, 1000
    for card in position.kingdom.listed(kinds):
        if card != CURSE and position.supply[card] < fewest:
            best, fewest = card, position.supply[card]
    return best


def _most_points(position: Position, me: Player, coins: int) -> int:
    best, most = NO_CARD, 0
    for card in position.kingdom.listed(buyable(position, coins) & position.kingdom.victories):
        if points_from(me, card) > most:
            best, most = card, points_from(me, card)
    return best


def _margin_after_buying(position: Position, me: Player, card: int, copies: int) -> int:
    gained = copies * points_from(me, card)
    if position.buys > copies and not is_gaining(position):
        more = _most_points(position, me, position.coins - copies * position.price(card))
        gained += 0 if more in (NO_CARD, card) else points_from(me, more)
    return margin(me, chief_rival(position, me)) + 2 * gained


def _wins_by_emptying(position: Position, me: Player, card: int) -> bool:
    left = position.supply[card]
    if left * position.price(card) > position.coins:
        return False
    return ends_when_empty(position, card) and _margin_after_buying(position, me, card, left) > 0


def _loses(position: Position, me: Player, card: int) -> bool:
    """Whether taking the card ends the game at a loss."""
    if position.supply[card] > 1 or position.turn() >= FORCE_END_TURN or is_ending(position):
        return False
    return ends_when_empty(position, card) and _margin_after_buying(position, me, card, 1) < 0
