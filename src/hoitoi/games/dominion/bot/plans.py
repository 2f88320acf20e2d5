"""The heuristic's buy list for a kingdom, from `plans.toml`."""

from functools import cache
from typing import Any

from hoitoi.core.data import read_toml
from hoitoi.games.dominion.bot.base_set import is_base_set
from hoitoi.games.dominion.bot.buy_lists.strategy import Rule, read_rules
from hoitoi.games.dominion.bot.card_values import usual_worth
from hoitoi.games.dominion.bot.traits import is_playable, is_terminal, traits
from hoitoi.games.dominion.rules.card import CARDS, COLONY, TREASURE
from hoitoi.games.dominion.rules.cards import NUMBERS
from hoitoi.games.dominion.rules.kingdom import Kingdom

Plan = tuple[list[int], list[Rule]]  # the cards that it needs, and its buy list


@cache
def _document() -> dict[str, Any]:
    return read_toml("hoitoi.games.dominion", "plans.toml")


@cache
def load_plans() -> list[Plan]:
    """Those for the base set."""
    return [
        ([NUMBERS[name] for name in plan["needs"]], _read(plan["buy"]))
        for plan in _document()["plan"]
    ]


def rules_for(kingdom: Kingdom, plans: list[Plan]) -> list[Rule]:
    if is_base_set(kingdom):
        rules = next(buy for needs, buy in plans if all(map(kingdom.has_pile, needs)))
    else:
        rules = _open_plan("colonies" if kingdom.has_pile(COLONY) else "provinces")
    return [rule for rule in rules if kingdom.has_pile(rule.card)]


@cache
def _open_plan(name: str) -> list[Rule]:
    return _read(_document()["open"][name])


def _read(entries: list[Any]) -> list[Rule]:
    """An entry may name one of the file's `lists`, or a role, in place of a card."""
    rules: list[Rule] = []
    for entry in entries:
        if isinstance(entry, dict) and "role" in entry:
            for card in _cast_as(entry["role"], entry["worth"]):
                when = entry.get("when", "turn > 0").replace("deck.this", f"deck.{card}")
                rules += read_rules({"card": card, "when": when})
        elif str(entry) in _document()["lists"]:
            rules += _read(_document()["lists"][entry])
        else:
            rules += read_rules(entry)
    return rules


def _cast_as(role: str, least: int) -> list[str]:
    """The kingdom cards of that role that are worth at least so much, the best first."""
    cards = [card.number for card in CARDS if card.set != "basic" and is_playable(card.number)]
    fitting = [card for card in cards if _role_of(card) == role and usual_worth(card) >= least]
    return [CARDS[card].name for card in sorted(fitting, key=lambda card: -usual_worth(card))]


def _role_of(card: int) -> str:
    if traits(card).curses:
        return "curser"
    if traits(card).runs > 1:
        return "repeater"
    if CARDS[card].types & TREASURE:
        return "treasure"
    return "terminal" if is_terminal(card) else "cantrip"
