"""What the tests that run on every installed game share."""

import pytest

import hoitoi
from hoitoi.lab.simulate import Job, simulate

GAMES = hoitoi.catalog()

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
every_table = pytest.mark.parametrize(
    ("game", "players", "preset"),
    [
        pytest.param(game, players, preset, id=f"{id}-{players}-{preset}")
        for id, game in GAMES.items()
        for players in range(game.min_players, game.max_players + 1)
        for preset in game.presets
    ],
)


def move(state, seat, text):
    state.apply(seat, state.parse(seat, text))


def legal(state, seat):
    return [state.notation(seat, action) for action in state.legal(seat)]


def refusal(state, seat, text):
    """The key of the reason for which a move is refused, without its `refuse.`."""
    with pytest.raises(hoitoi.IllegalMove) as refused:
        move(state, seat, text)
    assert refused.value.reason.key in state.setup.game.texts()
    return refused.value.reason.key.removeprefix("refuse.")


def tally(game, bots, games, seed=2024, preset=None, fixed_seats=False, **options):
    setup = GAMES[game].set_up(len(bots), preset, options)
    *_, total = simulate(Job(setup, bots, games, seed, fixed_seats))
    return total
