"""What a host may wish of a kingdom that is drawn at random."""

from typing import Final

from hoitoi.games.dominion.rules.card import ATTACK, CARDS, DURATION, Card, Word


def _most(card: Card, printed: int, word: Word) -> int:
    """Of a bonus, with the best branch of an either/or."""
    return printed + max([each.count for each in card.branches() if each.word == word], default=0)


# No card of these is drawn.
_UNWANTED: Final = {
    "no_attacks": [card.number for card in CARDS if card.types & ATTACK],
    "no_durations": [card.number for card in CARDS if card.types & DURATION],
}
# One card of each of these is.
_WANTED: Final = {
    "village": [card.number for card in CARDS if _most(card, card.actions, "actions") >= 2],
    "draw": [card.number for card in CARDS if _most(card, card.cards, "cards") >= 2],
    "buy": [card.number for card in CARDS if _most(card, card.buys, "buys") >= 1],
    "trashing": [card.number for card in CARDS if card.thins_deck],
    "defence": [card.number for card in CARDS if card.blocks_attacks or card.protects],
}
WISHES: Final = [*_UNWANTED, *_WANTED]


def unwanted(wishes: list[str]) -> list[int]:
    return [card for wish in wishes for card in _UNWANTED.get(wish, [])]


def wanted_first(shuffled: list[int], named: list[int], wishes: list[str]) -> list[int]:
    """For each wish that is still open, the first card that meets it comes to the front."""
    first: list[int] = []
    for wish, wanted in _WANTED.items():
        if wish in wishes and not any(card in wanted for card in named + first):
            first += [card for card in shuffled if card in wanted][:1]
    return first + [card for card in shuffled if card not in first]
