from math import sqrt

import pytest

import hoitoi
from hoitoi.bots.match import play_out
from tests.games.dominion.position import play, position
from tests.games.every_game import tally

MONEY = "buys:province/gold/silver"
SMITHY = "buys:province/gold/smithy=1/silver"
WITCH = "buys:province/witch=2/gold/silver"


def answers(state, count, bot="heuristic"):
    """The bot's next few moves."""
    made = []
    for _ in range(count):
        (seat,) = state.actors()
        made.append(state.notation(seat, hoitoi.bot(bot).choose(state, seat)))
        play(state, made[-1])
    return ", ".join(made)


@pytest.mark.parametrize("bot", ["heuristic", MONEY])
@pytest.mark.parametrize(
    ("seats", "before", "expected"),
    [
        (["smithy village market / c c c c c"], "", "play village, play market, play smithy"),
        (["throne smithy c / c c c c c c"], "", "play throne_room, play smithy"),
        (["militia", "g s c e curse"], "play militia", "discard estate, discard curse"),
        (["militia", "smithy smithy s s c"], "play militia", "discard smithy, discard copper"),
        (["bandit", "/ g s"], "play bandit", "trash silver"),
        (["thief", "/ g c"], "play thief", "trash gold, gain gold"),
        (["spy / c e", "/ g"], "play spy", "discard estate, discard gold"),
        (["cellar e g / s s"], "", "play cellar, discard estate, done"),
        (["chapel curse e c / c c"], "", "play chapel, trash curse, trash estate, done"),
        (["sentry / c g curse"], "play sentry", "trash curse, topdeck gold"),
        (["harbinger / c c / e g"], "play harbinger", "topdeck gold"),
        (["mine c s"], "", "play mine, trash silver, gain gold"),
        (["library / smithy c"], "", "play library, aside, keep"),
        (["remodel province province"], "", "end"),
    ],
)
def test_cards_are_played_sensibly(bot, seats, before, expected):
    state = position(*seats)
    if before:
        play(state, before)
    assert answers(state, expected.count(",") + 1, bot) == expected


def test_the_heuristic_ends_the_game_only_to_win_it():
    rich = "g g g / g g g g"
    behind = play(position(rich, "province province", supply={"province": 1}), "play treasures")
    assert answers(behind.clone(), 1) == "buy duchy"
    assert answers(behind, 1, MONEY) == "buy province"
    ahead = position("c / province", supply={"duchy": 0, "estate": 0, "curse": 1})
    assert answers(ahead, 3) == "play treasures, buy curse, end"
    assert ahead.result().winners == [0]


@pytest.mark.many_games
def test_the_heuristic_beats_big_money_over_random_kingdoms():
    total = tally("dominion", ["heuristic", MONEY], 2000)
    assert total.bots[0].wins / total.games >= 0.75


@pytest.mark.many_games
@pytest.mark.parametrize("players", [2, 4, 6])
def test_heuristics_finish_their_games(players):
    total = tally("dominion", ["heuristic"] * players, 300, preset="published", edition="both")
    assert total.unfinished == 0
    assert total.moves / total.games / players < 100


@pytest.mark.many_games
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
    """Those are from a million games each. Ours must come within four standard errors."""
    players, games = [hoitoi.bot(name) for name in bots], []
    for seed in range(4000):
        state = hoitoi.new("dominion", 2, seed, kingdom=["smithy", "witch"])
        play_out(state, players, 10_000)
        result = state.result()
        outcomes = [100 * (result.winners == winners) for winners in ([0], [0, 1], [1])]
        games.append([*outcomes, len(state.history), *result.scores])
    for values, expected in zip(zip(*games, strict=True), [*shares, turns, *scores], strict=True):
        mean = sum(values) / len(values)
        error = sqrt(sum((value - mean) ** 2 for value in values)) / len(values)
        assert mean == pytest.approx(expected, abs=4 * error + 0.005)


@pytest.mark.many_games
def test_the_exact_odds_of_the_opening():
    games, five_two, reached = 4000, 0, []
    for seed in range(games):
        state, coins = hoitoi.new("dominion", 2, seed), []
        for turn in range(4):
            coins.append(sum({"copper": 1, "silver": 2}.get(c, 0) for c in state.view(0)["hand"]))
            buys = turn < 2 and coins[-1] >= 3
            play(state, "play treasures, buy silver, end, end" if buys else "end, end")
        if 5 in coins[:2]:
            five_two += 1
        else:
            reached.append(max(coins[2:]))
    assert five_two / games == pytest.approx(1 / 6, abs=0.024)
    for least, chance in [(5, 361 / 396), (6, 14 / 33), (7, 35 / 396)]:
        share = sum(best >= least for best in reached) / len(reached)
        assert share == pytest.approx(chance, abs=4 * sqrt(chance * (1 - chance) / len(reached)))
