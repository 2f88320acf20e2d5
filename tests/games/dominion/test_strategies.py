"""Buy lists and TOML strategies: what they mean, and how bad ones are refused."""

from pathlib import Path

import pytest

import hoitoi
from tests.cli.command import answer, complaint
from tests.games.dominion.positions import play, position

EXAMPLES = Path(__file__).parents[3] / "examples/strategies"
LIST = "province/duchy@4/gold/smithy=1/silver"


def choice(strategy, state):
    (seat,) = state.actors()
    return state.notation(seat, hoitoi.bot(f"buys:{strategy}").choose(state, seat))


def buying(seat, **how):
    return play(position(seat, kingdom="smithy", **how), "play treasures")


@pytest.mark.parametrize(
    ("seat", "supply", "bought"),
    [
        ("g g s", {}, "buy province"),
        ("g g", {"province": 5}, "buy gold"),
        ("g g", {"province": 4}, "buy duchy"),
        ("g g", {"province": 4, "duchy": 0}, "buy gold"),
        ("g c", {}, "buy smithy"),
        ("g c / smithy", {}, "buy silver"),
        ("s", {}, "end"),
    ],
)
def test_a_list_takes_the_first_card_that_it_can(seat, supply, bought):
    assert choice(LIST, buying(seat, supply=supply)) == bought


def test_every_buy_is_used_and_a_card_outside_the_kingdom_is_passed_over():
    state = play(position("festival g g g", edition="second"), "play festival, play treasures")
    assert choice(f"thief/{LIST}", state) == "buy province"
    assert choice(LIST, play(state, "buy province")) == "buy silver"


def test_a_list_also_chooses_what_to_gain():
    assert choice(LIST, play(position("workshop", kingdom="smithy"), "play workshop")) == (
        "gain smithy"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Throne Room=1@8",
        "THRONEROOM",
        "行省、王座廳＝1、銀幣",
        "行省；王座厅",
        "province > duchy@4 throne room=1 silver",
        'buy = { card = "王座廳", when = "deck.王座厅<1 且 pile.Throne Room>deck.throne-room" }',
        " throne-room @8 =1 / silver /",
        "province\r\nthrone_room＝１\r\n",
        "buy = “province/throne_room”",
        '```toml\nname = "the “best” one"\nbuy = ["throne_room"]\n```',
        '\ufeffBUY = "province/throne_room"',
        '# mine\r\n[[buy]]\r\nCard = "Throne Room"\r\nWhen = ["Turn = 1", "coins ≥ 4"]\r\n',
    ],
)
def test_as_people_type_it(text):
    assert choice(text, play(position("g c", kingdom="throne"), "play treasures")) == (
        "buy throne_room"
    )


@pytest.mark.parametrize(
    ("measure", "value"),
    [
        ("pile.province", 5),
        ("pile.thief", 0),
        ("deck.gold", 2),
        ("rival.copper", 7),
        ("deck.size", 7),
        ("deck.money", 7),
        ("deck.treasures", 3),
        ("deck.actions", 3),
        ("deck.terminals", 2),
        ("turn", 1),
        ("coins", 4),
        ("buys", 1),
        ("empty_piles", 1),
        ("lead", 3),
        ("players", 2),
        ("gains_to_end", 5),
        ("deck.鐵匠", 2),
        ("deck.money / deck.size", 1),
        ("0.1 * 30", 3),
        ("(deck.size + 1) / 2 * .5", 2),
        ("coins × players", 8),
        ("-deck.size + 11 * deck.smithy - 2", 13),
    ],
)
def test_what_a_condition_measures(measure, value):
    seat = "g c / g smithy smithy village province"
    state = buying(seat, supply={"province": 5, "curse": 0}, edition="second")

    def holds(condition):
        return choice(f'buy = {{ card = "silver", when = "{condition}" }}', state) != "end"

    signs = ["<", "<=", "==", "!=", ">=", ">"]
    assert [sign for sign in signs if holds(f"{measure} {sign} {value}")] == ["<=", "==", ">="]
    assert [sign for sign in signs if holds(f"{value + 1} {sign} {measure}")] == ["!=", ">=", ">"]
    assert not holds(f"{measure} == {value} and turn > 1")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("turn > 1 or coins == 4", True),
        ("turn > 1 OR coins == 5", False),
        ("coins == 4 or turn > 1 and turn > 2", True),
        ("(coins == 4 || turn > 1) && turn > 2", False),
        ("not turn > 1", True),
        ("3 < coins < 4.5", True),
        ("3 < coins < 4", False),
        ("deck.gold < deck.size / 11", False),
        ("deck.smithy < deck.size / 11", True),
        ("deck.size / deck.smithy > 11", True),
        ("deck.smithy / deck.witch == 0 or deck.smithy / deck.witch != 0", False),
    ],
)
def test_how_conditions_are_joined_and_divided(condition, holds):
    strategy = f'buy = {{ card = "silver", when = "{condition}" }}'
    assert (choice(strategy, buying("g c")) == "buy silver") == holds


def test_the_gains_to_end_follow_the_lowest_piles_when_those_are_nearer():
    strategy = 'buy = { card = "silver", when = "gains_to_end == 3" }'
    assert choice(strategy, buying("g", supply={"curse": 0, "estate": 1, "smithy": 2})) != "end"
    assert choice(strategy, buying("g", supply={"curse": 0, "estate": 1})) == "end"


def test_play_sets_the_order_of_actions():
    state = position("smithy militia")
    assert choice("gold", state) == "play smithy"
    assert choice('buy = "gold"\nplay = ["militia"]', state) == "play militia"


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("province/smithey", 'no card "smithey". The nearest is "smithy"'),
        ("gold=", "does not belong on a buy list"),
        ("gold=1=2", "does not belong on a buy list"),
        ("gold=-1", "does not belong on a buy list"),
        ("/", "names no card"),
        ('name = "idle"', "names no card"),
        ('buy = ["gold"', "not valid TOML"),
        ('# mine\nbuy = [gold]\nname = "x"', "not valid TOML at line 2: Invalid value"),
        ('buys = ["gold"]', '"buys" is unknown'),
        ("buy = [3]", 'text in quotes for "buy"'),
        ('buy = [{ when = "turn > 1" }]', 'text in quotes for "card"'),
        ('buy = [{ card = "gold", when = "turn" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "turn < 2 or 4" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "turn ** 9 > 4" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "turn(1) > 4" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "(turn > 1) + 1 > 4" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "(turn > 1" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "turn > 1,5" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "" }]', "not a condition"),
        ('buy = [{ card = "gold", when = "deck.藥水 > 1" }]', 'ask about "deck.藥水"'),
        ("行省/實驗屋", 'no card "實驗屋". The nearest is "實驗室"'),
        ("Sea Hag", 'no card "Sea Hag"'),
        pytest.param(f'buy = {{card = "gold", when = "{"(" * 199}"}}', "not a cond", id="brackets"),
        pytest.param(f'buy = {{card = "gold", when = "{"-" * 900}1>0"}}', "than 200", id="signs"),
        ('buy = [{ card = "gold", when = "piles.gold > 4" }]', 'nearest is "pile.gold"'),
        ('buy = "gold"\nplay = ["gold"]', "Gold is no Action"),
        pytest.param("gold\n" * 5000, "at most 20000 characters", id="long"),
        pytest.param("a." * 600 + 'a = ""', "1000 in one line", id="wide"),
        pytest.param("buy = " + "[\n" * 5000, "not valid TOML", id="deep"),
    ],
)
def test_a_bad_strategy_is_refused_with_the_reason(text, says):
    with pytest.raises(hoitoi.BadOptions, match=says):
        hoitoi.bot(f"buys:{text}")


def test_a_bot_never_opens_a_file():
    with pytest.raises(hoitoi.BadOptions, match="only the command line reads files"):
        hoitoi.bot(f"buys:{EXAMPLES / 'big-money.toml'}")


@pytest.mark.many_games
@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.toml")), ids=lambda path: path.stem)
def test_the_command_line_plays_each_example(path):
    seats, kingdom = f"{path},buys:province/gold/silver", "kingdom=witch,workshop,gardens"
    summary = answer(
        "simulate", "dominion", "--seats", seats, "--set", kingdom, "--games", 100, "--seed", 1
    )
    assert summary["seats"][0]["bot"] == str(path)
    assert summary["seats"][0]["wins"] > 60


@pytest.mark.many_games
def test_the_command_line_names_a_bad_file(tmp_path):
    path = tmp_path / "mine.toml"
    seats = f"buys:{path},random"
    assert "Cannot read" in complaint("simulate", "dominion", "--seats", seats)
    path.write_text('buy = ["golf"]', "utf-16")
    assert f'{path}: There is no card "golf"' in complaint("simulate", "dominion", "--seats", seats)
