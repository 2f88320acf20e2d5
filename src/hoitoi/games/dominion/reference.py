"""What the pages are told about the cards, so that they repeat none of it."""

from typing import Any, Final

from hoitoi.games.dominion.rules.card import CARDS, REACTION, TRASHING, TYPE_NAMES, Card
from hoitoi.games.dominion.rules.supply import RECOMMENDED

_BONUSES: Final = ("cards", "actions", "buys", "coins")


def reference() -> dict[str, Any]:
    return {"cards": {card.name: _printed(card) for card in CARDS}, "kingdoms": RECOMMENDED}


def _printed(card: Card) -> dict[str, Any]:
    """Whatever is 0 or empty is left out, since every visitor is sent this."""
    facts = {
        "number": card.number,
        "cost": card.cost,
        "types": [name for place, name in enumerate(TYPE_NAMES) if card.types >> place & 1],
        "set": card.set,
        "edition": "" if card.edition == "both" else card.edition,
        "points": card.points,
        "now": _bonuses(card, ""),
        "next": _bonuses(card, "next_"),
        "played_singly": card.played_singly,
        "played_first": card.played_first,
        "has_mat": card.has_mat,
        "may_be_declined": bool(card.types & REACTION) and not card.blocks_attacks,
        "often_kept": card.often_kept,
        "trashes_on_gain": card.gain_order == TRASHING,
    }
    return {key: value for key, value in facts.items() if value}


def _bonuses(card: Card, prefix: str) -> dict[str, int]:
    return {bonus: count for bonus in _BONUSES if (count := getattr(card, prefix + bonus))}
