"""The searcher's own play in a playout: a network rates each move from what the seat can see."""

from typing import Final

from mypy_extensions import i64

from hoitoi.games.birdsong.bot.features import move_features
from hoitoi.games.birdsong.bot.heuristic import DECISIVE, cost_of
from hoitoi.games.birdsong.bot.network import Network
from hoitoi.games.birdsong.rules.moves import legal_moves
from hoitoi.games.birdsong.rules.position import Position

A_BIRD_COSTS: Final = 0.1  # the network corrects the heuristic, in quarters of a win


def best_by(network: Network, position: Position) -> int:
    moves = legal_moves(position)
    best, most = moves[0], -DECISIVE
    if len(moves) > 1:
        for move in moves:
            worth = worth_of(network, position, move)
            if worth > most:
                best, most = move, worth
    return best


def worth_of(network: Network, position: Position, move: i64) -> float:
    """It only compares the moves of one position."""
    by_heuristic = -A_BIRD_COSTS * cost_of(position, position.asked, move)
    return by_heuristic + network.rate(move_features(position, move).found)
