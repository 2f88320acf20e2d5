import pytest

import hoitoi
from hoitoi.core.bits import set_of
from tests.games.every_game import tally
from tests.games.pandemic.positions import cards, play, seen, staged

FOUR_BLUES = "chicago essen london madrid"


def choice(state, seat=0, people=(), name="heuristic", seed=1):
    bot = hoitoi.bot(name, seed)
    bot.people = list(people)
    action = bot.choose(state, seat) if seat in state.actors() else bot.interrupt(state, seat)
    return None if action is None else state.notation(seat, action)


def turn_of(state):
    """The actions of the current seat."""
    moves = []
    while not state.is_over and seen(state, "actions_left") and "continue" not in moves:
        moves.append(choice(state, state.mover))
        play(state, moves[-1])
    return moves


@pytest.mark.slow
@pytest.mark.many_games
def test_four_of_them_win_often_where_random_play_never_does():
    assert tally("pandemic", ["heuristic"] * 4, 60, preset="published").bots[0].wins >= 20
    assert tally("pandemic", ["random"] * 4, 60, preset="published").bots[0].wins == 0


@pytest.mark.parametrize("exposed", ["miami", "chicago"])
def test_it_treats_the_city_whose_card_is_known_to_be_next(exposed):
    state = staged(cubes={"miami": 3, "chicago": 3}, turns=exposed, hands=["forecast"])
    play(state, "pass", "pass", "forecast")
    play(state, " ".join(["arrange", *seen(state, "forecast")]))
    assert choice(state) == f"walk {exposed}"


def test_it_walks_to_a_trade_and_on_to_the_cure():
    state = staged(
        "medic planner", pawns="washington miami", hands=["bogota lagos lima santiago", "miami"]
    )
    assert turn_of(state) == [
        *("walk miami", "take planner miami", "walk atlanta"),
        "cure bogota lagos lima miami santiago",
    ]


def test_it_waits_where_a_team_mate_can_come_for_a_card():
    state = staged("medic planner", pawns="paris essen", hands=["milan", FOUR_BLUES])
    turn_of(state)
    assert seen(state, "pawns")[0] == "milan"


def test_it_keeps_its_set_when_it_must_discard():
    state = staged(hands=["chicago essen london lima cairo delhi osaka"], draws="seoul moscow")
    play(state, "continue")
    assert choice(state) in ("discard lima", "discard osaka", "discard seoul")


def test_it_answers_an_epidemic_with_its_events():
    state = staged(hands=["", "immunity"], draws="epidemic paris", bottom="lima", turned="osaka")
    assert choice(state, 1) is None
    play(state, "continue")
    assert choice(state, 1) == "immunity lima"

    state = staged(hands=["", "forecast"], draws="epidemic paris", bottom="lima", turned="osaka")
    play(state, "continue", "continue")
    play(state, (1, choice(state, 1)))
    assert choice(state, 1).split()[-1] == "lima"


def test_it_proposes_to_a_person_and_takes_no_for_an_answer():
    state = staged("medic planner", hands=[FOUR_BLUES, "atlanta"])
    assert choice(state) == "take planner atlanta"
    assert choice(state, people=[1]) == "propose take planner atlanta"
    play(state, "propose take planner atlanta", "decline", "pass")
    assert "planner" not in choice(state, people=[1])


@pytest.mark.parametrize("preset", ["house", "published"])
@pytest.mark.parametrize("epidemics", [5, 6])
def test_open_hands_let_it_plan_a_trade_at_any_level(preset, epidemics):
    def first_move(**options):
        roles = ["medic", "planner"]
        state = hoitoi.new("pandemic", 2, 1, preset, epidemics=epidemics, roles=roles, **options)
        state.hands = [set_of(cards(FOUR_BLUES)), set_of(cards("atlanta"))]
        return choice(state)

    assert first_move(hands="open") == "take planner atlanta"
    assert first_move() == "ask planner"


def test_it_offers_a_person_an_airlift_to_a_cure():
    state = staged(pawns="karachi lima", hands=[FOUR_BLUES, "airlift"], cured="yellow black red")
    assert choice(state, 1, people=[0]) == "propose airlift atlanta scientist"


def test_even_the_random_bot_asks_a_person_first():
    state = staged("dispatcher researcher", hands=["airlift atlanta", "lima"])
    moves = {choice(state, people=[1], name="random", seed=seed) for seed in range(150)}
    with_the_person = {move for move in moves if "researcher" in move}
    assert len(with_the_person) > 20
    assert all(move.startswith("propose ") for move in with_the_person)
