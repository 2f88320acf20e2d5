"""The specification's worked examples, by number, and its rulings."""

import random
from itertools import combinations_with_replacement

import pytest

import hoitoi
from hoitoi.games.court.rules.characters import COSTS, MOST_CHARLATANS, NAMES
from hoitoi.games.court.rules.dice import die, pack, rank
from tests.games.court.positions import faces, holding, offered, play, position
from tests.games.every_game import legal, refusal

SEVEN_DICE = "farmer general charlatan"
EIGHT_DICE = f"{SEVEN_DICE} charlatan"


def buys(result, owned=""):
    return offered(play(holding(result, owned), "keep all"), "buy")


def turn(state, result, then=""):
    """A whole turn of one roll. The dice that `result` leaves out show other faces, by turns."""
    view = state.view(None)
    spare = [face for face in "123456" if face not in result] * 2
    result += "".join(spare[: view["first_roll"][view["mover"]] - len(result)])
    return play(state, f"roll: {result}, keep all" + (f", {then}" if then else ""))


def movers(state, turns):
    order = ""
    for _ in range(turns):
        order += "ABCDE"[state.actors()[0]]
        turn(state, "125", "pass")
    return order


def challengers(state):
    return "".join("ABCDE"[seat] for seat in state.view(None)["challengers"])


def mark(state):
    return "{seat}: {count}x{face}".format(**state.view(None)["mark"])


def becomes(active, character, kept=""):
    """Each set of active dice that the character can make, which no two moves may share."""
    state = holding(active, character, kept)
    after = [play(state.clone(), f"{character} {use}") for use in offered(state, character)]
    found = ["".join(map(str, each.view(0)["active"])) for each in after]
    assert len(set(found)) == len(found)
    return set(found)


def test_1_and_2_ranks():
    falling = [(11, 2), (9, 2), (8, 6), (8, 1), (7, 4), (6, 6), (6, 4)]
    ranks = [rank(pack([face] * count + [3, 5])) for count, face in falling]
    assert ranks == falling == sorted(ranks, reverse=True)
    assert rank(pack(faces("2225551"))) == (3, 5)
    assert rank(pack(faces("33333336"))) == rank(pack(faces("33333331")))
    assert mark(turn(position(SEVEN_DICE), "6666666", "buy king")) == "0: 7x6"


def test_3_whoever_ends_a_round_starts_the_next():
    assert movers(position(players=3), 12) == "ABCCABBCAABC"
    assert movers(position(players=2), 6) == "ABBAAB"
    assert movers(position(players=4), 12) == "ABCDDABCCDAB"


def test_4_what_three_dice_buy():
    assert buys("555") == {"fool", "farmer", "maid", "laborer", "guard"}
    assert buys("224") == {"fool", "farmer", "philosopher"}
    assert buys("256") == {"fool"}
    assert buys("456") == {"fool", "laborer"}
    assert "laborer" not in buys("446")


def test_5_groups_may_share_a_face():
    assert "astronomer" in buys("4444") - buys("4441")
    assert "noblewoman" in (buys("22333") & buys("32323") & buys("33333")) - buys("33331")
    assert buys("111166") & {"bishop", "noblewoman", "nobleman"} == {"bishop", "noblewoman"}
    assert buys("222222") >= {"bishop", "noblewoman", "nobleman", "general"}


def test_6_runs_and_spare_dice():
    assert "magician" not in buys("12346")
    assert buys("234566") & {"magician", "alchemist"} == {"magician"}
    assert "maid" not in buys("1352")


def test_7_a_turn_with_three_powers():
    state = play(
        position("laborer guard astronomer"),
        "roll: 256, keep 2, laborer, roll: 335, guard, keep 2, roll: 456, astronomer 4 to 2,"
        "keep 2, roll: 23, keep 2, roll: 4, keep 4",
    )
    assert state.view(0)["kept"] == faces("22224")
    assert "hunter" in offered(state, "buy")


def test_8_a_die_must_be_kept_between_rolls():
    state = play(position("fool merchant"), "roll: 136")
    assert refusal(state, 0, "roll") == "keep_first"
    assert refusal(play(state, "fool 1: 4"), 0, "roll") == "keep_first"
    assert "roll" in legal(play(state, "keep 6, merchant 3 4: 11"), 0)


def test_9_raising():
    assert [becomes(face, "maid") for face in "356"] == [set("456"), {"6"}, set()]
    assert becomes("1445", "nobleman") == {"3445", "1456", "3456", "1566", "3566"}
    assert becomes("56", "noblewoman") == {"66"}


def test_10_keeping_the_sum():
    assert "333" in becomes("135", "philosopher")
    assert becomes("66", "philosopher") == becomes("11", "philosopher") == set()
    assert becomes("34", "philosopher") == {"25", "16"}
    assert "444" in becomes("255", "alchemist") - becomes("255", "philosopher")
    assert becomes("126", "alchemist") == {"135", "144", "225", "234", "333"}
    assert becomes("26", "alchemist") == {"35", "44"}
    assert becomes("3", "alchemist") == becomes("3", "philosopher") == set()


def test_11_the_astronomer_copies_a_kept_die():
    assert becomes("1", "astronomer", kept="33") == {"3"}
    state = holding("133", "astronomer")
    assert refusal(state, 0, "astronomer 1 to 3") == "nothing_kept"
    assert play(state, "keep 3, astronomer 1 to 3").view(0)["active"] == [3, 3]


def test_12_start_dice_are_compulsory_and_brought_ones_are_not():
    state = play(position(f"{SEVEN_DICE} guard"), "roll: 1234566")
    assert state.view(0)["unbrought"] == ["guard"]
    assert len(play(state.clone(), "keep all").view(0)["kept"]) == 7
    assert len(play(state, "guard, keep all").view(0)["kept"]) == 8


def test_13_fools_and_charlatans():
    def after_a_charlatan(preset):
        state = turn(position(preset=preset), "125")
        assert refusal(state, 0, "buy charlatan") == "needs_fool"
        movers(play(state, "buy fool"), 2)
        play(state, "roll: 125, fool 5: 4, keep all")
        assert refusal(state, 0, "buy fool") == "owned"
        assert play(state, "buy charlatan").view(0)["owned"][0] == ["charlatan"]
        return turn(state, "1155")

    assert refusal(after_a_charlatan("house"), 0, "buy fool") == "fool_once"
    state = play(after_a_charlatan("published"), "buy fool")
    movers(state, 2)
    view = turn(state, "1155", "buy charlatan").view(0)
    assert (view["owned"][0], view["first_roll"][0]) == (["charlatan"] * 2, 5)


def test_14_copies_run_out():
    state = turn(position("hunter", "farmer", mover=1), "4444")
    assert refusal(state, 1, "buy hunter") == "sold_out"
    stocks = [position(players=players).view(0)["stock"].values() for players in (2, 3, 4, 5)]
    assert [sum(filter(None, stock)) for stock in stocks] == [23, 34, 42, 55]


def after_b_buys_the_king(showdown):
    state = position(SEVEN_DICE, *[EIGHT_DICE] * 3, options={"showdown": showdown}, mover=1)
    turn(state, "2222222", "buy king")
    assert state.view(None)["challengers"] is None
    assert refusal(turn(state, "66666666"), 2, "buy king") == "sold_out"
    turn(play(state, "buy knight"), "12", "pass")
    assert mark(state) == "1: 7x2"
    return state


@pytest.mark.parametrize(
    ("by_c", "by_b", "winner"), [("3", "4", 1), ("3", "3", 1), ("3", "2", 2), ("1", "", 3)]
)
def test_15_the_final_round(by_c, by_b, winner):
    state = after_b_buys_the_king("final_round")
    assert challengers(state) == "DACB"
    assert challengers(turn(state, "1" * 8)) == "CB"  # A has too few dice
    assert mark(state) == "3: 8x1"
    turn(turn(state, by_c * 8), by_b * 8 or "66")
    assert state.result() == ([int(seat == winner) for seat in range(4)], [winner])


def test_16_elimination():
    state = after_b_buys_the_king("elimination")
    assert challengers(state) == "CDA"
    steps = [("5" * 7, "DAB", "2: 7x5"), ("5" * 7, "AB", "2: 7x5"), ("6" * 6, "B", "2: 7x5")]
    steps += [("5" * 7, "C", "1: 7x5"), ("1" * 8, "B", "2: 8x1"), ("6" * 7, "", "2: 8x1")]
    for result, to_come, standing in steps:
        assert (challengers(turn(state, result)), mark(state)) == (to_come, standing)
    assert state.result().winners == [2]
    owned = state.view(None)["owned"]
    assert ("queen" in owned[1], "king" in owned[1], "king" in owned[2]) == (True, False, True)


@pytest.mark.parametrize("showdown", ["elimination", "final_round"])
def test_17_a_mark_that_stands_wins_without_a_roll(showdown):
    state = position(*[SEVEN_DICE] * 3, players=5, options={"showdown": showdown}, starter=1)
    turn(turn(turn(state, "4444444", "buy king"), "4444444"), "666666")
    assert state.result().winners == [0]


@pytest.mark.parametrize(
    ("buyer", "showdown", "order"),
    [
        (2, "elimination", "AB"),
        (2, "final_round", "ABC"),
        (0, "elimination", "BC"),
        (0, "final_round", "CBA"),
    ],
)
def test_18_the_order_of_the_showdown(buyer, showdown, order):
    dice = " ".join(["charlatan"] * 4)
    state = position(dice, dice, dice, options={"showdown": showdown}, mover=buyer)
    movers(turn(state, "1111111", "buy king"), 2 - buyer)
    assert challengers(state) == order


def test_seven_alike_need_not_buy_the_king_and_eight_set_a_mark_of_eight():
    assert turn(position(SEVEN_DICE), "3333333", "buy knight").view(0)["mark"] is None
    assert mark(turn(position(EIGHT_DICE), "33333333", "buy king")) == "0: 8x3"


def test_a_result_that_buys_nothing_ends_the_turn():
    assert turn(position("charlatan"), "1236").actors() == [1]


def test_a_purchase_after_the_king_counts_in_the_showdown_where_powers_are_ready_afresh():
    state = turn(position(SEVEN_DICE, "farmer general"), "1111111", "buy king")
    play(turn(state, "555123", "buy guard"), "roll: 222222, guard, keep all")
    assert mark(state) == "1: 7x2"
    play(state, "roll: 2222221, queen 2, keep all, roll: 222222")
    assert "guard" in legal(state, 1)
    assert refusal(state, 1, "buy hunter") == "showdown"


def test_the_most_dice_that_anyone_can_have():
    everyone = " ".join(NAMES[1:19])
    assert position(everyone).view(0)["most_dice"][0] == 14
    state = position(f"fool {everyone}" + " charlatan" * (MOST_CHARLATANS - 1), preset="published")
    play(state, f"roll: {'6' * 24}, laborer, guard, hunter, pawnbroker, knight, bishop, queen 6")
    assert len(play(state, "keep all").view(0)["kept"]) == 31
    assert refusal(state, 0, "buy charlatan") == "most_charlatans"


def test_only_moves_that_roll_nothing_can_be_taken_back():
    state = holding("1245", " ".join(NAMES[:19]), kept="3")
    final = {
        state.notation(0, action).split()[0]
        for action in state.legal(0)
        if not state.can_take_back(0, action)
    }
    assert final == {"roll", "fool", "merchant"}
    state = turn(position(), "556")
    assert all(state.can_take_back(0, action) for action in state.legal(0))


def test_a_brought_die_can_be_changed_rolled_or_be_the_one_kept():
    state = play(position("guard maid magician"), "roll: 136, guard")
    assert "roll" in legal(play(state.clone(), "keep 2"), 0)
    assert play(state.clone(), "keep 6, roll: 444").view(0)["active"] == faces("444")
    assert play(state, "maid 2 to 4, magician 4 to 6").view(0)["active"] == faces("1366")


def test_the_view_says_who_is_for_sale():
    def for_sale(owned):
        return set(position(owned, "hunter").view(0)["for_sale"])

    assert set(NAMES) - for_sale("") == {"charlatan", "hunter", "queen"}
    assert set(NAMES) - for_sale("fool guard") == {"fool", "guard", "hunter", "queen"}
    assert not for_sale("charlatan") & {"fool", "charlatan"}


def test_equal_dice_make_one_move():
    state = holding("225", "fool merchant magician")
    parts = {"2", "5", "2 2", "2 5", "2 2 5"}
    assert offered(state, "keep") == offered(state, "merchant") == parts
    assert offered(state, "fool") == {"2", "5"}
    assert len(becomes("225", "magician")) == 10


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *[(f"keep {dice}", "keep 1 2 6") for dice in ("6 2 1", "126", "1-2-6", "1, 2, 6", "ALL")],
        ("alchemist 1 2 6 to 4 1 4", "alchemist 2 6 to 4 4"),
        ("Queen ６", "queen 6"),
    ],
)
def test_other_ways_to_type_a_move(typed, meant):
    state = holding("126", "alchemist queen")
    assert state.notation(0, state.parse(0, typed)) == meant


@pytest.mark.parametrize(
    ("text", "why"),
    {
        **dict.fromkeys(["keep 7", "keep x", "buy", "buy dragon", "maid 1 to"], "unreadable"),
        **dict.fromkeys(["keep " + "1" * 64, "alchemist 126 to 3333"], "unreadable"),
        **dict.fromkeys(["keep 1 1", "maid 3 to 4", "alchemist 326 to 344"], "not_active"),
        **dict.fromkeys(["maid 1 to 5", "maid 2 to 1", "maid 2 to 2", "guard 1"], "beyond_power"),
        **{"keep 1 2 to 2": "keep_what", "maid 1 2 to 2 3": "beyond_power"},
        **dict.fromkeys(["nobleman 6", "nobleman", "alchemist 26 to 45"], "beyond_power"),
        **dict.fromkeys(["pass", "buy hunter"], "dice_active"),
        **{"keep": "keep_what", "hunter": "not_owned", "fool 1": "used", "farmer": "passive"},
        **{"buy queen": "queen", "roll 1": "not_legal"},
    }.items(),
)
def test_refusals_say_why(text, why):
    state = holding("126", "fool farmer maid guard alchemist nobleman", used=["fool"])
    assert refusal(state, 0, text) == why


def test_refusals_in_the_other_phases():
    assert refusal(position("guard"), 0, "guard") == "roll_first"
    assert refusal(position(), 1, "roll") == "not_your_turn"
    state = turn(position("guard"), "125")
    assert refusal(state, 0, "guard") == refusal(state, 0, "roll") == "must_buy"
    assert refusal(state, 0, "buy farmer") == "cost"


def test_a_move_is_accepted_just_when_it_is_listed():
    draw, everyone = random.Random(0), " ".join(NAMES[:19])
    dice = ["".join(draw.choices("123456", k=draw.randint(1, 5))) for _ in range(8)]
    states = [holding(active, everyone, dice[index - 1]) for index, active in enumerate(dice)]
    actions = {action for state in states for action in state.legal(0)}

    def accepts(state, action):
        try:
            state.validate(0, action)
        except hoitoi.IllegalMove:
            return False
        return True

    for state in states:
        assert {action for action in actions if accepts(state, action)} == set(state.legal(0))


def test_each_cost_knows_how_many_dice_are_missing():
    handfuls = [each for n in range(6) for each in combinations_with_replacement(range(1, 7), n)]
    for cost in COSTS:
        for dice in [pack(list(each)) for each in handfuls]:
            if 0 < (missing := cost.missing(dice)) < 10:
                assert min(cost.missing(dice + die(face)) for face in range(1, 7)) == missing - 1


def test_the_view_says_who_ends_the_round_and_who_is_out():
    assert [position(players=3, starter=seat).view(0)["last_of_round"] for seat in (0, 2)] == [2, 1]
    assert position(players=3).view(0)["out"] == []
    showdown = position(players=3, mark={"seat": 1, "count": 7, "face": 1}, challengers=[0])
    assert showdown.view(0)["out"] == [2]


def test_the_reference_says_how_each_power_is_used():
    uses = hoitoi.catalog()["court"].reference["uses"]
    by_use = {use: " ".join(name for name in NAMES if uses[name] == use) for use in uses.values()}
    assert by_use == {
        "none": "charlatan farmer general king",
        "bring": "laborer guard hunter pawnbroker knight bishop",
        "pick": "fool maid philosopher astronomer magician alchemist queen",
        "some": "merchant noblewoman nobleman",
    }
