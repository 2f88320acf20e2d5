"""What every game's features promise, and the networks that games ship."""

from importlib import resources

import pytest

from hoitoi.bots.decisions import Decisions, features_for, network_of
from hoitoi.bots.policy import inputs_of
from hoitoi.core.chance import seeded
from tests.games.every_game import GAMES, every_game

LEARNT = {id: game for id, game in GAMES.items() if game.network}
MOVES = 400


def shown_to_the_network(state, seat):
    features, decision = features_for(state), Decisions()
    choices = features.choices(state, seat)
    if len(choices) > 1:
        decision.add(features, state, seat, choices)
    return choices, decision.positions.written(), decision.moves.written()


@pytest.mark.many_games
@every_game
def test_features_are_of_one_size_and_come_from_what_the_seat_knows(game):
    _, (position_size, move_size) = inputs_of(game)
    lessons, decisions = game.lessons[::19] or [{}, {}], 0
    for seed, lesson in enumerate(lessons):
        options, chance = dict(lesson), seeded(seed)
        state = game.set_up(options.pop("players", None), None, options).start(chance)
        for _ in range(MOVES):
            seat = state.actors()[-1]
            choices, position, moves = shown = shown_to_the_network(state, seat)
            assert shown_to_the_network(state.sample(seat, seed), seat) == shown
            assert len(set(choices) & set(state.legal(seat))) == len(choices) > 0
            if len(choices) > 1:
                assert (len(position), len(moves)) == (position_size, move_size * len(choices))
                decisions += 1
            state.apply(seat, choices[chance.pick(len(choices))])
            if state.is_over:
                break
    assert decisions > 5


@pytest.mark.parametrize("game", LEARNT.values(), ids=list(LEARNT))
def test_a_shipped_network_fits_its_game_and_says_how_it_was_made(game):
    network = network_of(game)
    assert (network.game, network.features, network.sizes()) == (game.id, *inputs_of(game))
    assert network.command.startswith(f"hoitoi train {game.id} ")
    assert len((resources.files(game.texts_package) / game.network).read_bytes()) < 1_000_000
