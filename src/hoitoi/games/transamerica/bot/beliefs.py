"""Guesses the others' cities from where they started and what they have built.

A hand is likely if each of its cities is, and if between them they explain the seat's track.
"""

import math
from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import bit, has, size_of
from hoitoi.core.chance import Chance
from hoitoi.core.logistic import exp
from hoitoi.games.transamerica.bot.distances import CITIES, CITY_AT, CITY_COUNT, TO_CITIES
from hoitoi.games.transamerica.bot.sketch import EVERY_CITY, Network, Sketch, empty_sketch
from hoitoi.games.transamerica.rules.board import COSTS, ENDS, NOWHERE
from hoitoi.games.transamerica.rules.position import Position
from hoitoi.games.transamerica.rules.railway import Railway

# The signs that a seat holds a city, in log odds. They were fitted to the bots' games.
MARKER_ON: Final = 6.71
MARKER_NEAR: Final = -0.14
MARKER_DISTANCE: Final = -0.023
APPROACHED: Final = 0.92  # each track counts for less, the more cities it nears
APPROACHED_ALONE: Final = -0.87
APPROACHED_LAST: Final = 0.68
ARRIVED: Final = 3.39
IGNORED_NEXT_DOOR: Final = -0.365
IGNORED_NEARBY: Final = -0.225
STILL_FAR: Final = -0.05
ON_NETWORK: Final = -1.62
EXPLAINS: Final = 2.87  # each track that no other city of the hand explains

REMEMBERED: Final = 16  # a seat's latest tracks, which a hand should explain
SWEEPS: Final = 3
FINE: Final = 1 << 30


class Evidence:
    """What one seat has done this round, as it bears on each city."""

    def __init__(self) -> None:
        self.log_odds = [0.0] * CITY_COUNT
        self.explained = [0] * CITY_COUNT  # a bit for each track that came nearer the city
        self.last_share = 0.0  # of the latest track, for each city that it neared

    def note_marker(self, point: int) -> None:
        for city in EVERY_CITY:
            distance = TO_CITIES[point][city]
            near = (MARKER_ON if distance == 0 else 0.0) + (MARKER_NEAR if distance <= 2 else 0.0)
            self.log_odds[city] = near + MARKER_DISTANCE * distance

    def note_track(self, sketch: Sketch, network: Network, end: int, cost: i64) -> None:
        row, gaps, neared = TO_CITIES[end], network.gaps, i64(0)
        for city in range(i64(CITY_COUNT)):
            if row[city] < gaps[city]:
                neared |= bit(city)
        for other in sketch.distinct:
            link = gaps[other.goal]
            if other is not network and other.gap_to(end) < link:
                for city in range(i64(CITY_COUNT)):
                    if link + other.gaps[city] <= gaps[city]:
                        neared |= bit(city)
        share = self.last_share = 1.0 / float(max(i64(1), size_of(neared)))
        approach = APPROACHED * math.sqrt(share) + APPROACHED_ALONE * share
        for city in range(i64(CITY_COUNT)):
            gap, is_neared = gaps[city], has(neared, city)
            self.explained[city] = (2 * self.explained[city] + is_neared) % (1 << REMEMBERED)
            if gap - row[city] == cost:
                self.log_odds[city] += approach + (ARRIVED if gap == cost else 0.0)
            elif 0 < gap <= 5 and not is_neared:
                self.log_odds[city] += IGNORED_NEXT_DOOR if gap <= 2 else IGNORED_NEARBY

    def odds(self, city: i64, gap: i64, tracks: i64) -> float:
        """With so many tracks laid by all, and the city that far from the seat's network."""
        lateness = min(1.5, float(tracks) / 50.0)
        by_gap = STILL_FAR * float(min(i64(10), gap)) if gap else ON_NETWORK
        last = APPROACHED_LAST * math.sqrt(self.last_share) if self.explained[city] & 1 else 0.0
        return exp(self.log_odds[city] + last + lateness * by_gap)

    def only_explained_by(self, city: i64, by_others: i64) -> i64:
        return size_of(self.explained[city] & ~by_others)


class Tracer:
    """The round so far, from what everybody has seen. Shown it later, it reads only what is new."""

    def __init__(self, players: int) -> None:
        self.sketch = empty_sketch(players)
        self.evidence = [Evidence() for _ in range(players)]
        self.markers = [NOWHERE] * players
        self.tracks: list[int] = []
        self.builders: list[int] = []

    def leads_to(self, railway: Railway) -> bool:
        laid = len(self.tracks)
        is_alike = railway.tracks[:laid] == self.tracks and railway.builders[:laid] == self.builders
        return is_alike and railway.markers == self.markers

    def catch_up(self, railway: Railway) -> None:
        sketch, evidence = self.sketch, self.evidence
        for seat, marker in enumerate(railway.markers):
            if marker != self.markers[seat]:
                sketch.put_marker(seat, marker)
                evidence[seat].note_marker(marker)
        for at in range(len(self.tracks), len(railway.tracks)):
            seat, line = railway.builders[at], railway.tracks[at]
            network = sketch.networks[seat]
            for end in ENDS[line]:
                if end not in network.points:
                    evidence[seat].note_track(sketch, network, end, COSTS[line])
                    sketch.extend(network, end)
        self.markers = railway.markers.copy()
        self.tracks, self.builders = railway.tracks.copy(), railway.builders.copy()


def retrace(position: Position) -> tuple[Sketch, list[Evidence]]:
    tracer = Tracer(position.players)
    tracer.catch_up(position.railway)
    return tracer.sketch, tracer.evidence


class Dealer:
    """Deals the others likely hands, by drawing each card again in the light of the rest."""

    def __init__(self, position: Position, seat: int, sketch: Sketch, evidence: list[Evidence]):
        self.position = position
        self.seat = seat
        self.evidence = evidence
        self.decks = [
            [CITY_AT[point] for point in deck if point not in position.hands[seat]]
            for deck in position.decks()
        ]
        self.odds = [
            [each.odds(city, own.gaps[city], len(position.railway.tracks)) for city in EVERY_CITY]
            for each, own in zip(evidence, sketch.networks, strict=True)
        ]
        self.by_explained = [exp(EXPLAINS * tracks) for tracks in range(REMEMBERED + 1)]

    def deal(self, chance: Chance) -> list[list[int]]:
        """Each region's deck, as `Position.deal_from` takes them."""
        position, others = self.position, self.position.players - 1
        decks = [deck.copy() for deck in self.decks]
        for deck in decks:
            chance.shuffle(deck)
        for _ in range(SWEEPS):
            for place in range(others):
                seat = place + (place >= self.seat)
                if position.railway.markers[seat] != NOWHERE:
                    for deck in decks:
                        self._draw_again(seat, decks, deck, place, chance)
        dealt = [[CITIES[city] for city in deck] for deck in decks]
        for deck, own in zip(dealt, position.hands[self.seat], strict=True):
            deck.insert(self.seat, own)
        return dealt

    def _draw_again(
        self, seat: int, decks: list[list[int]], deck: list[int], place: i64, chance: Chance
    ) -> None:
        """The card in this place of the deck may change places with an undealt one."""
        evidence, odds = self.evidence[seat], self.odds[seat]
        by_others: i64 = 0
        for other in decks:
            if other is not deck:
                by_others |= evidence.explained[other[place]]
        total, luck, drawn = 0.0, chance.pick(FINE) / FINE, place
        for source in range(i64(len(deck))):
            if source == place or source >= self.position.players - 1:
                city = deck[source]
                weight = odds[city] * self.by_explained[evidence.only_explained_by(city, by_others)]
                total += weight
                share = weight / total
                # One random number serves every card: what is left of it is stretched again.
                if luck < share or share == 1.0:
                    drawn, luck = source, luck / share
                else:
                    luck = (luck - share) / (1.0 - share)
        deck[place], deck[drawn] = deck[drawn], deck[place]
