"""What a viewer knows of the infection deck.

A layer says that some cards lie somewhere in a range of places, counted from the bottom. Two
ranges are apart, or one holds the other: that happens after a forecast that the viewer did not see.
Turning the top card leaves the layers as they are, and `current` catches up with it.
"""

from hoitoi.core.bits import bit, members, set_of
from hoitoi.core.chance import Chance
from hoitoi.games.pandemic.rules.cards import FORESEEN

Layer = tuple[int, int, int]  # how many places, the lowest of them, and the cards


def current(layers: list[Layer], deck: list[int]) -> list[Layer]:
    """Without the cards that have left, and the narrowest first."""
    left, size = set_of(deck), len(deck)
    return sorted(
        [
            (min(width, size - low), low, cards & left)
            for width, low, cards in layers
            if cards & left
        ]
    )


def with_on_top(layers: list[Layer], deck: list[int], cards: list[int]) -> list[Layer]:
    return [*current(layers, deck), (len(cards), len(deck), set_of(cards))]


def without_bottom(layers: list[Layer]) -> list[Layer]:
    return [
        (width, low - 1, cards) if low else (width - 1, 0, cards) for width, low, cards in layers
    ]


def after_seen_forecast(layers: list[Layer], deck: list[int]) -> list[Layer]:
    floor = len(deck) - FORESEEN
    seen = [(1, place, bit(deck[place])) for place in range(floor, len(deck))]
    return current(layers, deck[:floor]) + seen


def after_unseen_forecast(layers: list[Layer], deck: list[int]) -> list[Layer]:
    floor = len(deck) - FORESEEN
    stirred: list[Layer] = []
    for width, low, cards in current(layers, deck):
        if low + width > floor:
            low = min(low, floor)
            width = len(deck) - low
        stirred.append((width, low, cards))
    return stirred


def deal(layers: list[Layer], size: int, chance: Chance) -> list[int]:
    """A deck, drawn evenly from all that agree with the layers."""
    deck = [-1] * size
    for width, low, cards in sorted(layers):
        free = [place for place in range(low, low + width) if deck[place] < 0]
        chance.shuffle(free)
        for card in members(cards):
            deck[free.pop()] = card
    return deck
