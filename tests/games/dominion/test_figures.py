"""Figures that were worked out without this engine. Ours must come within four standard errors."""

import os
from math import sqrt
from statistics import fmean

import pytest

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.games.dominion.rules.cards import PROVINCE
from tests.games.dominion.positions import play

pytestmark = pytest.mark.many_games

GAMES = int(os.environ.get("HOITOI_DOMINION_GAMES", 4000))
THEIR_GAMES = 1_000_000
ROUNDING = 0.005
OPENINGS = 4000

MONEY = "buys:province/gold/silver"
SMITHY = "buys:province/gold/smithy=1/silver"
WITCH = "buys:province/witch=2/gold/silver"


def assert_mean(values, expected):
    mean = fmean(values)
    variance = fmean((value - mean) ** 2 for value in values)
    error = sqrt(variance / len(values) + variance / THEIR_GAMES)
    print(f"{mean:.3f} ± {error:.3f}, expected {expected}")
    assert mean == pytest.approx(expected, abs=4 * error + ROUNDING)


def about(chance, trials):
    return pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / trials))


@pytest.mark.parametrize(
    ("bots", "shares", "turns", "scores"),
    [
        ([MONEY, MONEY], [24.38, 33.22, 42.40], 34.213, [27.64, 26.36]),
        ([SMITHY, MONEY], [49.51, 33.12, 17.37], 32.345, [29.96, 24.04]),
        ([MONEY, SMITHY], [7.39, 22.02, 70.59], 32.341, [25.29, 28.71]),
        ([WITCH, MONEY], [97.50, 0.00, 2.50], 38.330, [31.83, 15.36]),
        ([MONEY, WITCH], [6.48, 0.00, 93.52], 37.989, [17.38, 30.04]),
    ],
)
def test_the_figures_of_an_independent_engine(bots, shares, turns, scores):
    players, games = [hoitoi.bot(name) for name in bots], []
    for seed in range(GAMES):
        state = hoitoi.new("dominion", 2, seed, kingdom=["smithy", "witch"])
        play_out(state, players, 10_000)
        result = state.result()
        outcomes = [100 * (result.winners == winners) for winners in ([0], [0, 1], [1])]
        games.append([*outcomes, state.turns_played, *result.scores])
    for values, expected in zip(zip(*games, strict=True), [*shares, turns, *scores], strict=True):
        assert_mean(values, expected)


@pytest.mark.parametrize(("name", "turns"), [(MONEY, 16.80), (SMITHY, 14.93)])
def test_the_turn_of_the_fourth_province_when_playing_alone(name, turns):
    players = [hoitoi.bot(name), hoitoi.bot("buys:curse=0")]
    reached = []
    for seed in range(GAMES):
        state = hoitoi.new("dominion", 2, seed, kingdom=["smithy"])
        state.supply[PROVINCE] = 4  # so the fourth ends the game
        play_out(state, players, 10_000)
        reached.append(state.turns_taken(0))
    assert_mean(reached, turns)


def test_the_exact_odds_of_the_opening():
    five_two, reached = 0, []
    for seed in range(OPENINGS):
        state, coins = hoitoi.new("dominion", 2, seed), []
        for turn in range(4):
            coins.append(sum({"copper": 1, "silver": 2}.get(c, 0) for c in state.view(0)["hand"]))
            buys = turn < 2 and coins[-1] >= 3
            play(state, "play treasures, buy silver, end, end" if buys else "end, end")
        if 5 in coins[:2]:
            five_two += 1
        else:
            reached.append(max(coins[2:]))
    assert five_two / OPENINGS == about(1 / 6, OPENINGS)
    for least, chance in [(5, 361 / 396), (6, 14 / 33), (7, 35 / 396)]:
        share = sum(best >= least for best in reached) / len(reached)
        assert share == about(chance, len(reached))
