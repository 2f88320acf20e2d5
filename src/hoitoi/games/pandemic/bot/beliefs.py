"""How likely the hidden cards are to come soon, from what a seat knows of the two decks."""

from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, members, set_of
from hoitoi.games.pandemic.rules.board import CITIES
from hoitoi.games.pandemic.rules.position import Position
from hoitoi.games.pandemic.rules.view import known_layers


def infection_chances(position: Position, viewer: int, count: int) -> list[float]:
    """For each city, the probability that it is among the top `count` cards."""
    size = len(position.infection_deck)
    found = [0.0] * CITIES
    free = [1.0] * size  # the probability that no narrower layer has the place
    for width, low, cards in known_layers(position, viewer):
        room = on_top = 0.0
        cities = members(cards)
        for place in range(low, low + width):
            room += free[place]
        for place in range(max(low, size - count), low + width):
            on_top += free[place]
        for place in range(low, low + width):
            free[place] *= 1.0 - len(cities) / room
        for city in cities:
            found[city] = on_top / room
    return found


def epidemic_chance(position: Position, cards: int) -> float:
    """That the next `cards` player cards hold an epidemic."""
    for size, has_epidemic in position.piles_left():
        if has_epidemic:
            return min(1.0, max(0, cards) / size)
        cards -= size
    return 0.0


class Batch:
    """Infection cards that are equally likely to be turned."""

    def __init__(self, cities: i64, at_once: float, in_round: float, returning: bool) -> None:
        self.cities = cities
        self.at_once = at_once
        self.in_round = in_round
        self.returning = returning  # it has been turned before, so epidemics bring it back


NEVER: Final = Batch(0, 0.0, 0.0, False)


class Threats:
    """A rougher `infection_chances`, quick enough for playouts."""

    def __init__(self, position: Position, viewer: int) -> None:
        size, rate, players = len(position.infection_deck), position.rate(), position.players
        discards = position.infection_discards
        self.epidemic = epidemic_chance(position, 2 * players)
        again = self.epidemic * min(1.0, rate * (players + 1) / 2 / (len(discards) + 1))
        self.batches = [
            Batch(position.immune, 0.0, 0.0, False),
            Batch(set_of(discards), 0.0, again, True),
        ]
        at_once = 0 if position.silent_night else rate
        for width, low, cards in position.layers[0 if position.open_hands else viewer]:
            if low < size and width:
                places = min(width, size - low)
                above = size - low - places
                soon = _share(rate * players - above, places) * (1.0 - self.epidemic / 2)
                self.batches.append(Batch(cards, _share(at_once - above, places), soon, low > 0))

    def batch_of(self, city: i64) -> Batch:
        for batch in self.batches:
            if has(batch.cities, city):
                return batch
        return NEVER


def _share(turned: int, places: int) -> float:
    return max(0, min(turned, places)) / places
