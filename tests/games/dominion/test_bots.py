from itertools import combinations

import pytest

import hoitoi
from hoitoi.bots.match import play_out
from hoitoi.games.dominion.bot.plans import load_plans
from hoitoi.games.dominion.rules.cards import DRAWN
from hoitoi.games.dominion.rules.supply import RECOMMENDED
from tests.games.dominion.positions import play, position
from tests.games.every_game import tally

MONEY = "buys:province/gold/silver"
FIRST_GAME = " ".join(RECOMMENDED["first_game"])


def answers(state, count, bot="heuristic"):
    """The bot's next few moves."""
    made = []
    for _ in range(count):
        seat = state.actors()[0]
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


@pytest.mark.parametrize("bot", ["heuristic", MONEY])
@pytest.mark.parametrize(
    ("seats", "before", "expected"),
    [
        (["courtyard smithy / c c c"], "play courtyard", "topdeck smithy"),
        (["pawn smithy / g"], "play pawn", "choose actions, choose cards"),
        (
            ["masquerade g / e s", "g curse"],
            "play masquerade",
            "pass estate, pass curse",
        ),
        (["steward curse e c"], "play steward", "choose trash, trash curse, trash estate"),
        (["steward g g / e e"], "play steward", "choose coins"),
        (["swindler", "/ c"], "play swindler", "gain curse"),
        (["wishing_well / c e s s"], "play wishing_well", "name silver"),
        (["baron e"], "", "play baron, discard estate"),
        (["baron c"], "", "play treasures"),
        (["militia", "diplomat c c e e / g g"], "play militia", "show diplomat, discard estate"),
        (["mill e e / c"], "play mill", "discard estate, discard estate"),
        (["mill g s / c"], "play mill", "done"),
        (["mining_village g g / e"], "play mining_village", "trash mining_village"),
        (["mining_village / e"], "play mining_village", "done"),
        (["secret_passage / e c g g"], "play secret_passage", "aside estate, depth 2"),
        (["courtier c nobles"], "play courtier", "show nobles"),
        (["minion e e / g g g g"], "play minion", "choose redraw"),
        (["minion g g / c c c c"], "play minion", "choose coins"),
        (["torturer", "g g e e c"], "play torturer", "choose discard, discard estate"),
        (["torturer", "g g g"], "play torturer", "choose gain"),
        (["trading_post g g"], "", "play treasures"),
        (["upgrade curse g / s"], "", "play upgrade, trash curse"),
        (["nobles smithy witch / c c c"], "play nobles", "choose actions"),
        (["nobles / c c c"], "play nobles", "choose cards"),
        (["lurker / / witch"], "play lurker", "choose trash, trash witch"),
        (["haven smithy smithy / c"], "play haven", "aside smithy"),
        (["native_village / g"], "play native_village", "choose aside"),
        (["lookout / g e curse"], "", "play lookout, trash curse, discard estate"),
        (["lookout c / g g province"], "", "play treasures"),
        (
            ["warehouse e e / c g g"],
            "play warehouse",
            "discard estate, discard estate",
        ),
        (["island province g"], "", "play island, aside province"),
        (["island g"], "", "play treasures"),
        (["salvager e g"], "", "play salvager, trash estate"),
        (["treasure_map c"], "", "play treasures"),
        (["treasure_map treasure_map smithy"], "", "play treasure_map"),
        (["tactician caravan e / c"], "", "play caravan, play tactician"),
        (["treasury / c"], "play treasury, end", "topdeck treasury"),
        (["pirate"], "play pirate, end, end", "gain gold"),
        (["witch", "watchtower c"], "play witch", "trash curse"),
        (["watchtower g g"], "play treasures, buy gold", "topdeck gold"),
        (["bishop e g", "curse g"], "", "play bishop, trash estate, trash curse"),
        (["c", "clerk c"], "end", "play clerk"),
        (["anvil c"], "", "play anvil, discard copper, gain silver"),
        (["bank tiara g c"], "", "play tiara, play gold, play treasures, play bank"),
        (["crystal_ball / g"], "", "play crystal_ball, play gold"),
        (["mint g c"], "play mint", "show gold"),
        (["vault e / e g", "g g"], "play vault", "discard estate, discard estate, done, done"),
        (["war_chest / / witch"], "", "play war_chest, name witch"),
        (["mine g / platinum"], "", "play mine, trash gold, gain platinum"),
        (["kings_court smithy c"], "", "play kings_court, play smithy"),
        (["forge e curse c / g g g"], "", "play forge, trash curse, trash estate"),
    ],
)
def test_the_other_sets_are_played_sensibly(bot, seats, before, expected):
    state = position(*seats)
    if before:
        play(state, before)
    assert answers(state, expected.count(",") + 1, bot) == expected


@pytest.mark.parametrize(
    ("held", "wishes", "expected"),
    [
        ("conspirator fishing_village", "gold", "play fishing_village, play conspirator"),
        ("tactician g g g", "gold", "play tactician, end"),
        ("g s c", "grand_market/silver", "play treasures, buy silver"),
        ("g g", "grand_market/silver", "play treasures, buy grand_market"),
        ("bridge g g", "province/gold", "play bridge, play treasures, buy province"),
        ("lighthouse g s", "peddler/gold", "play lighthouse, play treasures, buy peddler"),
        ("g g", "Harem", "play treasures, buy farm"),
    ],
)
def test_a_buy_list_plays_all_and_buys_what_is_allowed_at_its_present_cost(held, wishes, expected):
    state = position(held, kingdom="grand_market peddler farm")
    assert answers(state, expected.count(",") + 1, f"buys:{wishes}") == expected


def test_the_last_colony_is_minded_as_the_last_province_is():
    rich = "platinum platinum c"
    behind = position(rich, "colony colony", supply={"colony": 1})
    assert answers(behind.clone(), 2) == "play treasures, buy province"
    near = 'buys:buy = [{ card = "duchy", when = "gains_to_end == 1" }]'
    assert answers(behind, 2, near) == "play treasures, buy duchy"
    assert answers(position(rich, "e", supply={"colony": 1}), 2) == "play treasures, buy colony"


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
@pytest.mark.slow
def test_the_heuristic_beats_big_money_over_kingdoms_from_all_sets():
    money = "buys:colony/platinum/province/gold/silver"
    total = tally("dominion", ["heuristic", money], 2000, sets=list(DRAWN))
    assert total.bots[0].wins / total.games >= 0.8


@pytest.mark.many_games
@pytest.mark.parametrize("sets", [["base"], list(DRAWN)], ids=["base", "all"])
@pytest.mark.parametrize("players", [2, 4, 6])
def test_heuristics_finish_their_games(players, sets):
    bots = ["heuristic"] * players
    total = tally("dominion", bots, 300, preset="published", edition="both", sets=sets)
    assert total.unfinished == 0
    assert total.moves / total.games / players < 120
