"""Guesses the others' cities from where they started and what they have built.

A hand is likely if each of its cities is, and if between them they explain the seat's track.
"""

import math
from typing import Final

from mypy_extensions import i64

from hoitoi.core.bits import size_of
from hoitoi.core.chance import Chance
from hoitoi.core.logistic import exp
from hoitoi.games.transamerica.bot.distances import CITIES, CITY_AT, CITY_COUNT, TO_CITIES
from hoitoi.games.transamerica.bot.sketch import EVERY_CITY, Network, Sketch, empty_sketch
from hoitoi.games.transamerica.rules.board import COSTS, ENDS, NOWHERE
from hoitoi.games.transamerica.rules.position import Position

# The signs that a seat holds a city.
MARKER_ON: Final = 0
MARKER_NEAR: Final = 1
MARKER_DISTANCE: Final = 2
APPROACHED: Final = 3  # each track counts for less, the more cities it nears
APPROACHED_ALONE: Final = 4
APPROACHED_LAST: Final = 5
ARRIVED: Final = 6
IGNORED_NEXT_DOOR: Final = 7
IGNORED_NEARBY: Final = 8
STILL_FAR: Final = 9
ON_NETWORK: Final = 10
SIGNS: Final = 11
EXPLAINS: Final = SIGNS  # the weight of each track that no other city of the hand explains

REMEMBERED: Final = 16  # a seat's latest tracks, which a hand should explain
SWEEPS: Final = 3
FINE: Final = 1 << 30


class Evidence:
    """What one seat has done this round, as it bears on each city."""

    def __init__(self) -> None:
        self.signs = [[0.0] * SIGNS for _ in range(CITY_COUNT)]
        self.explained = [0] * CITY_COUNT  # a bit for each track that came nearer the city

    def note_marker(self, point: int) -> None:
        for city, signs in enumerate(self.signs):
            distance = TO_CITIES[point][city]
            signs[MARKER_ON] = float(distance == 0)
            signs[MARKER_NEAR] = float(distance <= 2)
            signs[MARKER_DISTANCE] = distance / 10

    def note_track(self, sketch: Sketch, network: Network, end: int, cost: int) -> None:
        row, gaps = TO_CITIES[end], network.gaps
        neared = [row[city] < gaps[city] for city in EVERY_CITY]
        for other in sketch.distinct:
            link = gaps[other.goal]
            if other is not network and other.gap_to(end) < link:
                for city in EVERY_CITY:
                    neared[city] = neared[city] or link + other.gaps[city] <= gaps[city]
        share = 1.0 / max(1, neared.count(True))
        for city, signs in enumerate(self.signs):
            self.explained[city] = (2 * self.explained[city] + neared[city]) % (1 << REMEMBERED)
            signs[APPROACHED_LAST] = math.sqrt(share) if neared[city] else 0.0
            if gaps[city] - row[city] == cost:
                signs[APPROACHED] += math.sqrt(share)
                signs[APPROACHED_ALONE] += share
                signs[ARRIVED] += float(row[city] == 0)
            elif 0 < gaps[city] <= 5 and not neared[city]:
                signs[IGNORED_NEXT_DOOR if gaps[city] <= 2 else IGNORED_NEARBY] += 0.25

    def note_gaps(self, network: Network, lateness: float) -> None:
        for city, signs in enumerate(self.signs):
            signs[STILL_FAR] = lateness * min(10, int(network.gaps[city]))
            signs[ON_NETWORK] = lateness * float(network.gaps[city] == 0)

    def only_explained_by(self, city: i64, by_others: i64) -> i64:
        return size_of(self.explained[city] & ~by_others)


def retrace(position: Position) -> tuple[Sketch, list[Evidence]]:
    """The round so far, from what everybody has seen."""
    railway, sketch = position.railway, empty_sketch(position.players)
    evidence = [Evidence() for _ in range(position.players)]
    for seat, marker in enumerate(railway.markers):
        if marker != NOWHERE:
            sketch.put_marker(seat, marker)
            evidence[seat].note_marker(marker)
    for seat, line in zip(railway.builders, railway.tracks, strict=True):
        network = sketch.networks[seat]
        for end in ENDS[line]:
            if end not in network.points:
                evidence[seat].note_track(sketch, network, end, COSTS[line])
                sketch.extend(network, end)
    for seat, of_seat in enumerate(evidence):
        of_seat.note_gaps(sketch.networks[seat], min(1.5, len(railway.tracks) / 50))
    return sketch, evidence


class Dealer:
    """Deals the others likely hands, by drawing each card again in the light of the rest."""

    def __init__(
        self, position: Position, seat: int, evidence: list[Evidence], weights: list[float]
    ):
        self.position = position
        self.seat = seat
        self.evidence = evidence
        self.decks = [
            [CITY_AT[point] for point in deck if point not in position.hands[seat]]
            for deck in position.decks()
        ]
        self.odds = [[_odds(signs, weights) for signs in each.signs] for each in evidence]
        self.by_explained = [exp(weights[EXPLAINS] * tracks) for tracks in range(REMEMBERED + 1)]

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


def _odds(signs: list[float], weights: list[float]) -> float:
    total = 0.0
    for sign in range(SIGNS):
        total += signs[sign] * weights[sign]
    return exp(total)
