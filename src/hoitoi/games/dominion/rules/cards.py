"""Every card of every set, by number. A new definition in one of these modules is found here."""

from importlib import import_module
from typing import Final

from hoitoi.games.dominion.rules.card import CARDS, NO_CARD, Card

# The numbers that each set draws a kingdom from. Seeds and records depend on them, so they are
# permanent: a later card is named in `kingdom`, or comes in a set of its own.
DRAWN: Final = {
    "base": range(7, 39),
    "intrigue": range(39, 65),
    "seaside": range(65, 92),
    "prosperity": range(92, 117),
}


def _defined_under(parent: type[Card]) -> list[Card]:
    children = parent.__subclasses__()
    cards = [card for child in children if (card := child()).number != NO_CARD]
    return cards + [card for child in children for card in _defined_under(child)]


def _load() -> None:
    for name in ("basic", *DRAWN):
        import_module(f"hoitoi.games.dominion.rules.sets.{name}")
    CARDS.extend(sorted(_defined_under(Card), key=lambda card: card.number))
    for place, card in enumerate(CARDS):
        assert card.number == place, f"{card.name} needs the next free number"


_load()

NUMBERS: Final = {card.name: card.number for card in CARDS}
KINGDOM_CARDS: Final = [card.number for card in CARDS if card.set != "basic"]
