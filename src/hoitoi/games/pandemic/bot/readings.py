"""A quick look at a position: the sets being collected, the roads, and the cities in danger."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import has, members, set_of, size_of
from hoitoi.games.pandemic.bot.weights import WEIGHTS
from hoitoi.games.pandemic.rules.board import CITIES, COLOUR_OF, COLOURS, LINKS, PER_COLOUR, STEPS
from hoitoi.games.pandemic.rules.cards import of_colour
from hoitoi.games.pandemic.rules.position import ACTING, FULL, Position

ANYWHERE: Final = CITIES  # where a pawn is when it has paid for a flight to any city
SAFE_SUPPLY: Final = 10
MOST_FROM_OTHERS: Final = 0.6
# Compiled code reads bytes several times faster than lists. The last place is `ANYWHERE`.
WALKS: Final = [*[bytes([*steps, 0]) for steps in STEPS], bytes(CITIES + 1)]
NO_COLOUR: Final = -1
OUT_OF_TURNS: Final = 0.1  # what a set is still worth to a seat that will not move again


def count_in(cards: i64, colour: i64) -> i64:
    return size_of(of_colour(cards, colour))


class Collection:
    """The team's cards of one uncured colour. Counts are packed, four bits a seat."""

    def __init__(self, team: "Team", colour: i64, gone: i64) -> None:
        self.colour = colour
        self.weights = WEIGHTS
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
        self.card_worth = self.weights.card + self.weights.scarce_card / (spare * spare)
        self.earliness = float(self.unseen) / 10.0
        self.now = self.worth(self.counts)

    def held(self, seat: i64) -> i64:
        return self.counts >> 4 * seat & 15

    def lack(self, seat: i64) -> i64:
        return (self.sizes >> 4 * seat & 15) - self.held(seat)

    def worth(self, counts: i64) -> float:
        weights, sizes, seat = self.weights, self.sizes, i64(0)
        best = total = extra = 0.0
        while counts:
            if count := counts & 15:
                lack = max(i64(0), (sizes & 15) - count)
                late = weights.late_sets[lack]
                worth = late + self.earliness * (weights.early[lack] - late)
                if not has(self.moving, seat):
                    worth *= OUT_OF_TURNS
                elif lack == 0:
                    return worth
                best = max(best, worth)
                total += worth
                extra += float(count) * self.card_worth
                if seat == self.researcher:
                    extra += weights.researcher_hand * worth
            counts, sizes, seat = counts >> 4, sizes >> 4, seat + 1
        extra += weights.other_hands * (total - best)
        return best + min(extra, (weights.ready - best) * MOST_FROM_OTHERS)

    def loss(self, seat: i64) -> float:
        return max(0.0, self.now - self.worth(self.counts - (1 << 4 * seat)))

    def gain(self, giver: i64, taker: i64, cards: i64) -> float:
        return self.worth(self.counts - (cards << 4 * giver) + (cards << 4 * taker)) - self.now


class Team:
    """The hands as far as the viewer knows them."""

    def __init__(self, position: Position, viewer: int) -> None:
        players: i64 = position.players
        self.hands: list[i64] = []
        self.sizes: i64 = 0  # of a cure, packed like counts
        self.moving: i64 = 0  # a bit for each seat that has a turn to come
        self.researcher: i64 = -1
        first: i64 = position.current + (position.step != ACTING)
        self.turns: i64 = position.turns_left()
        for seat in range(players):
            self.hands.append(position.known_hand(seat, viewer))
            self.sizes += i64(position.roles[seat].cure_size) << 4 * seat
            if (seat - first) % players < self.turns:
                self.moving |= 1 << seat
            if position.roles[seat].gives_any_card:
                self.researcher = seat
        gone = set_of(position.discards)
        self.collections: list[Collection] = []
        for colour in range(i64(COLOURS)):
            if not position.is_cured(colour):
                self.collections.append(Collection(self, colour, count_in(gone, colour)))

    def collecting(self, colour: i64) -> Collection | None:
        """None once it is cured."""
        for collection in self.collections:
            if collection.colour == colour:
                return collection
        return None

    def loss(self, seat: i64, card: i64) -> float:
        collection = self.collecting(card // PER_COLOUR)
        return 0.0 if collection is None else collection.loss(seat)

    def gain(self, giver: i64, taker: i64, card: i64) -> float:
        collection = self.collecting(card // PER_COLOUR)
        return 0.0 if collection is None else collection.gain(giver, taker, 1)

    def curable(self, seat: i64) -> i64:
        for collection in self.collections:
            if collection.lack(seat) <= 0:
                return collection.colour
        return NO_COLOUR


def full_neighbours(position: Position, city: int, colour: int) -> int:
    count = 0
    for other in LINKS[city]:
        if position.cubes_at(other, colour) == FULL:
            count += 1
    return count


def outbreaks_if_turned(position: Position, city: int) -> int:
    """Roughly: it follows a chain for one link."""
    colour = COLOUR_OF[city]
    if position.cubes_at(city, colour) < FULL or has(position.protected(colour), city):
        return 0
    return 1 + full_neighbours(position, city, colour)


class Roads:
    """Distances without spending a card: by walking, and from lab to lab."""

    def __init__(self, labs: int) -> None:
        self.labs = members(labs)
        self.lab_bits: i64 = labs
        to_lab = [min([STEPS[lab][city] for lab in self.labs]) for city in range(CITIES)]
        self.to_lab = bytes([*to_lab, 0])
        self.remoteness = sum(to_lab) / CITIES
        # The steps that a new lab would save, on average, on the way to the nearest.
        self.savings = [_saved(WALKS[site], self.to_lab) / CITIES for site in range(CITIES)]
        self.best_site = self.savings.index(max(self.savings))

    def distance(self, start: i64, end: i64) -> i64:
        return min(i64(WALKS[start][end]), i64(self.to_lab[start]) + 1 + self.to_lab[end])

    def next_city(self, start: int, end: int) -> int:
        nearer = self.distance(start, end) - 1
        for city in LINKS[start] + (self.labs if self.has_lab(start) else []):
            if self.distance(city, end) == nearer:
                return city
        raise AssertionError("every city can be reached")

    def has_lab(self, city: i64) -> bool:
        return has(self.lab_bits, city)


def _saved(walks: bytes, to_lab: bytes) -> int:
    saved: i64 = 0
    for city in range(i64(CITIES)):
        saved += max(i64(0), i64(to_lab[city]) - walks[city])
    return saved


@lru_cache(maxsize=1024)
def roads_for(labs: int) -> Roads:
    return Roads(labs)
