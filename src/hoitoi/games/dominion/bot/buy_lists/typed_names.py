"""Cards as a strategy's writer types them, and the refusal of what cannot be read."""

import difflib
from collections.abc import Iterable
from typing import Any, Final

from hoitoi.core.errors import BadOptions, UnknownName, quote
from hoitoi.core.names import Names, names_under, read_list, squeezed
from hoitoi.core.texts import Message, english, load_texts
from hoitoi.games.dominion.rules.cards import NUMBERS

TEXTS: Final = "hoitoi.games.dominion"


def card_names() -> Names:
    return names_under(TEXTS, "card", tuple(NUMBERS))


def read_cards(text: str) -> list[int]:
    try:
        return [NUMBERS[name] for name in read_list(text, card_names())]
    except UnknownName as unknown:
        typed = str(unknown)
    near = nearest(squeezed(typed), card_names())
    shown = card_names()[near] if near.isascii() else near
    raise refuse("unknown_card", text=quote(typed), nearest=shown)


def nearest(word: str, known: Iterable[str]) -> str:
    return difflib.get_close_matches(word[:40], list(known), 1, 0.0)[0]


def refuse(key: str, /, **args: Any) -> BadOptions:
    reason = Message(f"refuse.{key}", args)
    return BadOptions(english(reason, load_texts(TEXTS)), reason)
