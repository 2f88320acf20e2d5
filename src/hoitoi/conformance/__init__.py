"""The five laws, as one suite for every game. A plug-in's tests call it too:

from hoitoi import conformance

def test_laws():
    conformance.check(GAME, players=3)
"""

from typing import Any

from hoitoi.conformance import _contract, _laws
from hoitoi.conformance._play import Violation, play, positions_to_examine
from hoitoi.core.game import Game

__all__ = ["Violation", "check"]


def check(
    game: Game,
    players: int | None = None,
    preset: str | None = None,
    options: dict[str, Any] | None = None,
    *,
    seed: int = 0,
    positions: int = 8,
) -> None:
    """Play the game in one set-up, and raise `Violation` at the first law that it breaks.

    One game is played at random, and one by each of the game's own bots. Every move is checked
    for conservation; the slower checks run at about `positions` points of each game, and wherever
    a new kind of move is first asked for.
    """
    setup = game.set_up(players, preset, options)
    for bot in ["random", *_laws.own_bots(game)]:
        played = play(setup, bot, seed)
        _laws.things_are_conserved(played)
        _laws.same_seed_same_game(played)
        for state, where in positions_to_examine(played, positions):
            _laws.waiting_tells_nothing(state, where)
            _laws.samples_hold_no_secret(state, where)
            _laws.secrets_have_twins(state, where)
            _laws.bots_do_not_peek(state, where)
            _contract.notation_reads_back(state, where)
            _contract.refusals_change_nothing(state, where)
            _contract.copies_are_independent(state, where)
        _contract.result_is_whole(played)
    _laws.random_play_is_even_and_ends(setup, seed)
    _laws.twins_look_alike(setup)
