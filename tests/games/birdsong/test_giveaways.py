import pytest

import hoitoi
from hoitoi.core.chance import seeded
from hoitoi.games.birdsong.bot.reasons import reason_for
from tests.games.birdsong.positions import FILLER, GAME, play, position


def giveaways(state):
    return state.view(0)["giveaways"]


def test_a_wind_gives_the_game_to_a_hand_that_it_empties():
    hands = "wind bird", "bird", "ten*2", FILLER
    assert giveaways(position(*hands)) == {"dance wind at 1": [1]}
    in_winter = {"dance wind at 1": [1], "dance wind at 2": [2]}
    assert giveaways(position(*hands, season="winter")) == in_winter
    assert position(*hands).view(1)["giveaways"] == position(*hands).view(None)["giveaways"] == {}


def test_a_last_wind_can_share_the_win():
    assert giveaways(position("wind", "bird")) == {"dance wind at 1": [0, 1]}


def test_four_beauties_from_an_emptied_hand_lets_the_seat_before_go_out():
    assert giveaways(position("flower moon", FILLER, FILLER, "bird")) == {
        "four_beauties flower moon": [3]
    }


def test_a_perch_by_choice_can_bring_a_lost_finale():
    state = position("bird*6", "bird*3", perch="any_time")
    state.dry = True
    assert giveaways(state) == {"perch": [1]}


@pytest.mark.parametrize(("snow", "warns"), [("off", True), ("every_play", False)])
def test_the_coach_says_that_an_emptied_hand_wins(snow, warns):
    state = position("wind bird", "bird", spring_snow=snow)
    reason = GAME.english(reason_for(state, 0, state.parse(0, "dance wind at 1")))
    assert ("an empty hand wins" in reason) == warns


def test_spring_snow_that_refills_the_hand_leaves_nothing_to_fear():
    assert giveaways(position("wind bird", "bird", spring_snow="every_play")) == {}


@pytest.mark.parametrize(
    "options", [{}, {"mode": "basic"}, {"spring_snow": "every_play"}, {"two_swallows": True}]
)
def test_they_are_just_the_moves_after_which_a_rival_wins(options):
    found = 0
    for seed in range(25):
        state, chance = hoitoi.new("birdsong", 4, seed=seed, **options), seeded(seed)
        while not state.is_over:
            (seat,) = state.actors()
            view, expected = state.view(seat), {}
            for move in state.legal(seat) if view["phase"] == "play" else []:
                after = play(state.clone(), text := state.notation(seat, move))
                while not after.is_over and after.places[after.asked].owed:
                    after.apply(after.asked, after.legal(after.asked)[0])
                if after.is_over and after.result().winners != [seat]:
                    expected[text] = after.result().winners
            assert view["giveaways"] == expected
            found += len(expected)
            state.apply(seat, state.random_move(seat, chance))
    assert found


def test_the_view_gives_a_birds_worth_in_the_seats_own_season():
    assert [position(season=each).view(0)["bird_worth"] for each in ("spring", "summer")] == [1, 2]
    state = play(position("thousand*2 myriad*2 bird"), "myriad_colours summer")
    assert [state.view(seat)["bird_worth"] for seat in (0, 1)] == [2, 1]
