"""Reads a strategy: a one-line buy list, or TOML. docs/games/dominion-strategies.md has both.

The text may come from any client, so it is bounded, and never taken for a path.
"""

import re
import tomllib
import unicodedata
from functools import lru_cache
from typing import Any, Final

from mypy_extensions import i64, mypyc_attr

from hoitoi.core.errors import quote
from hoitoi.core.picklable import Picklable
from hoitoi.games.dominion.bot.buy_lists.conditions import (
    Comparison,
    Condition,
    Constant,
    Measure,
    read_condition,
)
from hoitoi.games.dominion.bot.buy_lists.measures import DECK, PILE
from hoitoi.games.dominion.bot.buy_lists.typed_names import read_cards, refuse
from hoitoi.games.dominion.bot.traits import is_action
from hoitoi.games.dominion.rules.card import CARDS, PROVINCE
from hoitoi.games.dominion.rules.player import Player
from hoitoi.games.dominion.rules.position import Position

LONGEST_TEXT: Final = 20_000
LONGEST_LINE: Final = 1000  # normalising and tomllib are both slow on very long ones

_ENTRY: Final = re.compile(r"([^=@]+)((?:[=@]\s*[0-9]{1,6}\s*){0,2})")
_BETWEEN_ENTRIES: Final = re.compile(r"[/,、;|>→\n]|(?<=[0-9])\s+(?=[^\s=@])")
_LIMIT: Final = re.compile(r"([=@])\s*([0-9]+)")
_PLACE: Final = re.compile(r"\(at line ([0-9]+), column [0-9]+\)$")
_LOOKS_LIKE_TOML: Final = re.compile(r"[\[\"'#]|^ *buy *=", re.IGNORECASE | re.MULTILINE)
_STRAIGHT_QUOTES: Final = str.maketrans("“”‘’", "\"\"''")


@mypyc_attr(serializable=True)
class Rule(Picklable):
    def __init__(self, card: int, conditions: list[Condition]) -> None:
        self.card = card
        self.conditions = conditions

    def applies(self, position: Position, me: Player, kinds: i64, coins: int) -> bool:
        """`kinds` are those that can be had."""
        if not position.kingdom.among(kinds, self.card):
            return False
        return all(condition.holds(position, me, coins) for condition in self.conditions)


@mypyc_attr(serializable=True)
class Strategy(Picklable):
    def __init__(self, buy: list[Rule], play: list[int]) -> None:
        self.buy = buy
        self.play = play  # Actions to play before any other, in this order


@lru_cache(maxsize=64)
def read_strategy(text: str) -> Strategy:
    if len(text) > LONGEST_TEXT:
        raise refuse("strategy_too_long", most=LONGEST_TEXT, line=LONGEST_LINE)
    _check_lines(text.splitlines())
    # NFKC turns the full-width signs of a Chinese keyboard into ASCII.
    lines = unicodedata.normalize("NFKC", text).lstrip("\ufeff").splitlines()
    _check_lines(lines)  # again, as one letter can become many
    lines = ["" if line.startswith("```") else line for line in lines]  # pasted with its fence
    plain = "\n".join(lines).strip(" \n\x1a")
    if _LOOKS_LIKE_TOML.search(plain):
        return _from_toml("\n".join(lines).rstrip("\x1a"))
    if plain.lower().endswith(".toml"):
        raise refuse("strategy_is_a_path", text=quote(plain))
    return Strategy(read_rules(plain), [])


def _check_lines(lines: list[str]) -> None:
    if any(len(line) > LONGEST_LINE for line in lines):
        raise refuse("strategy_too_long", most=LONGEST_TEXT, line=LONGEST_LINE)


def _parsed(text: str) -> dict[str, Any]:
    """A phone's keyboard curls quotes, so they are straightened if the text fails as it is."""
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        if (straight := text.translate(_STRAIGHT_QUOTES)) != text:
            return _parsed(straight)
        place = _PLACE.search(str(error))
        line = int(place[1]) if place else len(text.splitlines())
        problem = str(error).partition(" (at ")[0][-120:]
        raise refuse("strategy_not_toml", line=line, error=problem) from None


def _from_toml(text: str) -> Strategy:
    fields = _fields(_parsed(text), ["name", "buy", "play"])
    listed = _listed(fields.get("play", []))
    play = [card for names in listed for card in read_cards(_text(names, "play"))]
    for card in play:
        if not is_action(card):
            raise refuse("strategy_not_an_action", card=CARDS[card].name)
    return Strategy(read_rules(fields.get("buy", [])), play)


def read_rules(entries: object) -> list[Rule]:
    rules: list[Rule] = []
    for entry in _listed(entries):
        if isinstance(entry, dict):
            fields = _fields(entry, ["card", "when"])
            short = _short_rules(_text(fields.get("card"), "card"))
            when = [read_condition(_text(each, "when")) for each in _listed(fields.get("when", []))]
            rules += [Rule(rule.card, rule.conditions + when) for rule in short]
        else:
            for part in _BETWEEN_ENTRIES.split(_text(entry, "buy")):
                rules += _short_rules(part) if part.strip() else []
    if not rules:
        raise refuse("strategy_empty")
    return rules


def _short_rules(text: str) -> list[Rule]:
    """`smithy`, `smithy=1`, `duchy@4`, or both limits. Of several cards, the last has them."""
    found = _ENTRY.fullmatch(text.strip())
    limits = [] if found is None else _LIMIT.findall(found[2])
    cards = [] if found is None else read_cards(found[1])
    if not cards or len(dict(limits)) < len(limits):
        raise refuse("strategy_entry", text=quote(text.strip()))
    conditions: list[Condition] = [
        Comparison(Measure(DECK + cards[-1]), "Lt", Constant(float(number)))
        if sign == "="
        else Comparison(Measure(PILE + PROVINCE), "LtE", Constant(float(number)))
        for sign, number in limits
    ]
    return [Rule(card, []) for card in cards[:-1]] + [Rule(cards[-1], conditions)]


def _fields(section: dict[str, Any], known: list[str]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in section.items():
        word = key.strip().lower()
        if word not in known or word in fields:
            raise refuse("strategy_key", text=quote(key), values=known)
        fields[word] = value
    return fields


def _listed(value: object) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _text(value: object, field: str) -> str:
    if not isinstance(value, str):
        raise refuse("strategy_not_text", field=field)
    _check_lines(value.splitlines())  # TOML can join lines
    return value
