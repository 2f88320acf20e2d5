"""Decisions that wait for the network, which rates many at once far quicker than one by one."""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from hoitoi.bots.view_features import ViewFeatures
from hoitoi.core.features import Features
from hoitoi.core.game import Game, game_of
from hoitoi.core.inputs import Inputs
from hoitoi.core.state import State

if TYPE_CHECKING:
    from hoitoi.network.exact import Network


def features_for(state: State) -> Features:
    return (game_of(state).features or ViewFeatures)(state.setup)


def network_of(game: Game) -> Network:
    """The one that it ships."""
    from hoitoi.network.file import shipped  # NumPy takes longer to import than all of ours

    assert game.texts_package is not None
    assert game.network is not None
    return shipped(game.texts_package, game.network)


@final
class Decisions:
    def __init__(self) -> None:
        self.positions = Inputs()
        self.moves = Inputs()
        self.counts: list[int] = []  # of each decision's choices

    def add(self, features: Features, state: State, seat: int, choices: list[int]) -> None:
        features.write(state, seat, choices, self.positions, self.moves)
        self.counts.append(len(choices))

    def rated_by(self, network: Network) -> tuple[list[float], list[float]]:
        """Every choice's rating, and each decision's chance of winning, as log odds."""
        return network.rate(self.positions, self.moves, self.counts)

    def best_places(self, ratings: list[float]) -> list[int]:
        """Among each decision's choices; the first, of equals."""
        places: list[int] = []
        first = 0
        for count in self.counts:
            best = 0
            for place in range(1, count):
                if ratings[first + place] > ratings[first + best]:
                    best = place
            places.append(best)
            first += count
        return places


def ratings_of(
    network: Network, features: Features, state: State, seat: int, choices: list[int]
) -> list[float]:
    if len(choices) == 1:
        return [0.0]
    decision = Decisions()
    decision.add(features, state, seat, choices)
    return decision.rated_by(network)[0]
