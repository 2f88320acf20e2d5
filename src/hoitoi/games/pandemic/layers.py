"""What a viewer knows of the infection deck.

A layer says that some cards lie somewhere in a range of places, counted from the bottom. Two
ranges are apart, or one holds the other: that happens after a forecast that the viewer did not see.
Turning the top card leaves the layers as they are, and `current` catches up with it.
"""

from hoitoi.core.chance import Chance
from hoitoi.games.pandemic.actions import FORESEEN
from hoitoi.games.pandemic.board import CITIES, members_of, set_of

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
    seen = [(1, place, 1 << deck[place]) for place in range(floor, len(deck))]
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
        for card in members_of(cards):
            deck[free.pop()] = card
    return deck


def chances(layers: list[Layer], size: int, count: int) -> list[float]:
    """For each city, the probability that it is among the top `count` cards. Takes `current`."""
    found = [0.0] * CITIES
    free = [1.0] * size  # the probability that no narrower layer has the place
    for width, low, cards in layers:
        room = on_top = 0.0
        cities = members_of(cards)
        for place in range(low, low + width):
            room += free[place]
        for place in range(max(low, size - count), low + width):
            on_top += free[place]
        for place in range(low, low + width):
            free[place] *= 1.0 - len(cities) / room
        for city in cities:
            found[city] = on_top / room
    return found
