"""What every game's features promise, and the networks that games ship."""

from importlib import resources
from statistics import fmean

import pytest

import hoitoi
from bench.bots import Contest, Match, play
from hoitoi.bots.decisions import Decisions, features_for, network_of
from hoitoi.bots.policy import inputs_of
from hoitoi.core.chance import seeded
from hoitoi.core.logistic import logistic
from hoitoi.lab.intervals import wilson
from hoitoi.tables.bots.levels import levels_of
from tests.games.every_game import GAMES, every_game

LEARNT = {id: game for id, game in GAMES.items() if game.network}
MOVES = 400


def shown_to_the_network(state, seat, features=None):
    features, decision = features or features_for(state), Decisions()
    choices = features.choices(state, seat)
    if len(choices) > 1:
        decision.add(features, state, seat, choices)
    return (
        list(map(features.move_of, choices)),
        decision.positions.written(),
        decision.moves.written(),
    )


@pytest.mark.many_games
@every_game
def test_features_are_of_one_size_and_come_from_what_the_seat_knows(game):
    _, (position_size, move_size) = inputs_of(game)
    lessons, decisions = game.lessons[:: -1 - len(game.lessons) // 24] or [{}, {}], 0
    for seed, lesson in enumerate(lessons):
        chance, state = seeded(seed), hoitoi.new(game.id, seed=seed, **lesson)
        for _ in range(MOVES):
            seat = state.actors()[-1]
            choices, position, moves = shown = shown_to_the_network(state, seat)
            assert shown_to_the_network(state.sample(seat, seed), seat) == shown
            assert choices
            assert set(choices) <= set(state.legal(seat))
            if len(choices) > 1:
                assert (len(position), len(moves)) == (position_size, move_size * len(choices))
                decisions += 1
            state.apply(seat, choices[chance.pick(len(choices))])
            if state.is_over:
                break
    assert decisions > 5


@pytest.mark.many_games
@every_game
def test_features_that_follow_a_game_read_it_as_new_ones_do(game):
    state, chance = hoitoi.new(game.id, seed=1), seeded(1)
    features = features_for(state)
    for _ in range(MOVES // 4):
        seat = state.actors()[0]
        assert shown_to_the_network(state, seat, features) == shown_to_the_network(state, seat)
        choices = features.choices(state, seat)
        features.make(state, seat, choices[chance.pick(len(choices))])
        if state.is_over:
            break


@pytest.mark.slow
@pytest.mark.many_games
@every_game
def test_the_second_level_beats_the_first_by_more_than_noise(game):
    weakest, second, _ = levels_of(game)
    games = {"tichu": 80, "dominion": 200, "nimmt": 300}.get(game.id, 600)

    def interval(level):
        contest = Contest(Match(game.id), level, weakest, seed=1)
        return wilson(sum(play(contest, number).share for number in range(games)), games)

    assert interval(second)[0] > interval(weakest)[1]


@pytest.mark.slow
@pytest.mark.many_games
@pytest.mark.parametrize("game", LEARNT.values(), ids=list(LEARNT))
def test_a_networks_high_and_low_estimates_come_true_about_as_often_as_it_says(game):
    network, pairs = network_of(game), []
    games = 1500 if game.id == "pandemic" else 300  # its seats all share one outcome
    for seed in range(games):
        state, estimates = hoitoi.new(game.id, seed=seed), []
        features = features_for(state)
        while not state.is_over and not features.rounds_played(state):
            seat, place, decision = state.first_awaited(), 0, Decisions()
            choices = features.choices(state, seat)
            if len(choices) > 1:
                decision.add(features, state, seat, choices)
                ratings, values = decision.rated_by(network)
                place = decision.best_places(ratings)[0]
                estimates.append((logistic(values[0]), seat))
            features.make(state, seat, choices[place])
        pairs += [(estimate, features.outcome(state, seat)) for estimate, seat in estimates]
    pairs.sort()
    for half in (pairs[: len(pairs) // 2], pairs[len(pairs) // 2 :]):
        estimated, true = map(fmean, zip(*half, strict=True))
        assert estimated == pytest.approx(true, abs=0.08)


@pytest.mark.parametrize("game", LEARNT.values(), ids=list(LEARNT))
def test_a_shipped_network_fits_its_game_and_says_how_it_was_made(game):
    network = network_of(game)
    assert (network.game, network.features, network.sizes()) == (game.id, *inputs_of(game))
    assert network.command.startswith(f"hoitoi train {game.id} ")
    assert len((resources.files(game.texts_package) / game.network).read_bytes()) < 1_000_000
