"""Follows the first plan in `plans.toml` that the kingdom allows, and minds how the game ends."""

from functools import cache
from typing import Final, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.core.data import read_toml
from hoitoi.games.dominion.bot.buy_lists.strategy import Rule, read_rules
from hoitoi.games.dominion.bot.card_play import CardPlayer
from hoitoi.games.dominion.bot.endgame import ends_when_empty, is_ending, points_from
from hoitoi.games.dominion.bot.facts import (
    COST,
    CURSE,
    DUCHY,
    ESTATE,
    GARDENS,
    NO_CARD,
    NUMBERS,
    PROVINCE,
    is_gaining,
)
from hoitoi.games.dominion.rules.moves import buyable
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

# From this turn on it ends the game even at a loss, or two such bots might never finish.
FORCE_END_TURN: Final = 40

Plan = tuple[list[int], list[Rule]]  # the cards that it needs, and its buy list


@cache
def load_plans() -> list[Plan]:
    """A plan's `buy` may name one of the file's `lists` in place of a card."""
    document = read_toml("hoitoi.games.dominion", "plans.toml")
    lists = {name: read_rules(entries) for name, entries in document["lists"].items()}
    return [
        (
            [NUMBERS[name] for name in plan["needs"]],
            [rule for entry in plan["buy"] for rule in lists.get(str(entry)) or read_rules(entry)],
        )
        for plan in document["plan"]
    ]


@mypyc_attr(serializable=True)
class Heuristic(CardPlayer):
    def __init__(self, seed: SupportsIndex | None) -> None:
        super().__init__(seed)
        self.plans = load_plans()
        self.piles: list[int] = []  # those for which `rules` were chosen
        self.rules: list[Rule] = []

    def _rules_for(self, piles: list[int]) -> list[Rule]:
        if piles is not self.piles:
            self.piles = piles
            for needs, rules in self.plans:
                if all(card in piles for card in needs):
                    self.rules = [rule for rule in rules if rule.card in piles]
                    break
        return self.rules

    def wanted(self, position: Position, me: Player, coins: int) -> int:
        for rule in self._rules_for(position.kingdom.piles):
            if rule.applies(position, me, coins) and not _loses(position, me, rule.card):
                return rule.card
        return NO_CARD

    def to_buy(self, position: Position, me: Player) -> int:
        if is_ending(position):
            return _most_points(position, me, position.coins)
        for card in position.kingdom.listed(buyable(position, position.coins)):
            if _wins_by_emptying(position, me, card):
                return card
        card = self.wanted(position, me, position.coins)
        return (
            _lowest_pile(position)
            if card == NO_CARD and position.turn() >= FORCE_END_TURN
            else card
        )


def _lowest_pile(position: Position) -> int:
    """Of those that it can afford. Robbed decks may have no other way to end the game."""
    best, fewest = NO_CARD, 1000
    for card in position.kingdom.piles:
        if card != CURSE and COST[card] <= position.coins and 0 < position.supply[card] < fewest:
            best, fewest = card, position.supply[card]
    return best


def _most_points(position: Position, me: Player, coins: int) -> int:
    best, most = NO_CARD, 0
    for card in (ESTATE, GARDENS, DUCHY, PROVINCE):
        if position.supply[card] and COST[card] <= coins and points_from(me, card) > most:
            best, most = card, points_from(me, card)
    return best


def _margin(position: Position, me: Player, gained: int) -> int:
    """In half points, if the game ended with this turn: later seats would win a tie."""
    mine = 2 * (me.points() + gained)
    return min(
        [mine - 2 * other.points() - int(other.seat > me.seat) for other in position.others()]
    )


def _margin_after_buying(position: Position, me: Player, card: int, copies: int) -> int:
    gained = copies * points_from(me, card)
    if position.buys > copies and not is_gaining(position):
        more = _most_points(position, me, position.coins - copies * COST[card])
        gained += 0 if more in (NO_CARD, card) else points_from(me, more)
    return _margin(position, me, gained)


def _wins_by_emptying(position: Position, me: Player, card: int) -> bool:
    left = position.supply[card]
    if not (0 < left <= position.buys and left * COST[card] <= position.coins):
        return False
    return ends_when_empty(position, card) and _margin_after_buying(position, me, card, left) > 0


def _loses(position: Position, me: Player, card: int) -> bool:
    """Whether taking the card ends the game at a loss."""
    if position.supply[card] > 1 or position.turn() >= FORCE_END_TURN or is_ending(position):
        return False
    return ends_when_empty(position, card) and _margin_after_buying(position, me, card, 1) < 0
