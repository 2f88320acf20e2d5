"""Trains TransAmerica's search, and writes its weights.toml.

python tools/train/transamerica.py

It is seeded, and takes about a CPU-minute compiled.
"""

import random
import textwrap
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import logsumexp

import hoitoi
from hoitoi.games.transamerica.bot.beliefs import retrace
from hoitoi.games.transamerica.bot.distances import CITY_AT, CITY_COUNT
from hoitoi.games.transamerica.bot.policy import Playout, Style
from hoitoi.games.transamerica.bot.sketch import Sketch, empty_sketch
from hoitoi.games.transamerica.rules.board import ALL_DECKS, ENDS, LINES
from hoitoi.games.transamerica.rules.moves import START, STOP
from hoitoi.games.transamerica.rules.position import BUILDING_POINTS, Position

Floats = NDArray[np.float64]

SEATS = 4
RESULT = Path(__file__).parents[2] / "src/hoitoi/games/transamerica/bot/weights.toml"
FIRST_STYLE = [10, -10, 10, -600, 500, 25, 10, -10, 30, -30, -20, -10] + [0] * 2 * CITY_COUNT
NUDGES = [8, 8, 25, 150, 150, 25, 6, 4, 15, 8, 25, 25] + [70] * CITY_COUNT + [100] * CITY_COUNT
FOR_LINES = [*range(9), *range(12, 12 + CITY_COUNT)]
FOR_STARTS = [place for place in range(len(NUDGES)) if place not in FOR_LINES]
STEPS, DEALS_A_STEP = 2000, 80
ROUNDS = 500
GAMES = 6000


class Case(NamedTuple):
    sketch: Sketch
    seat: int
    budget: int  # 0 for a start
    point: int


def losses(hands: list[list[int]], styles: list[Style], seed: int) -> list[int]:
    sketch = empty_sketch(SEATS).dealt(hands)
    Playout(sketch, styles, LINES, seed).run(0, BUILDING_POINTS)
    return [sketch.missing_cost(seat) for seat in range(SEATS)]


def deal(draw: random.Random) -> list[list[int]]:
    decks = [draw.sample(deck, SEATS) for deck in ALL_DECKS]
    return [list(hand) for hand in zip(*decks, strict=True)]


def heuristic_moves(draw: random.Random) -> tuple[list[Case], list[Case]]:
    """Its starts, and its lines, each by the point that it reaches."""
    starts: list[Case] = []
    lines: list[Case] = []
    bot = hoitoi.bot("heuristic", 0)
    for number in range(4 * ROUNDS):
        state = hoitoi.new("transamerica", SEATS, draw.getrandbits(40))
        assert isinstance(state, Position)
        sketch = empty_sketch(SEATS).dealt(state.hands)
        while not state.sheet and (state.placing or number < ROUNDS // 2):
            seat, move = state.mover, bot.choose(state, state.mover)
            before = sketch.dealt(state.hands)
            if state.placing:
                starts.append(Case(before, seat, 0, move - START))
                sketch.put_marker(seat, move - START)
            elif move != STOP:
                lines.append(Case(before, seat, state.budget, state.railway.far_end(seat, move)))
                sketch.extend(sketch.networks[seat], lines[-1].point)
            state.apply(seat, move)
    return starts, lines


def agreement(weights: list[int], cases: list[Case]) -> int:
    playout, same = Playout(cases[0].sketch, [Style(weights)] * SEATS, LINES, 12345), 0
    for playout.sketch, seat, budget, point in cases:
        same += point == (playout.line(seat, budget)[1] if budget else playout.start(seat))
    return same


def usual_style(draw: random.Random) -> list[int]:
    """Changes one weight at a time, while that makes more moves the same as the heuristic's."""
    weights = FIRST_STYLE
    for cases, places in zip(heuristic_moves(draw), (FOR_STARTS, FOR_LINES), strict=True):
        most = agreement(weights, cases)
        for size in (3, 2, 2, 1, 1):
            for place, way in product(places, (size, -size)):
                tried = weights.copy()
                tried[place] += way * NUDGES[place] // 2
                if (same := agreement(tried, cases)) > most + 1:
                    weights, most = tried, same
        print(f"{most / len(cases):.0%} of {len(cases)} moves agree")
    return weights


def sharp_style(draw: random.Random, usual: list[int]) -> list[int]:
    """Nudges all weights at random, and the opposite way, and moves towards the better."""
    weights, rival = np.array(usual, float), Style(usual)
    for step in range(STEPS):
        nudge = np.array([each * draw.choice([-1, 1]) for each in NUDGES])
        up, down = (Style([round(each) for each in weights + way * nudge]) for way in (1, -1))
        lead = 0.0
        for number in range(DEALS_A_STEP):
            hands, seed, seat = deal(draw), draw.getrandbits(24), number % SEATS
            for way, own in ((1, up), (-1, down)):
                lost = losses(hands, [own if at == seat else rival for at in range(SEATS)], seed)
                lead += way * (sum(lost) - SEATS * lost[seat]) / (SEATS - 1)
        weights += 0.25 * (1 - 0.9 * step / STEPS) * nudge * lead / DEALS_A_STEP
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
    for position in positions(draw):
        for evidence, cards in zip(retrace(position)[1], position.hands, strict=True):
            hand = [CITY_AT[point] for point in cards]
            for deck, held in zip(ALL_DECKS, hand, strict=True):
                by_others = 0
                for city in hand:
                    by_others |= 0 if city == held else evidence.explained[city]
                cities = [held] + [CITY_AT[point] for point in deck if CITY_AT[point] != held]
                cases.append(
                    [[*evidence.signs[c], evidence.only_explained_by(c, by_others)] for c in cities]
                )
    table_of_signs = np.array(cases)

    def surprise(weights: Floats) -> tuple[float, Floats]:
        scores = table_of_signs @ weights
        logs = scores - logsumexp(scores, axis=1, keepdims=True)
        expected = np.einsum("nc,ncs->s", np.exp(logs), table_of_signs) / len(cases)
        return -logs[:, 0].mean(), expected - table_of_signs[:, 0].mean(axis=0)

    fit = minimize(surprise, np.zeros(table_of_signs.shape[2]), jac=True)
    print(f"a card is as hard to guess as one of {np.exp(fit.fun):.1f}, where there are 7")
    return [round(float(each), 2) for each in fit.x]


def spread(draw: random.Random, usual: list[int]) -> list[float]:
    """Fits the chance of winning to the totals between the rounds of sketched games."""
    styles, standings, won = [Style(usual)] * SEATS, [], []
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


def main() -> None:
    usual = usual_style(random.Random(1))
    found = {
        "usual_style": usual,
        "sharp_style": sharp_style(random.Random(2), usual),
        "signs": signs(random.Random(3)),
        "spread": spread(random.Random(4), usual),
    }
    lines = [textwrap.fill(f"{name} = {values}", 100) + "\n" for name, values in found.items()]
    RESULT.write_text("".join(["# Written by tools/train/transamerica.py.\n", *lines]), "utf-8")


if __name__ == "__main__":
    main()
