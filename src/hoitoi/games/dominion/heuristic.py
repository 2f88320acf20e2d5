"""Follows the first plan in `plans.toml` that the kingdom allows, and minds how the game ends."""

import tomllib
from functools import cache
from typing import Final, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.games.dominion.cards import (
    COST,
    CURSE,
    DUCHY,
    ESTATE,
    GARDENS,
    NO_CARD,
    NUMBERS,
    POINTS,
    PROVINCE,
    read_data,
)
from hoitoi.games.dominion.ending import is_ending
from hoitoi.games.dominion.player import Player
from hoitoi.games.dominion.strategy import Rule, read_rules
from hoitoi.games.dominion.table import Table
from hoitoi.games.dominion.tactics import Tactician

# From this turn on it ends the game even at a loss, or two such bots might never finish.
PATIENCE: Final = 40

Plan = tuple[list[int], list[Rule]]  # the cards that it needs, and its buy list


def read_plans(text: str) -> list[Plan]:
    """A plan's `buy` may name one of the file's `lists` in place of a card."""
    document = tomllib.loads(text)
    lists = {name: read_rules(entries) for name, entries in document["lists"].items()}
    return [
        (
            [NUMBERS[name] for name in plan["needs"]],
            [rule for entry in plan["buy"] for rule in lists.get(str(entry)) or read_rules(entry)],
        )
        for plan in document["plan"]
    ]


@cache
def _plans() -> list[Plan]:
    return read_plans(read_data("plans.toml"))


@mypyc_attr(serializable=True)
class Heuristic(Tactician):
    def __init__(self, seed: SupportsIndex | None) -> None:
        super().__init__(seed)
        self.plans = _plans()
        self.piles = b""  # those for which `rules` were chosen
        self.rules: list[Rule] = []

    def _rules_for(self, piles: bytes) -> list[Rule]:
        if piles is not self.piles:
            self.piles = piles
            for needs, rules in self.plans:
                if all(card in piles for card in needs):
                    self.rules = [rule for rule in rules if rule.card in piles]
                    break
        return self.rules

    def wanted(self, table: Table, me: Player, coins: int) -> int:
        for rule in self._rules_for(table.piles):
            if rule.applies(table, me, coins) and not _loses(table, me, rule.card):
                return rule.card
        return NO_CARD

    def to_buy(self, table: Table, me: Player) -> int:
        if is_ending(table):
            return _most_points(table, me, table.coins)
        for card in table.piles:
            if _wins_by_emptying(table, me, card):
                return card
        card = self.wanted(table, me, table.coins)
        return _lowest_pile(table) if card == NO_CARD and table.turn() >= PATIENCE else card


def _would_end(table: Table, card: int) -> bool:
    return card == PROVINCE or table.empty_piles + 1 >= table.piles_to_end


def _lowest_pile(table: Table) -> int:
    """Of those that it can afford. Robbed decks may have no other way to end the game."""
    best, fewest = NO_CARD, 1000
    for card in table.piles:
        if card != CURSE and COST[card] <= table.coins and 0 < table.supply[card] < fewest:
            best, fewest = card, table.supply[card]
    return best


def _points(me: Player, card: int) -> int:
    return (me.size + 1) // 10 if card == GARDENS else POINTS[card]


def _most_points(table: Table, me: Player, coins: int) -> int:
    best, most = NO_CARD, 0
    for card in (ESTATE, GARDENS, DUCHY, PROVINCE):
        if table.supply[card] and COST[card] <= coins and _points(me, card) > most:
            best, most = card, _points(me, card)
    return best


def _margin(table: Table, me: Player, gained: int) -> int:
    """In half points, if the game ended with this turn: later seats would win a tie."""
    mine = 2 * (me.points() + gained)
    return min([mine - 2 * other.points() - int(other.seat > me.seat) for other in table.others()])


def _margin_after_buying(table: Table, me: Player, card: int, copies: int) -> int:
    gained = copies * _points(me, card)
    if table.buys > copies and not table.gaining:
        more = _most_points(table, me, table.coins - copies * COST[card])
        gained += 0 if more in (NO_CARD, card) else _points(me, more)
    return _margin(table, me, gained)


def _wins_by_emptying(table: Table, me: Player, card: int) -> bool:
    left = table.supply[card]
    if not (0 < left <= table.buys and left * COST[card] <= table.coins):
        return False
    return _would_end(table, card) and _margin_after_buying(table, me, card, left) > 0


def _loses(table: Table, me: Player, card: int) -> bool:
    """Whether taking the card ends the game at a loss."""
    if table.supply[card] > 1 or table.turn() >= PATIENCE or is_ending(table):
        return False
    return _would_end(table, card) and _margin_after_buying(table, me, card, 1) < 0
