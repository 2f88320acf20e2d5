from itertools import combinations

import pytest

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.games.dominion.bot.heuristic import load_plans
from hoitoi.games.dominion.rules.supply import RECOMMENDED
from tests.games.dominion.positions import play, position
from tests.games.every_game import tally

MONEY = "buys:province/gold/silver"
FIRST_GAME = " ".join(RECOMMENDED["first_game"])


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
        (["remodel province province / g g"], "", "end"),
    ],
)
def test_cards_are_played_sensibly(bot, seats, before, expected):
    state = position(*seats)
    if before:
        play(state, before)
    assert answers(state, expected.count(",") + 1, bot) == expected


def test_the_heuristic_ends_the_game_only_to_win_it():
    rich = "g g g / g g g g"
    behind = position(rich, "province province", supply={"province": 1}, kingdom=FIRST_GAME)
    play(behind, "play treasures")
    assert answers(behind.clone(), 1) == "buy duchy"
    assert answers(behind, 1, MONEY) == "buy province"
    ahead = position("c / province", supply={"duchy": 0, "estate": 0, "curse": 1})
    assert answers(ahead, 3) == "play treasures, buy curse, end"
    assert ahead.result().winners == [0]


@pytest.mark.parametrize(
    ("kingdom", "held", "bought"),
    [
        ("first_game", "g c", "smithy"),
        ("improvements", "g s", "witch"),
        ("sleight_of_hand", "g s", "library"),
        ("silver_and_gold", "s", "chapel"),
    ],
)
def test_the_heuristic_opens_as_the_kingdom_suggests(kingdom, held, bought):
    state = position(held, kingdom=" ".join(RECOMMENDED[kingdom]))
    assert answers(state, 2) == f"play treasures, buy {bought}"


def test_just_behind_the_heuristic_leaves_the_last_province_but_one():
    behind = position("g g g / g g g g", "estate", supply={"province": 2}, kingdom=FIRST_GAME)
    assert answers(behind, 2) == "play treasures, buy duchy"


def test_heuristics_that_were_robbed_of_everything_still_end_the_game():
    state = position("c", "e", supply={"silver": 0, "gold": 0}, kingdom=FIRST_GAME)
    play_out(state, [hoitoi.bot("heuristic")] * 2, 1000)
    assert state.is_over


def test_no_plan_is_hidden_by_an_earlier_one():
    needs = [set(cards) for cards, _ in load_plans()]
    assert not any(earlier <= later for earlier, later in combinations(needs, 2))
    assert needs[-1] == set()


@pytest.mark.many_games
@pytest.mark.slow
def test_the_heuristic_beats_big_money_over_random_kingdoms():
    total = tally("dominion", ["heuristic", MONEY], 2000)
    assert total.bots[0].wins / total.games >= 0.75


@pytest.mark.many_games
@pytest.mark.parametrize("players", [2, 4, 6])
def test_heuristics_finish_their_games(players):
    total = tally("dominion", ["heuristic"] * players, 300, preset="published", edition="both")
    assert total.unfinished == 0
    assert total.moves / total.games / players < 100
