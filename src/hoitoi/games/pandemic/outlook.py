"""How a position looks to one seat: what its cards are worth, and where the danger is."""

from typing import Final

from hoitoi.games.pandemic import layers
from hoitoi.games.pandemic.board import (
    CITIES,
    COLOUR_OF,
    COLOURS,
    COUNTS,
    LINKS,
    PER_COLOUR,
    STEPS,
    members_of,
    set_of,
)
from hoitoi.games.pandemic.cards import RESEARCHER, of_colour
from hoitoi.games.pandemic.knowledge import known_layers
from hoitoi.games.pandemic.position import FULL, Position
from hoitoi.games.pandemic.weights import WEIGHTS

ANYWHERE: Final = CITIES  # where a pawn is when it has paid for a flight to any city
STEPS_FROM: Final = [*STEPS, [0] * CITIES]
SAFE_SUPPLY: Final = 10
MOST_FROM_OTHERS: Final = 0.6


class Sets:
    """The hands as far as the seat knows them. A plan changes them, and changes them back."""

    def __init__(self, table: Position, viewer: int) -> None:
        w = WEIGHTS
        self.hands = [table.known_hand(seat, viewer) for seat in range(table.players)]
        self.sizes = [table.cure_size(seat) for seat in range(table.players)]
        self.cured = table.cured
        self.by_lack = [w.lacks_none, w.lacks_one, w.lacks_two, w.lacks_three, w.lacks_four]
        self.researcher = table.roles.index(RESEARCHER) if RESEARCHER in table.roles else -1
        self.card_worth: list[float] = []
        gone = set_of(table.discards)
        for colour in range(COLOURS):
            spare = max(1, PER_COLOUR - 4 - COUNTS[of_colour(gone, colour)])
            self.card_worth.append(w.card + w.scarce_card / (spare * spare))

    def worth(self, colour: int) -> float:
        """Of the team's cards in a colour that is not yet cured."""
        if self.cured >> colour & 1:
            return 0.0
        best = total = extra = 0.0
        for seat in range(len(self.hands)):
            count = min(COUNTS[of_colour(self.hands[seat], colour)], self.sizes[seat])
            if count:
                worth = self.by_lack[self.sizes[seat] - count]
                if count == self.sizes[seat]:
                    return worth  # the other cards are not needed
                best = max(best, worth)
                total += worth
                extra += count * self.card_worth[colour]
                if seat == self.researcher:
                    extra += WEIGHTS.researcher_hand * worth
        # However many cards the others hold, a step towards the full set must be a gain.
        extra += WEIGHTS.other_hands * (total - best)
        return best + min(extra, (self.by_lack[0] - best) * MOST_FROM_OTHERS)

    def loss(self, seat: int, card: int) -> float:
        before = self.worth(COLOUR_OF[card])
        self.hands[seat] ^= 1 << card
        after = self.worth(COLOUR_OF[card])
        self.hands[seat] ^= 1 << card
        return before - after

    def hand_over(self, giver: int, taker: int, card: int) -> None:
        self.hands[giver] ^= 1 << card
        self.hands[taker] ^= 1 << card

    def gain(self, giver: int, taker: int, card: int) -> float:
        before = self.worth(COLOUR_OF[card])
        self.hand_over(giver, taker, card)
        after = self.worth(COLOUR_OF[card])
        self.hand_over(taker, giver, card)
        return after - before

    def curable(self, seat: int) -> int:
        """A colour for which the seat has enough cards; -1 if there is none."""
        hand, size = self.hands[seat], self.sizes[seat]
        for colour in range(COLOURS):
            if COUNTS[of_colour(hand, colour)] >= size and not self.cured >> colour & 1:
                return colour
        return -1


class Roads:
    """Distances without spending a card: by walking, and from lab to lab."""

    def __init__(self, labs: int) -> None:
        self.to_lab = [CITIES] * CITIES + [0]
        for lab in members_of(labs):
            steps = STEPS[lab]
            for city in range(CITIES):
                if steps[city] < self.to_lab[city]:
                    self.to_lab[city] = steps[city]
        self.labs = labs
        self.savings = [-1.0] * CITIES

    def distance(self, start: int, end: int) -> int:
        walk, by_lab = STEPS_FROM[start][end], self.to_lab[start] + 1 + self.to_lab[end]
        return walk if walk < by_lab else by_lab

    def next_city(self, start: int, end: int) -> int:
        nearer = self.distance(start, end) - 1
        shuttles = members_of(self.labs) if self.labs >> start & 1 else []
        for city in LINKS[start] + shuttles:
            if self.distance(city, end) == nearer:
                return city
        raise AssertionError("every city can be reached")

    def lab_worth(self, site: int) -> float:
        if self.savings[site] < 0:
            steps, saved = STEPS[site], 0
            for city in range(CITIES):
                if steps[city] < self.to_lab[city]:
                    saved += self.to_lab[city] - steps[city]
            self.savings[site] = saved / CITIES
        return WEIGHTS.lab * self.savings[site]


class Danger:
    """How likely each city is to be infected, from the layers and from where epidemics can lie."""

    def __init__(self, table: Position, viewer: int) -> None:
        w, size = WEIGHTS, len(table.infection_deck)
        known, rate = known_layers(table, viewer), table.rate()
        self.table = table
        self.at_once = layers.chances(known, size, 0 if table.silent_night else rate)
        self.in_round = layers.chances(known, size, rate * table.players)
        epidemic = epidemic_chance(table, 2 * table.players)
        for city in range(CITIES):
            self.in_round[city] *= 1.0 - epidemic / 2
        discards = table.infection_discards
        again = epidemic * min(1.0, rate * (table.players + 1) / 2 / (len(discards) + 1))
        for city in discards:
            self.in_round[city] = again + w.returning
        for _, low, cards in known:
            if low:
                for city in members_of(cards):
                    self.in_round[city] += w.returning
        lateness = max(0.0, 1.0 - table.turns_left() / w.last_turns)
        self.scale = (1.0 + w.outbreaks * table.outbreaks * table.outbreaks) * (
            1.0 - lateness * (1.0 - w.late)
        )

    def cube_worths(self, city: int, colour: int) -> list[float]:
        """What it is worth to clear a city of 0, 1, 2 and 3 cubes."""
        w, table = WEIGHTS, self.table
        own = COLOUR_OF[city] == colour
        risk = self.in_round[city] if own else 0.0
        at_once = self.at_once[city] if own else 0.0
        short = w.low_supply * max(0, SAFE_SUPPLY - table.supply[colour])
        chain = 1.0 + w.chain * full_neighbours(table, city, colour)
        first = w.first_cube + short
        second = (w.second_cube + w.second_at_risk * risk) * self.scale + short
        third = w.third_cube + w.third_at_risk * risk + w.third_at_once * at_once
        return [0.0, first, first + second, first + second + third * chain * self.scale + short]


def epidemic_chance(table: Position, cards: int) -> float:
    """That the next `cards` player cards hold an epidemic."""
    for size, has_epidemic in table.piles_left():
        if has_epidemic:
            return min(1.0, max(0, cards) / size)
        cards -= size
    return 0.0


def full_neighbours(table: Position, city: int, colour: int) -> int:
    count = 0
    for other in LINKS[city]:
        if table.cubes_at(other, colour) == FULL:
            count += 1
    return count


def outbreaks_if_turned(table: Position, city: int) -> int:
    """Roughly: it follows a chain for one link."""
    colour = COLOUR_OF[city]
    if table.cubes_at(city, colour) < FULL or table.protected(colour) >> city & 1:
        return 0
    return 1 + full_neighbours(table, city, colour)
