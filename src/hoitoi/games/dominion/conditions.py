"""A strategy's conditions, such as `pile.province <= 4 and 11 * deck.smithy < deck.size`."""

import difflib
import re
from typing import Any, Final

from mypy_extensions import mypyc_attr

from hoitoi.core.errors import BadOptions, quote
from hoitoi.core.picklable import Picklable
from hoitoi.core.texts import Message, english, load_texts
from hoitoi.games.dominion.cards import KINDS, NAMES, NUMBERS, is_action, is_terminal, is_treasure
from hoitoi.games.dominion.player import Player
from hoitoi.games.dominion.table import Table

# A measure is one of these three plus a card, or one of those after them.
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

MEASURES: Final = {
    **{
        f"{word}.{name}": first + card
        for word, first in (("pile", PILE), ("deck", DECK), ("rival", RIVAL))
        for card, name in enumerate(NAMES)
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
}

# Whether each holds when the left side is less, equal or greater.
COMPARISONS: Final = {
    "<": (True, False, False),
    "<=": (True, True, False),
    "=": (False, True, False),
    "==": (False, True, False),
    "!=": (True, False, True),
    ">=": (False, True, True),
    ">": (False, False, True),
}
_NUMBER: Final = re.compile(r"[0-9]{1,6}")
_NAME: Final = re.compile(r"[a-z_.]+")


@mypyc_attr(serializable=True)
class Condition(Picklable):
    """Compares `constant` plus each measure times its weight with 0."""

    def __init__(self, terms: list[tuple[int, int]], constant: int, comparison: str) -> None:
        self.terms = terms
        self.constant = constant
        self.if_less, self.if_equal, self.if_greater = COMPARISONS[comparison]

    def holds(self, table: Table, me: Player, coins: int) -> bool:
        total = self.constant
        for measure, weight in self.terms:
            total += weight * (coins if measure == COINS else _measured(measure, table, me))
        return self.if_less if total < 0 else self.if_greater if total else self.if_equal


def _measured(measure: int, table: Table, me: Player) -> int:
    if measure < DECK:
        return table.supply[measure - PILE]
    if measure < RIVAL:
        return me.owned[measure - DECK]
    if measure < SIZE:
        return max([other.owned[measure - RIVAL] for other in table.others()])
    if measure == SIZE:
        return me.size
    if measure == MONEY:
        return me.money()
    if measure == TURN:
        return table.turn()
    if measure == BUYS:
        return table.buys
    if measure == EMPTY_PILES:
        return table.empty_piles
    if measure == LEAD:
        return me.points() - max([other.points() for other in table.others()])
    if measure == PLAYERS:
        return table.players
    return sum([me.owned[card] for card in table.piles if _is_counted(card, measure)])


def _is_counted(card: int, measure: int) -> bool:
    if measure == TREASURES:
        return is_treasure(card)
    return is_action(card) if measure == ACTIONS else is_terminal(card)


def read_conditions(text: str) -> list[Condition]:
    """All must hold."""
    text = text.replace("≤", "<=").replace("≥", ">=").replace("≠", "!=")
    return [_comparison(part.strip()) for part in re.split(r"\band\b", text.lower())]


def _comparison(text: str) -> Condition:
    sides = re.split(r"([<>=!]+)", text)
    if len(sides) != 3 or sides[1] not in COMPARISONS:
        raise refuse("condition", text=quote(text))
    terms: list[tuple[int, int]] = []
    constant = 0
    for side, side_sign in ((sides[0].strip(), 1), (sides[2].strip(), -1)):
        pieces = re.split(r"([+-])", side if side.startswith("-") else "+" + side)
        for at in range(1, len(pieces), 2):
            weight = side_sign if pieces[at] == "+" else -side_sign
            named: list[str] = []
            for factor in [each.strip() for each in pieces[at + 1].split("*")]:
                if _NUMBER.fullmatch(factor):
                    weight *= int(factor)
                elif _NAME.fullmatch(factor) and not named:
                    named.append(factor)
                else:
                    raise refuse("condition", text=quote(text))
            if named:
                terms.append((_look_up(named[0], MEASURES, "measure"), weight))
            else:
                constant += weight
    return Condition(terms, constant, sides[1])


def read_card(text: str) -> int:
    return _look_up("_".join(text.lower().replace("-", " ").split()), NUMBERS, "card")


def _look_up(word: str, known: dict[str, int], kind: str) -> int:
    if word in known:
        return known[word]
    nearest = difflib.get_close_matches(word[:40], list(known), 1, 0.0)[0]
    raise refuse(f"unknown_{kind}", text=quote(word), nearest=nearest)


def refuse(key: str, /, **args: Any) -> BadOptions:
    reason = Message(f"refuse.{key}", args)
    return BadOptions(english(reason, load_texts("hoitoi.games.dominion")), reason)
