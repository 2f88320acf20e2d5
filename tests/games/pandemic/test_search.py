import pytest

import hoitoi
from hoitoi.bots import coach
from hoitoi.bots.match import play_out
from hoitoi.core.guide import WAIT
from hoitoi.games.pandemic.bot.chains import chain_for
from tests.games.every_game import tally
from tests.games.pandemic.positions import play, staged

FOUR_BLUES = "chicago essen london madrid"
THREE_CURES = "yellow black red"


def advice(state, seat=0):
    best = coach.advise(state, seat, 1, 30)[0]
    move = None if best.move == WAIT else state.notation(seat, best.move)
    return move, state.setup.game.english(best.reason)


def play_until(state, turn, name):
    bots = [hoitoi.bot(name, 1)] * state.players
    while not state.is_over and state.turn < turn:
        play_out(state, bots, 1)


@pytest.mark.many_games
@pytest.mark.parametrize("seed", range(12))
def test_every_plan_is_legal_to_its_end(seed):
    preset, hands = ["house", "published"][seed % 2], "open" if seed % 4 else "closed"
    state = hoitoi.new("pandemic", 2 + seed % 3, seed, preset, roles="seven", hands=hands)
    while not state.is_over:
        seat = state.current
        for plan in chain_for(state, seat, state.events_of(seat)).best_plans(100, 1000.0):
            trial = state.clone()
            for move in plan.moves:
                trial.apply(seat, move)
                if trial.view(seat)["request"] and move is not plan.moves[-1]:
                    play(trial, "accept")
        play_until(state, state.turn + 3, "heuristic")


@pytest.mark.many_games
def test_the_coach_s_chance_is_near_the_share_of_games_that_policy_wins():
    games = [hoitoi.new("pandemic", 4, seed, "published") for seed in range(200)]
    for state in games:
        play_until(state, 11, "policy")
    rated = [coach.chances(state, 1, 4)[0] for state in games]
    for state in games:
        play_until(state, 99, "policy")
    won = [state.ending == "won" for state in games]
    assert sum(won) >= 120
    assert sum(rated) == pytest.approx(sum(won), abs=20)
    assert sum((chance - result) ** 2 for chance, result in zip(rated, won, strict=True)) < 42


@pytest.mark.many_games
@pytest.mark.parametrize(("seats", "hands"), [(2, "closed"), (3, "open"), (4, "closed")])
def test_it_finishes_games(seats, hands):
    names = ["search:1", *["search:6"] * (seats - 1)]
    assert tally("pandemic", names, 1, preset="published", hands=hands).unfinished == 0


@pytest.mark.parametrize("name", ["heuristic", "policy", "search:30"])
def test_it_waits_with_a_card_for_the_seat_that_has_the_last_turn(name):
    """It could complete another set at once, whose owner will not move again."""
    state = staged(
        "medic specialist planner",
        "published",
        hands=["paris washington", FOUR_BLUES, "milan new_york san_francisco toronto"],
        pawns="new_york atlanta paris",
        cured=THREE_CURES,
        events=False,
    )
    state.deck = [card for card in state.deck if 12 <= card < 48][:2]
    state.discards = [card for card in range(48) if card not in state.pieces()]
    state.epidemics = 4
    play_until(state, 99, name)
    assert state.ending == "won"


def test_the_reasons_name_the_purpose_of_a_first_step():
    state = staged(pawns="miami lima", hands=[FOUR_BLUES], cured=THREE_CURES)
    assert advice(state) == (
        "walk atlanta",
        "The blue cure can be found in Atlanta this turn, and wins the game.",
    )
    state = staged("medic planner", pawns="paris milan", hands=[FOUR_BLUES, "milan"])
    assert advice(state) == (
        "walk milan",
        "A trade in Milan brings Seat 0 to 5 of the 5 blue cards for a cure.",
    )


def test_it_airlifts_a_team_mate_to_the_win_and_else_keeps_the_card():
    state = staged(pawns="karachi lima", hands=[FOUR_BLUES, "airlift"], cured=THREE_CURES)
    assert advice(state, 1)[0] == "airlift atlanta scientist"
    state = staged(hands=["", "airlift"])
    assert advice(state, 1) == (None, "It keeps your event for a better moment.")
