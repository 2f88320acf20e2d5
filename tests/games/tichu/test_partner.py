"""What people expect of a partner. Seat 2 has called, and seat 0 is the bot."""

import pytest

import hoitoi
from hoitoi.bots.match import Match
from hoitoi.games.tichu.rules.cards import DOG, DRAGON, PHOENIX
from hoitoi.games.tichu.rules.moves import cards_given
from tests.games.every_game import move
from tests.games.tichu.positions import staged

each_bot = pytest.mark.parametrize("name", ["heuristic", "policy", "search:quick"])
OPPONENTS = "2 8 8 10 j", "3 9 9 10 j q"


def after_the_callers_lead(own, partners, lead):
    table = staged(own, OPPONENTS[0], partners, OPPONENTS[1]).calls(seat2=200)
    table.state.opener = table.state.mover = 2
    return table.play(lead, "pass")


@each_bot
@pytest.mark.parametrize(
    ("own", "partners", "lead"),
    [
        ("a 3 4 5 6 7", "k 2 dr 5 5", "k"),
        ("a 3 4 5 6 7", "k 4 4", "k"),
        ("a a a", "k k k 4 dr", "k k k"),
        ("k k 4 4", "q q 2 a a", "q q"),
        ("6 6 6 6 2", "a a 5", "a"),
    ],
)
def test_it_leaves_a_caller_the_trick_and_the_first_place(name, own, partners, lead):
    state = after_the_callers_lead(own, partners, lead).state
    assert state.notation(0, hoitoi.bot(name, 1).choose(state, 0)) == "pass"


@each_bot
def test_on_lead_it_does_not_go_out_before_a_caller(name):
    state = staged("3 4 5 6 7", OPPONENTS[0], "a 2 dr", OPPONENTS[1]).calls(seat2=200).state
    Match(state, [hoitoi.bot(name, 1)] * 4).play(1)
    assert state.out == []


@each_bot
def test_it_hands_a_caller_the_lead_with_the_dog(name):
    state = staged("dog 3 6 k", OPPONENTS[0], "4 4 4", OPPONENTS[1]).calls(seat2=100).state
    assert hoitoi.bot(name, 1).choose(state, 0) == DOG


@pytest.mark.many_games
@each_bot
def test_it_gives_a_grand_caller_its_best_card_and_makes_no_call_of_its_own(name):
    best = []
    for seed in range(60):
        state, bot = hoitoi.new("tichu", seed=seed), hoitoi.bot(name, 1)
        move(state, 2, "grand yes")
        assert state.notation(0, bot.choose(state, 0)) == "grand no"
        for seat in (0, 1, 3):
            move(state, seat, "grand no")
        if state.hands[0] & (PHOENIX | DRAGON):
            best.append(cards_given(bot.choose(state, 0), state.hands[0])[1] in (PHOENIX, DRAGON))
    assert sum(best) == len(best) > 10
