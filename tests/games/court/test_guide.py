import random

import pytest

import hoitoi
from hoitoi.bots import coach
from hoitoi.core.bits import members
from hoitoi.core.chance import seeded
from hoitoi.games.court.bot.aims import LIKE_DICE, SHAPES
from hoitoi.games.court.bot.guide import CourtGuide
from hoitoi.games.court.bot.tactics import ideas
from hoitoi.games.court.bot.turn_dice import TurnDice
from hoitoi.games.court.rules.characters import NAMES
from hoitoi.games.court.rules.powers import USABLE
from tests.games.court.positions import GAME, faces, holding, play, position

AIMS = [*members(SHAPES), *range(LIKE_DICE + 1, LIKE_DICE + 7)]


def choice(state, bot):
    return state.notation(0, hoitoi.bot(bot, seed=0).choose(state, 0))


def why(state, text):
    guide = CourtGuide(state, 0, 100, True)
    guide.choices()
    return GAME.english(guide.reason(guide.choice_for(state.parse(0, text))))


def test_every_idea_for_every_aim_is_legal():
    noise = random.Random(1)
    for seed in range(150):
        owned = [NAMES[each] for each in members(USABLE) if noise.random() < 0.35]
        state = position(" ".join(["farmer", *owned]), players=5)
        state.chance = seeded(seed)
        state.apply(0, state.parse(0, "roll"))
        while state.active:
            moves = ideas(TurnDice(state), noise.choice(AIMS))
            assert set(moves) <= set(state.legal(0))
            state.apply(0, moves[0])


@pytest.mark.many_games
def test_it_rolls_on_for_the_bishop_where_the_heuristic_settles():
    dice = {"active": faces("3555"), "kept": faces("66"), "may_roll": True}
    state = position(*["farmer laborer guard"] * 4, phase="dice", used=["laborer", "guard"], **dice)
    assert choice(state, "heuristic") == "keep 3 5 5 5"
    assert choice(state, "search:1000") != "keep 3 5 5 5"


@pytest.mark.many_games
def test_a_hint_knows_that_a_low_mark_will_not_hold_off_a_stronger_rival():
    rival = "farmer laborer guard hunter knight bishop astronomer"
    dice = {"phase": "buy", "kept": [1] * 7, "may_roll": False, "starter": 1}
    state = position("farmer laborer guard pawnbroker", rival, "farmer", "farmer", **dice)
    chances = {state.notation(0, each.move): each.chance for each in coach.advise(state, 0, 1, 900)}
    assert "buy general" in chances
    assert max(chances.values()) < 0.45


def test_a_hopeless_challenge_is_ended_at_once():
    mark = {"seat": 1, "count": 7, "face": 6}
    state = holding("125", "farmer general", "446", mark=mark, challengers=[0])
    assert choice(state, "search:10") == "keep 1 2 5"


def test_a_review_minds_a_lost_purchase_but_not_the_order_of_keeps():
    state = holding("3333", "farmer")
    assert coach.judge(state, 0, state.parse(0, "keep 3"), 1, 100) is None
    state = play(state, "keep 3 3 3 3")
    assert coach.judge(state, 0, state.parse(0, "pass"), 1, 100).cost > 0.05


def test_reasons_name_the_purchase_and_its_odds():
    assert why(holding("112"), "keep 1 1 2") == "Plays for the Farmer, with next to no risk."
    bought = play(holding("112"), "keep 1 1 2")
    assert why(bought, "buy farmer") == "The Farmer takes you to 4 dice."
    mark = {"seat": 1, "count": 7, "face": 1}
    state = holding("2", "farmer general charlatan", "555555", mark=mark, challengers=[0])
    assert why(state, "roll") in [
        f"Takes the King about {percent}% of the time, most often with 7 × 5."
        for percent in (10, 15, 20, 25)
    ]


def test_the_last_copy_is_taken_from_rivals_only_if_one_could_still_buy_it():
    def reason(*rivals, **more):
        state = position("", *rivals, phase="buy", kept=faces("112"), **more)
        assert state.view(0)["stock"]["farmer"] == 1
        return why(state, "buy farmer")

    assert "from your rivals" in reason("farmer", "")
    assert reason("farmer") == "The Farmer takes you to 4 dice."
    last_round = {"mark": {"seat": 1, "count": 7, "face": 1}}
    assert "from your rivals" in reason("farmer", "", starter=0, **last_round)
    assert "from your rivals" not in reason("farmer", "", starter=2, **last_round)
