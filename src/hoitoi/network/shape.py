"""The network's layers and how they join. Playing runs this on NumPy, and training on JAX."""

from collections.abc import Callable
from typing import Any

FIRST_WIDTH, SECOND_WIDTH, MOVE_WIDTH = 192, 128, 64
CEILING = 8  # of any unit

Array = Any


def layer_sizes(position_size: int, move_size: int) -> dict[str, tuple[int, int]]:
    """Inputs and outputs."""
    return {
        "position": (position_size, FIRST_WIDTH),
        "hidden": (FIRST_WIDTH, SECOND_WIDTH),
        "value": (SECOND_WIDTH, 1),
        "context": (SECOND_WIDTH, MOVE_WIDTH),
        "query": (SECOND_WIDTH, MOVE_WIDTH),
        "move": (move_size, MOVE_WIDTH),
    }


def respond(
    layer: Callable[[str, Array], Array], positions: Array, moves: Array, owners: Array
) -> tuple[Array, Array]:
    """Each move's rating, and each position's chance of winning, both as log odds.

    `owners` gives each move's position. That says what to make of a move (the context), and what
    is wanted of one (the query).
    """
    hidden = layer("position", positions).clip(0, CEILING)
    hidden = layer("hidden", hidden).clip(0, CEILING)
    keys = (layer("move", moves) + layer("context", hidden)[owners]).clip(0, CEILING)
    queries = layer("query", hidden).clip(-CEILING, CEILING)
    return (keys * queries[owners]).sum(1), layer("value", hidden)[:, 0]
