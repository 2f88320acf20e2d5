"""Figures that were worked out without this engine. Ours must come within four standard errors."""

import os
from math import sqrt
from statistics import fmean

import pytest

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.games.dominion.rules.card import PROVINCE
from tests.games.dominion.positions import play

pytestmark = pytest.mark.many_games

GAMES = int(os.environ.get("HOITOI_DOMINION_GAMES", 4000))
THEIR_GAMES = 1_000_000
ROUNDING = 0.005
OPENINGS = 4000

MONEY = "buys:province/gold/silver"
SMITHY = "buys:province/gold/smithy=1/silver"
WITCH = "buys:province/witch=2/gold/silver"


def assert_mean(values, expected, their_games=THEIR_GAMES):
    mean = fmean(values)
    variance = fmean((value - mean) ** 2 for value in values)
    error = sqrt(variance / len(values) + variance / their_games)
    print(f"{mean:.3f} ± {error:.3f}, expected {expected}")
    assert mean == pytest.approx(expected, abs=4 * error + ROUNDING)


def assert_figures(bots, kingdom, figures, their_games):
    """Per cent of first wins, ties and second wins; the turns of both; and each one's score."""
    players, games = [hoitoi.bot(name) for name in bots], []
    for seed in range(GAMES):
        state = hoitoi.new("dominion", 2, seed, kingdom=kingdom)
        play_out(state, players, 10_000)
        result = state.result()
        outcomes = [100 * (result.winners == winners) for winners in ([0], [0, 1], [1])]
        games.append([*outcomes, state.turns_played, *result.scores])
    for values, expected in zip(zip(*games, strict=True), figures, strict=True):
        assert_mean(values, expected, their_games)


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
    assert_figures(bots, ["smithy", "witch"], [*shares, turns, *scores], THEIR_GAMES)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wishes", "rival", "figures"),
    [
        ("wharf=2", MONEY, [63.21, 25.39, 11.39, 31.50, 31.11, 22.89]),
        ("caravan=4", MONEY, [34.59, 35.11, 30.30, 33.38, 28.72, 25.28]),
        ("merchant_ship=2", MONEY, [48.18, 32.41, 19.41, 32.47, 29.84, 24.16]),
        ("fishing_village=2", MONEY, [18.20, 30.55, 51.24, 34.78, 26.92, 27.08]),
        ("bazaar=3", MONEY, [30.84, 35.35, 33.81, 33.64, 28.37, 25.63]),
        ("bridge=2", MONEY, [25.19, 32.54, 42.26, 34.18, 27.71, 26.29]),
        ("duchy=4/duke=4", MONEY, [42.65, 8.66, 48.69, 39.07, 32.74, 32.94]),
        ("conspirator=3/fishing_village=3", MONEY, [17.59, 29.88, 52.53, 34.91, 26.75, 27.25]),
        ("lighthouse=2", MONEY, [19.62, 31.63, 48.75, 34.62, 27.13, 26.87]),
        ("lighthouse=3", WITCH, [12.47, 0.74, 86.79, 36.79, 22.70, 28.27]),
    ],
)
def test_the_figures_of_an_independent_engine_for_the_other_sets(wishes, rival, figures):
    named = [wish.partition("=")[0] for wish in wishes.split("/")]
    kingdom = [card for card in named if card != "duchy"] + ["witch"]
    assert_figures([f"buys:province/gold/{wishes}/silver", rival], kingdom, figures, 500_000)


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
