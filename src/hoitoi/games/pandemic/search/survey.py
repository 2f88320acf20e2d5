"""A quick look at the table: the sets being collected, the roads, and what is about to be infected.

It does for playouts what outlook.py does for the heuristic, more roughly and far faster.
"""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from hoitoi.games.pandemic.board import (
    CITIES,
    COLOURS,
    COUNTS,
    PER_COLOUR,
    STEPS,
    members_of,
    set_of,
)
from hoitoi.games.pandemic.cards import ONE_COLOUR, RESEARCHER
from hoitoi.games.pandemic.outlook import MOST_FROM_OTHERS, epidemic_chance
from hoitoi.games.pandemic.position import ACTING, Position
from hoitoi.games.pandemic.search.tastes import Tastes

# Compiled code reads bytes several times faster than lists. The last place is `ANYWHERE`.
WALKS: Final = [*[bytes([*steps, 0]) for steps in STEPS], bytes(CITIES + 1)]
ONES: Final = bytes(COUNTS)
NO_COLOUR: Final = -1
OUT_OF_TURNS: Final = 0.1  # what a set is still worth to a seat that will not move again


def count_in(cards: i64, colour: i64) -> i64:
    return ONES[cards >> colour * PER_COLOUR & ONE_COLOUR]


def count_of(cards: i64) -> i64:
    count: i64 = 0
    while cards:
        count += ONES[cards & ONE_COLOUR]
        cards >>= PER_COLOUR
    return count


def lowest(cards: i64) -> i64:
    below, card = (cards & -cards) - 1, i64(0)
    while below >= ONE_COLOUR:
        below >>= PER_COLOUR
        card += PER_COLOUR
    return card + ONES[below]


class Collection:
    """The team's cards of one uncured colour. Counts are packed, four bits a seat."""

    def __init__(self, team: "Team", colour: i64, gone: i64) -> None:
        self.colour = colour
        self.tastes = team.tastes
        self.sizes = team.sizes
        self.moving = team.moving
        self.researcher = team.researcher
        self.counts: i64 = 0
        self.unseen: i64 = PER_COLOUR - gone
        for seat in range(i64(len(team.hands))):
            count = count_in(team.hands[seat], colour)
            self.counts += count << 4 * seat
            self.unseen -= count
        spare = float(max(i64(1), PER_COLOUR - 4 - gone))
        self.card_worth = self.tastes.card + self.tastes.scarce_card / (spare * spare)
        self.earliness = float(self.unseen) / 10.0
        self.now = self.worth(self.counts)

    def held(self, seat: i64) -> i64:
        return self.counts >> 4 * seat & 15

    def lack(self, seat: i64) -> i64:
        return (self.sizes >> 4 * seat & 15) - self.held(seat)

    def worth(self, counts: i64) -> float:
        tastes, sizes, seat = self.tastes, self.sizes, i64(0)
        best = total = extra = 0.0
        while counts:
            if count := counts & 15:
                lack = max(i64(0), (sizes & 15) - count)
                late = tastes.late_sets[lack]
                worth = late + self.earliness * (tastes.early[lack] - late)
                if not self.moving >> seat & 1:
                    worth *= OUT_OF_TURNS
                elif lack == 0:
                    return worth
                best = max(best, worth)
                total += worth
                extra += float(count) * self.card_worth
                if seat == self.researcher:
                    extra += tastes.researcher_hand * worth
            counts, sizes, seat = counts >> 4, sizes >> 4, seat + 1
        extra += tastes.other_hands * (total - best)
        return best + min(extra, (tastes.ready - best) * MOST_FROM_OTHERS)

    def loss(self, seat: i64) -> float:
        return max(0.0, self.now - self.worth(self.counts - (1 << 4 * seat)))

    def gain(self, giver: i64, taker: i64, cards: i64) -> float:
        return self.worth(self.counts - (cards << 4 * giver) + (cards << 4 * taker)) - self.now


class Team:
    """The hands as far as the viewer knows them."""

    def __init__(self, table: Position, viewer: int, tastes: Tastes) -> None:
        players: i64 = table.players
        self.tastes = tastes
        self.hands: list[i64] = []
        self.sizes: i64 = 0  # of a cure, packed like counts
        self.moving: i64 = 0  # a bit for each seat that has a turn to come
        self.researcher: i64 = -1
        first: i64 = table.current + (table.step != ACTING)
        self.turns: i64 = table.turns_left()
        for seat in range(players):
            self.hands.append(table.known_hand(seat, viewer))
            self.sizes += i64(table.cure_size(seat)) << 4 * seat
            if (seat - first) % players < self.turns:
                self.moving |= 1 << seat
            if table.roles[seat] == RESEARCHER:
                self.researcher = seat
        gone = bits_of(table.discards)
        self.collections: list[Collection] = []
        for colour in range(i64(COLOURS)):
            if not table.is_cured(colour):
                self.collections.append(Collection(self, colour, count_in(gone, colour)))

    def loss(self, seat: i64, card: i64) -> float:
        for collection in self.collections:
            if collection.colour == card // PER_COLOUR:
                return collection.loss(seat)
        return 0.0

    def curable(self, seat: i64) -> i64:
        for collection in self.collections:
            if collection.lack(seat) <= 0:
                return collection.colour
        return NO_COLOUR


def bits_of(cards: list[int]) -> i64:
    bits: i64 = 0
    for each in cards:
        card: i64 = each
        bits |= 1 << card
    return bits


class Roads:
    def __init__(self, labs: int) -> None:
        self.labs = members_of(labs)
        self.lab_bits: i64 = labs
        to_lab = [min([STEPS[lab][city] for lab in self.labs]) for city in range(CITIES)]
        self.to_lab = bytes([*to_lab, 0])
        self.remoteness = sum(to_lab) / CITIES
        # The steps that a new lab would save, on average, on the way to the nearest.
        self.savings = [_saved(WALKS[site], self.to_lab) / CITIES for site in range(CITIES)]
        self.best_site = self.savings.index(max(self.savings))

    def distance(self, start: i64, end: i64) -> i64:
        return min(i64(WALKS[start][end]), i64(self.to_lab[start]) + 1 + self.to_lab[end])

    def has_lab(self, city: i64) -> bool:
        return self.lab_bits >> city & 1 == 1


def _saved(walks: bytes, to_lab: bytes) -> int:
    saved: i64 = 0
    for city in range(i64(CITIES)):
        saved += max(i64(0), i64(to_lab[city]) - walks[city])
    return saved


@lru_cache(maxsize=1024)
def roads_for(labs: int) -> Roads:
    return Roads(labs)


class Batch:
    """Infection cards that are equally likely to be turned."""

    def __init__(self, cities: i64, at_once: float, in_round: float, returning: bool) -> None:
        self.cities = cities
        self.at_once = at_once
        self.in_round = in_round
        self.returning = returning  # it has been turned before, so epidemics bring it back


NEVER: Final = Batch(0, 0.0, 0.0, False)


class Threats:
    def __init__(self, table: Position, viewer: int) -> None:
        size, rate, players = len(table.infection_deck), table.rate(), table.players
        discards = table.infection_discards
        self.epidemic = epidemic_chance(table, 2 * players)
        again = self.epidemic * min(1.0, rate * (players + 1) / 2 / (len(discards) + 1))
        self.batches = [
            Batch(table.immune, 0.0, 0.0, False),
            Batch(set_of(discards), 0.0, again, True),
        ]
        at_once = 0 if table.silent_night else rate
        for width, low, cards in table.layers[0 if table.open_hands else viewer]:
            if low < size and width:
                places = min(width, size - low)
                above = size - low - places
                soon = _share(rate * players - above, places) * (1.0 - self.epidemic / 2)
                self.batches.append(Batch(cards, _share(at_once - above, places), soon, low > 0))

    def batch_of(self, city: i64) -> Batch:
        for batch in self.batches:
            if batch.cities >> city & 1:
                return batch
        return NEVER


def _share(turned: int, places: int) -> float:
    return max(0, min(turned, places)) / places
