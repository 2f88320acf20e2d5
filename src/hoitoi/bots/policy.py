"""The bot that is a learned network alone, with no search."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING, SupportsIndex

from mypy_extensions import mypyc_attr

from hoitoi.bots.decisions import Decisions, features_for, network_of, ratings_of
from hoitoi.core.bot import Bot
from hoitoi.core.chance import seeded
from hoitoi.core.errors import bad_options, quote
from hoitoi.core.game import Game, game_of
from hoitoi.core.state import State

if TYPE_CHECKING:
    from hoitoi.network.exact import Network


@mypyc_attr(serializable=True)
class PolicyBot(Bot):
    """Moves out of turn are left to the heuristic."""

    def __init__(self, seed: SupportsIndex | None, network: Network | None = None) -> None:
        super().__init__(seed)
        self.network = network  # None for the game's own

    def decide(self, state: State, seat: int) -> int:
        game, features = game_of(state), features_for(state)
        network = self.network or network_of(game)
        if network.game != game.id:
            raise bad_options("network_game", value=quote(network.game), game=game.id)
        choices = features.choices(state, seat)
        ratings = ratings_of(network, features, state, seat, choices)
        return features.move_of(choices[ratings.index(max(ratings))])

    def decide_interrupt(self, state: State, seat: int) -> int | None:
        heuristic: Bot | None = state.setup.heuristic(0) if state.moves(seat) else None
        return None if heuristic is None else heuristic.decide_interrupt(state, seat)


def network_in_file(name: str, games: list[Game]) -> Network:
    """For one of the games, as it is today; or `BadOptions`. Never give it a client's text."""
    from hoitoi.network.file import read  # NumPy takes longer to import than all of ours

    network = read(name)
    fitting = [game for game in games if game.id == network.game]
    if not fitting:
        ids = ", ".join([game.id for game in games])
        raise bad_options("network_game", value=quote(network.game), game=ids)
    if (network.features, network.sizes()) != inputs_of(fitting[0]):
        raise bad_options("network_features", value=quote(name))
    return network


@cache
def inputs_of(game: Game) -> tuple[int, tuple[int, int]]:
    """The version of its features, and the sizes of their rows."""
    state, example = game.set_up().start(seeded(0)), Decisions()
    features, seat = features_for(state), state.first_awaited()
    example.add(features, state, seat, features.choices(state, seat)[:1])
    return features.version, (int(example.positions.size), int(example.moves.size))
