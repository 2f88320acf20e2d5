"""Finds what TransAmerica's search has learned, and prints it for search/learned.py.

python tools/train_transamerica.py [style] [signs] [spread]

It is seeded, and takes about a CPU-minute compiled.
"""

import random
import sys

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

import hoitoi
from hoitoi.games.transamerica.actions import START
from hoitoi.games.transamerica.board import ALL_DECKS, ENDS, LINES
from hoitoi.games.transamerica.position import BUILDING_POINTS, Position
from hoitoi.games.transamerica.search.distances import CITY_AT
from hoitoi.games.transamerica.search.playout import Playout, Style
from hoitoi.games.transamerica.search.reading import retrace
from hoitoi.games.transamerica.search.sketch import empty_sketch

Floats = NDArray[np.float64]

SEATS = 4
FIRST_STYLE = [10, 5, 20, -150, 300, 50, 8, 2, 5, 10, 30, 20]
NUDGES = np.array([8, 8, 25, 150, 150, 25, 6, 4, 15, 8, 25, 25])
STEPS, DEALS_A_STEP = 500, 150
ROUNDS = 500
GAMES = 6000


def losses(hands: list[list[int]], styles: list[Style], whim: int) -> list[int]:
    sketch = empty_sketch(SEATS).dealt(hands)
    Playout(sketch, styles, LINES, whim).run(0, BUILDING_POINTS)
    return [sketch.lack(seat) for seat in range(SEATS)]


def deal(draw: random.Random) -> list[list[int]]:
    decks = [draw.sample(deck, SEATS) for deck in ALL_DECKS]
    return [list(hand) for hand in zip(*decks, strict=True)]


def style(draw: random.Random) -> list[int]:
    """Two seats with the weights nudged one way play two with the opposite nudge, and swap."""
    weights = np.array(FIRST_STYLE, float)
    for step in range(STEPS):
        nudge = NUDGES * [draw.choice([-1, 1]) for _ in weights]
        up, down = (Style([round(each) for each in weights + way * nudge]) for way in (1, -1))
        lead = 0
        for _ in range(DEALS_A_STEP):
            hands, whim = deal(draw), draw.getrandbits(24)
            for way in (1, -1):
                lost = losses(hands, [up, down, down, up] if way > 0 else [down, up, up, down], whim)
                lead += way * (lost[1] + lost[2] - lost[0] - lost[3])
        weights += 0.15 * (1 - 0.9 * step / STEPS) * nudge * lead / DEALS_A_STEP
    return [round(each) for each in weights]


def positions(draw: random.Random) -> list[Position]:
    """From rounds between both bots, who now and then start or build as a person might."""
    found = []
    for _ in range(ROUNDS):
        state = hoitoi.new("transamerica", SEATS, draw.getrandbits(40))
        assert isinstance(state, Position)
        bots = [hoitoi.bot(draw.choice(["heuristic", "heuristic", "nearest"]), 0) for _ in "nesw"]
        while not state.sheet:
            seat, moves = state.mover, state.legal(state.mover)
            move = bots[seat].choose(state, seat)
            if state.placing and draw.random() < 0.2:
                move = START + draw.choice(ENDS[draw.choice(state.missing(state.hands[seat]))])
            if move not in moves or (not state.placing and draw.random() < 0.02):
                move = draw.choice(moves)
            if not state.placing and draw.random() < 0.06:
                found.append(state.clone())
            state.apply(seat, move)
    return [each for each in found if isinstance(each, Position)]


def signs(draw: random.Random) -> list[float]:
    """The weights that best pick each card of a hand from its region, given the other four."""
    cases = []
    for table in positions(draw):
        for trail, cards in zip(retrace(table)[1], table.hands, strict=True):
            hand = [CITY_AT[point] for point in cards]
            for deck, held in zip(ALL_DECKS, hand, strict=True):
                by_others = 0
                for city in hand:
                    by_others |= 0 if city == held else trail.explained[city]
                cities = [held] + [CITY_AT[point] for point in deck if CITY_AT[point] != held]
                cases.append(
                    [[*trail.signs[c], trail.only_explained_by(c, by_others)] for c in cities]
                )
    table_of_signs = np.array(cases)

    def surprise(weights: Floats) -> tuple[float, Floats]:
        scores = table_of_signs @ weights
        logs = scores - logsumexp(scores, axis=1, keepdims=True)
        expected = np.einsum("nc,ncs->s", np.exp(logs), table_of_signs) / len(cases)
        return -logs[:, 0].mean(), expected - table_of_signs[:, 0].mean(axis=0)

    fit = minimize(surprise, np.zeros(table_of_signs.shape[2]), jac=True)
    print(f"# a card is as hard to guess as one of {np.exp(fit.fun):.1f}, where there are 7")
    return [round(float(each), 2) for each in fit.x]


def spread(draw: random.Random) -> list[float]:
    """Fits the chance of winning to the totals between the rounds of sketched games."""
    styles, standings, won = [Style(FIRST_STYLE)] * SEATS, [], []
    for _ in range(GAMES):
        totals, seen = np.full(SEATS, 13), []
        while totals.min() > 0:
            seen.append(totals)
            totals = totals - np.roll(losses(deal(draw), styles, draw.getrandbits(24)), len(seen))
        best = totals == totals.max()
        standings += seen
        won += [best / best.sum()] * len(seen)
    table, shares = np.array(standings), np.array(won)

    def surprise(weights: Floats) -> float:
        scores = table / (weights[0] + weights[1] * table.min(axis=1, keepdims=True))
        return float(-(shares * (scores - logsumexp(scores, axis=1, keepdims=True))).sum(1).mean())

    return [round(float(each), 2) for each in minimize(surprise, np.array([1.0, 0.2])).x]


if __name__ == "__main__":
    for name, part in {"STYLE": style, "SIGN_WEIGHTS": signs, "SPREAD": spread}.items():
        if part.__name__ in sys.argv or len(sys.argv) == 1:
            print(f"{name}: Final = {part(random.Random(1))}", flush=True)
